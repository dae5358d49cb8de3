import { describe, expect, test } from 'vitest';
import { formatCode } from '@/lib/bridge/pairing';
import { writePairing } from '@/lib/bridge/server/home';
import { bridgeStatus } from '@/lib/bridge/state';
import { bridgeHandlers } from '@/lib/bridge/worker';
import { createBoard } from '@/lib/db/boards';
import { openDocument } from '@/lib/db/replica';
import { isOnRoute } from '@/lib/tools/listing';
import { TOOLS } from '@/lib/tools/table';
import { catalogue, testBridge, until, workerSockets } from './bridge';

const box = (text) => ({ kind: 'rectangle', text });
const textsOn = async (id) => (await openDocument(id)).board.elements().map(({ text }) => text);
const ALL = catalogue.map(({ name }) => name);
const ROUTES = ['stdio', 'http'].flatMap((transport) => ['old', 'new'].map((protocol) => ({ transport, protocol })));
const open = async (server, { transport, ...options }) =>
  transport === 'stdio' ? server.stdio(options) : (await server.http()).connect(options);

describe('the catalogue', () => {
  test('holds every tool of the table, each with board_id', () => {
    for (const tool of TOOLS.values()) expect(ALL.includes(tool.name), tool.name).toBe(isOnRoute(tool, 'mcp'));
    for (const { inputSchema } of catalogue) {
      expect(inputSchema).toMatchObject({ additionalProperties: false, properties: { board_id: { type: 'string' } } });
    }
  });

  test('keeps the view’s tools from models, and save_board from pages', async () => {
    const hidden = catalogue.filter(({ _meta }) => _meta?.ui.visibility?.join() === 'app').map(({ name }) => name);
    expect(hidden).toEqual(['save_board', 'watch_board', 'call_as_view']);
    const { board } = await testBridge();
    const site = await board.newAgent({ origin: 'https://a.test' });
    expect(await site.call('save_board', { edits: {} })).toMatchObject({ reason: 'NOT_FOUND' });
  });
});

describe.each(ROUTES)('over $transport, on the $protocol protocol', (route) => {
  test('a named client draws, is refused as data, and withdraws a confirm by cancelling', async () => {
    const { board, connected } = await testBridge();
    const agent = await open(await connected(), { ...route, name: 'Zoë’s editor' });
    const { element } = await agent.must('add_element', box('One'));
    expect(await textsOn(board.id)).toEqual(['One']);
    await until(async () => (await bridgeStatus.get()).clients).toMatchObject([{ name: 'Zoë’s editor' }]);

    const refused = await agent.client.callTool({ name: 'add_element', arguments: { kind: 'blob' } });
    expect(refused).toMatchObject({ isError: true, structuredContent: { reason: 'BAD_INPUT', field: 'kind' } });
    expect(JSON.parse(refused.content[0].text)).toEqual(refused.structuredContent);

    const stop = new AbortController();
    const deleting = agent.call('delete_element', { id: element.id }, { signal: stop.signal }).catch(() => 'stopped');
    await until(board.parked).toMatchObject([{ actor: { name: 'Zoë’s editor' } }]);
    stop.abort();
    expect(await deleting).toBe('stopped');
    await until(board.parked).toEqual([]);
    expect(await textsOn(board.id)).toEqual(['One']);
  });

  test('with no browser the tools list, and a call says how to connect', async () => {
    const { newServer } = await testBridge({ paired: false });
    const agent = await open(newServer(), route);
    expect(await agent.names()).toEqual(ALL);
    expect(await agent.call('list_boards')).toMatchObject({
      reason: 'NOT_CONNECTED',
      next_step: expect.stringContaining('sideboard pair'),
    });
  });
});

describe('the list of tools', () => {
  const FOLLOWING = ROUTES.filter(({ transport, protocol }) => transport === 'stdio' || protocol === 'new');

  test.each(FOLLOWING)('follows the board over $transport on the $protocol protocol', async (route) => {
    const { board, connected } = await testBridge();
    const agent = await open(await connected(), { ...route, follows: true });
    const first = await agent.names();
    await until(() => agent.followed ?? first).not.toContain('move_element');
    await board.agent.must('add_element', box('Made elsewhere'));
    await until(() => agent.followed).toEqual(expect.arrayContaining(['move_element', 'save_board']));
    expect(agent.followed).not.toContain('connect_elements');
  });

  test.each(ROUTES)(
    'is complete for a client that does not follow, over $transport on the $protocol protocol',
    async (route) => {
      const agent = await open(await (await testBridge()).connected(), route);
      expect(await agent.names()).toEqual(ALL);
      await agent.must('add_element', box('One'));
      expect(await agent.names()).toEqual(ALL);
    },
  );

  test('stays complete for an old client that hears of a change and does not ask', async () => {
    const agent = await (await (await testBridge()).connected()).stdio();
    const told = new Promise((resolve) =>
      agent.client.setNotificationHandler('notifications/tools/list_changed', resolve),
    );
    await agent.names();
    await told;
    await agent.must('read_me');
    expect(await agent.names()).toEqual(ALL);
  });

  test('is complete for Claude Code, which subscribes but keeps its model’s first list', async () => {
    const server = await (await testBridge()).connected();
    expect(await (await server.stdio({ name: 'Claude Code', protocol: 'new', follows: true })).names()).toEqual(ALL);
  });

  test('is complete for all with --all-tools', async () => {
    const server = await (await testBridge()).connected({ allTools: true });
    expect(await (await server.stdio({ protocol: 'new', follows: true })).names()).toEqual(ALL);
  });
});

describe('boards', () => {
  test('board_id is for one call, and open_board is for good', async () => {
    const { board, connected } = await testBridge();
    const agent = await (await connected()).stdio();
    const other = await createBoard();
    await agent.must('add_element', { ...box('Panel'), board_id: null });
    await agent.must('add_element', { ...box('Visit'), board_id: other });
    await agent.must('add_element', box('Back'));
    await agent.must('open_board', { board_id: other });
    await agent.must('add_element', box('Stay'));
    expect([await textsOn(board.id), await textsOn(other)]).toEqual([
      ['Panel', 'Back'],
      ['Visit', 'Stay'],
    ]);
    expect(await agent.call('list_elements', { board_id: 'nope' })).toMatchObject({ reason: 'NOT_FOUND' });
    expect(await agent.call('list_elements', { board_id: 7 })).toMatchObject({
      reason: 'BAD_INPUT',
      field: 'board_id',
    });
  });

  test('two clients of one name keep their own board and their own undo', async () => {
    const { board, connected, newServer } = await testBridge();
    const [one, two] = [await (await connected()).stdio(), await newServer().stdio()];
    await one.must('add_element', box('One'));
    expect(await two.call('undo_last')).toMatchObject({ reason: 'NOT_AVAILABLE' });
    await two.must('open_board');
    await one.must('add_element', box('Still here'));
    expect(await textsOn(board.id)).toEqual(['One', 'Still here']);
  });

  test('a picture comes as an image, and a drawing tool tells the view its board', async () => {
    const { board, connected } = await testBridge();
    const { client, must } = await (await connected()).stdio();
    await must('add_element', box('One'));
    const { content, structuredContent } = await client.callTool({
      name: 'export_png',
      arguments: { deliver: 'data' },
    });
    expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/png', data: expect.stringMatching(/^iVBOR/) });
    expect(structuredContent).not.toHaveProperty('data_url');
    const { _meta } = await client.callTool({ name: 'open_board', arguments: { id: board.id } });
    expect(_meta['sideboard/view']).toMatchObject({
      board: board.id,
      snapshot: { revision: 2, records: { length: 2 } },
    });
  });
});

test('Codex gets a picture without the structured result that would hide it', async () => {
  const { client, must } = await (await (await testBridge()).connected()).stdio({ name: 'Codex' });
  await must('add_element', box('One'));
  const result = await client.callTool({ name: 'export_png', arguments: { deliver: 'data' } });
  expect(result.content.map(({ type }) => type)).toEqual(['text', 'image']);
  expect(result.structuredContent).toBeUndefined();
});

describe('breaks', () => {
  test('a write whose reply was lost is answered again and not applied again', async () => {
    const { board, connected } = await testBridge();
    const agent = await (await connected()).stdio();
    const socket = workerSockets.at(-1);
    socket.send = () => socket.terminate();
    const { element } = await agent.must('add_element', box('Once'));
    expect(workerSockets.at(-1)).not.toBe(socket);
    expect((await board.scene()).elements()).toMatchObject([{ id: element.id }]);
  });

  test('when the first process exits, the second takes over with its confirm still waiting', async () => {
    const { board, connected, newServer } = await testBridge();
    const first = await connected();
    const agent = await newServer().stdio();
    const { element } = await agent.must('add_element', box('Doomed'));
    const deleting = agent.call('delete_element', { id: element.id });
    await until(board.parked).toHaveLength(1);
    const socket = workerSockets.at(-1);
    await first.link.close();
    await until(() => workerSockets.at(-1) !== socket).toBe(true);
    await agent.must('add_element', box('After'));
    expect(await board.parked()).toHaveLength(1);
    await board.answer(true);
    expect(await deleting).toMatchObject({ ok: true, revision: 4 });
    expect(await textsOn(board.id)).toEqual(['After']);
  });

  test('a call that one browser may have run is not sent to another', async () => {
    const { board, connected, pairing } = await testBridge();
    const agent = await (await connected()).stdio();
    workerSockets.at(-1).send = () => void bridgeHandlers.pairBridge(formatCode(pairing));
    expect(await agent.call('add_element', box('Once'))).toMatchObject({
      reason: 'NOT_CONNECTED',
      message: expect.stringContaining('may or may not'),
    });
    expect(await textsOn(board.id)).toEqual(['Once']);
  });

  test('a call that was refused for want of a browser does not run when one comes', async () => {
    const { board, newServer, pair } = await testBridge({ patience: { dial: 1 } });
    const server = newServer();
    const agent = await server.stdio();
    expect(await agent.call('add_element', box('Late'))).toMatchObject({ reason: 'NOT_CONNECTED' });
    await pair(server);
    await agent.must('add_element', box('Now'));
    expect(await textsOn(board.id)).toEqual(['Now']);
  });

  test('a server that is already running takes up a new pairing', async () => {
    const { home, pairing, newServer, pair } = await testBridge({ paired: false });
    const server = newServer();
    const agent = await server.stdio();
    writePairing(home, pairing);
    await pair(server);
    await agent.must('list_boards');
  });

  test.each(['old', 'new'])(
    'an HTTP client on the %s protocol keeps its board when the server restarts',
    async (protocol) => {
      const { connected, newServer } = await testBridge();
      const first = await connected();
      const { url, stop, connect } = await first.http();
      const agent = await connect({ protocol });
      const { board } = await agent.must('open_board');
      stop();
      await first.link.close();
      await newServer().http({}, Number(new URL(url).port));
      await agent.must('add_element', box('After'));
      expect(await textsOn(board.id)).toEqual(['After']);
    },
  );

  test('unpairing withdraws what clients parked', async () => {
    const { board, connected } = await testBridge();
    const agent = await (await connected()).stdio();
    await agent.must('add_element', box('One'));
    agent.call('clear_canvas').catch(() => undefined);
    await until(board.parked).toHaveLength(1);
    await bridgeHandlers.unpairBridge();
    expect(await board.parked()).toEqual([]);
    await until(bridgeStatus.get).toEqual({ state: 'off', clients: [] });
  });
});
