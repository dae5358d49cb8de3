import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { BoardTools } from '@/lib/assistant/board-tools';
import { conversationOf, historyOf, newExchange } from '@/lib/assistant/conversation';
import { reply } from '@/lib/assistant/reply';
import { connectionOf, faultOf } from '@/lib/assistant/settings';
import { newId } from '@/lib/board/ids';
import { newElement } from '@/lib/board/operations/create';
import { boxGeometry } from '@/lib/geometry/placement';
import { LIMITS } from '@/lib/limits';
import { panelHandlers } from '@/lib/mediator/panel-handlers';
import { KEY, PROVIDER_IDS, SIGNATURE, startModelServer } from '@/tests/support/model-server';
import { serveSite } from '@/tests/support/session';
import { testBoard } from '@/tests/support/test-board';

async function callTool(name, input, { signal, ...options }) {
  const id = newId();
  const cancel = () => panelHandlers.cancelFromPanel({ agent: options.agent, id });
  signal?.addEventListener('abort', cancel);
  const answer = await panelHandlers.callFromPanel({ ...options, id, name, input });
  signal?.removeEventListener('abort', cancel);
  return answer;
}

const server = await startModelServer();
afterAll(() => server.close());

const add = (text) => ['add_element', { kind: 'rectangle', text }];

async function chat(provider = 'compatible') {
  const board = await testBoard();
  const stored = () => conversationOf(board.id).get();
  async function say(prompt, { key = KEY, address = server.address, ...request } = {}) {
    await reply({
      board: board.id,
      exchange: newExchange(prompt, null),
      connection: connectionOf({
        provider,
        accounts: { [provider]: { key, address, model: provider === 'compatible' ? 'local' : '' } },
      }),
      selection: [],
      page: null,
      tabId: null,
      callTool,
      signal: new AbortController().signal,
      approve: async () => false,
      show: () => undefined,
      ...request,
    });
    return (await stored()).at(-1);
  }
  const labels = async () => (await board.scene()).elements().map(({ text }) => text);
  return { board, say, stored, labels };
}

describe.each(PROVIDER_IDS)('%s', (provider) => {
  test('does a task of several calls as one turn, and looks at the board', async () => {
    const { board, say, labels } = await chat(provider);
    server.play({ calls: [add('Earlier')] }, { text: 'Added.' });
    await say('Add one');
    server.play(
      { text: 'Drawing.', calls: [add('One'), add('Two')] },
      { calls: [['export_png', { deliver: 'data' }]] },
      { text: 'Both are there.' },
    );
    const { parts, notice, messages } = await say('Add two more');
    expect(notice).toBeNull();
    expect(parts.map((part) => part.text ?? `${part.tool} ${part.state}`)).toEqual([
      'Drawing.',
      'add_element done',
      'add_element done',
      'export_png done',
      'Both are there.',
    ]);
    expect(server.requests[0]).toContain('Added.');
    expect(server.requests[2].match(/iVBORw0KGgo/g)).toHaveLength(1);
    expect(JSON.stringify(messages)).not.toContain('iVBORw0KGgo');
    await board.undo('agent-turn');
    expect(await labels()).toEqual(['Earlier']);
  });

  test('a rate limit says when it ends', async () => {
    server.play({ limited: true });
    const asked = Date.now();
    const { notice } = await (await chat(provider)).say('Hello');
    expect(notice.retryAt - 30_000).toBeGreaterThanOrEqual(asked);
    expect(notice.retryAt - 30_000).toBeLessThanOrEqual(Date.now());
  });

  test('a wrong key', async () => {
    const { notice } = await (await chat(provider)).say('Hello', { key: 'wrong' });
    expect(notice).toMatchObject({ what: expect.stringContaining('did not accept the API key'), settings: true });
  });

  test.each([
    ['a rate limit', { limited: true }, /rate limit.*Wait/],
    ['a stream that is reset', { text: 'Next', calls: [add('Lost')], end: 'reset' }, /connection dropped/],
    ['a stream that ends early', { text: 'Next', calls: [add('Lost')], end: 'early' }, /connection dropped/],
  ])('after %s it says so, and can go on in the same turn', async (_name, failure, words) => {
    const { board, say, labels, stored } = await chat(provider);
    server.play({ calls: [add('One')] }, failure, { calls: [add('Two')] }, { text: 'Done.' });
    const exchange = await say('Draw');
    expect(`${exchange.notice.what} ${exchange.notice.advice}`).toMatch(words);
    expect(await labels()).toEqual(['One']);
    expect((await say('', { exchange })).notice).toBeNull();
    expect([await labels(), (await stored()).length]).toEqual([['One', 'Two'], 1]);
    await board.undo('agent-turn');
    expect(await labels()).toEqual([]);
  });
});

test('Gemini gets its signatures back, through a compatible server too, and no other provider gets them', async () => {
  const { say } = await chat('google');
  const signatures = () => server.requests.at(-1).split(SIGNATURE).length - 1;
  for (const count of [1, 2]) {
    server.play({ calls: [add('One')] }, { text: 'Added.' });
    await say('Add one');
    expect(signatures()).toBe(count);
  }
  server.play({ calls: [add('Two')] }, { text: 'Added.' });
  await say('Another', { connection: { provider: 'compatible', key: KEY, model: 'm', address: server.address } });
  expect(server.requests[0]).not.toContain(SIGNATURE);
  expect(signatures()).toBe(1);
});

test('a repeated read is answered in brief, until its result changes', async () => {
  const { say } = await chat();
  const read = { calls: [['read_board']] };
  server.play({ calls: [add('One')] }, read, read, { calls: [add('Two')] }, read, { text: 'Done.' });
  const { messages } = await say('Draw');
  const results = messages.flatMap(({ role, content }) => (role === 'tool' ? content : []));
  const reads = results.filter(({ toolName }) => toolName === 'read_board').map(({ output }) => output.value);
  expect(reads.map(({ elements, unchanged }) => elements?.length ?? unchanged)).toEqual([1, true, 2]);
});

test('with no key nothing is sent', async () => {
  server.play();
  const { notice } = await (await chat('openai')).say('Hello', { key: '' });
  expect(notice.what).toBe('There is no API key for OpenAI yet.');
  expect(server.requests).toEqual([]);
});

test('a server that has gone is named', async () => {
  const gone = await startModelServer();
  gone.close();
  const { notice } = await (await chat()).say('Hello', { address: gone.address });
  expect(notice.what).toBe(`Could not reach ${new URL(gone.address).host}.`);
});

const streamOf = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

test.each([
  ['compatible', 400, '{"error":"gemma does not support tools"}', /said: “gemma does not support tools”/],
  ['compatible', 422, '{"detail": "No \\"tools\\" here"}', /said: “No "tools" here”/],
  ['compatible', 400, '[{"error":{"message":"API key not valid."}}]', /did not accept the API key/],
  ['compatible', 402, '{"error":{"message":"Insufficient credits"}}', /Insufficient credits.*Add credit/],
  ['compatible', 200, '<!doctype html><title>Sign in</title>', /check the server address/],
  ['compatible', 200, streamOf({ choices: [{ delta: { content: 'Drawing.' }, finish_reason: 'error' }] }), /broke off/],
  [
    'google',
    200,
    streamOf({ candidates: [{ content: { parts: [{ text: 'Drawing.' }] }, finishReason: 'MALFORMED_FUNCTION_CALL' }] }),
    /broke off/,
  ],
])('%s answers %i %s, and the notice says what is wrong', async (provider, status, body, words) => {
  const answer = (_request, response) => response.writeHead(status).end(body);
  const site = await serveSite({ '/chat/completions': answer, '/models/m:streamGenerateContent': answer });
  onTestFinished(site.close);
  const { notice } = await (
    await chat()
  ).say('Hello', { connection: { provider, key: KEY, model: 'm', address: site.origin } });
  expect(`${notice.what} ${notice.advice}`).toMatch(words);
});

test.each(PROVIDER_IDS)('if the panel closes amid calls, %s is told on Continue what was drawn', async (provider) => {
  const { board, say, stored } = await chat(provider);
  const { element } = await board.agent.must(...add('Old'));
  server.play({ text: 'Replacing.', calls: [add('New'), ['delete_element', { id: element.id }]] });
  const stop = new AbortController();
  const ended = say('Replace it', { signal: stop.signal });
  await expect.poll(board.parked).toHaveLength(1);
  const [exchange] = await stored();
  stop.abort();
  await ended;
  expect(exchange.parts.map(({ text, state }) => text ?? state)).toEqual(['Replacing.', 'done', 'interrupted']);
  server.play({ text: 'Done.' });
  expect((await say('', { exchange })).notice).toBeNull();
  const drawn = (await board.scene()).elements().find(({ text }) => text === 'New');
  expect(server.requests[0]).toMatch(new RegExp(`${drawn.id}.*cut off before this call`));
});

test('rounds are bounded', async () => {
  server.play(...Array(LIMITS.assistantRounds + 1).fill({ calls: [['list_elements']] }));
  const { notice } = await (await chat()).say('Go round');
  expect([notice.what, server.requests.length]).toEqual([expect.stringContaining('Paused'), LIMITS.assistantRounds]);
});

test('an unknown tool and malformed arguments are refused, once each, and the reply goes on', async () => {
  server.play({ calls: [['fly', {}], ['add_element', '{"kind": '], add('Good')] }, { text: 'Mended.' });
  const { parts, notice } = await (await chat()).say('Draw');
  expect([notice, ...parts.map(({ state }) => state)]).toEqual([null, 'refused', 'refused', 'done', undefined]);
  expect(JSON.parse(server.requests[1]).messages.filter(({ role }) => role === 'tool')).toHaveLength(3);
});

test('stopping withdraws a waiting delete and runs no later call', async () => {
  const { board, say, labels } = await chat();
  const { element } = await board.agent.must(...add('Keep'));
  server.play({ calls: [['delete_element', { id: element.id }], add('Late')] });
  const stop = new AbortController();
  const ended = say('Replace it', { signal: stop.signal });
  await expect.poll(board.parked).toHaveLength(1);
  stop.abort();
  const { notice, parts } = await ended;
  expect([notice.what, ...parts.map(({ state }) => state)]).toEqual(['Stopped.', 'cancelled', 'cancelled']);
  expect([await board.parked(), await labels()]).toEqual([[], ['Keep']]);
});

test('a huge board reaches the model as a picture of a size that it takes', async () => {
  const { board, say } = await chat();
  await board.edit((draft) =>
    draft.add(newElement(draft, 'rectangle', { geometry: boxGeometry({ x: 0, y: 0, width: 3000, height: 40 }) })),
  );
  server.play({ calls: [['export_png', { deliver: 'data' }]] }, { text: 'Seen.' });
  await say('Look');
  const png = Buffer.from(/base64,([^"]+)/.exec(server.requests[1])[1], 'base64');
  expect(png.readUInt32BE(16)).toBeCloseTo(1568, -1);
});

test('the conversation follows a reply to the board that it opens', async () => {
  const { say, labels } = await chat();
  server.play({ calls: [['open_board', { title: 'Other' }], add('There')] }, { text: 'Opened.' });
  let boards;
  const exchange = await say('Start afresh', { show: (_exchange, all) => (boards = all) });
  expect(await labels()).toEqual([]);
  expect(await conversationOf(boards[1]).get()).toEqual([exchange]);
});

test('history keeps the latest whole exchanges that fit', () => {
  const exchange = (letter) => ({ messages: [{ role: 'user', content: letter.repeat(70_000) }] });
  expect(historyOf([...'abc'].map(exchange), 'google').map(({ content }) => content[0])).toEqual(['b', 'c']);
});

test('an exchange that is too long is remembered without its long results', () => {
  const result = (value) => ({ type: 'tool-result', output: { type: 'text', value } });
  const messages = [
    { role: 'user', content: 'Draw the article' },
    { role: 'tool', content: [result('short'), result('x'.repeat(200_000))] },
  ];
  expect(historyOf([{ messages }], 'google')).toEqual([
    messages[0],
    { role: 'tool', content: [result('short'), result(expect.stringContaining('left out'))] },
  ]);
});

test.each([
  [{ address: 'localhost:11434', model: 'm' }, /http/],
  [{ address: 'http://localhost:11434/v1' }, /No model/],
  [{ address: 'http://localhost:11434/v1', model: 'm', key: 'two words' }, /space/],
])('the account %j is faulty', (account, words) => {
  const accounts = { compatible: { key: '', model: '', ...account } };
  expect(faultOf(connectionOf({ provider: 'compatible', accounts }))).toMatch(words);
});

test('tools tell the model nothing of a page that is not attached', async () => {
  const pins = ['https://a.test/', 'https://b.test/'].map((url) => ({
    url,
    quote: 'old',
    anchor: 'changed',
    found_text: 'new',
  }));
  const worker = async (_name, input) => ({ result: { ok: true, input, pins }, board: 'board', tools: [] });
  const tools = new BoardTools(worker, 'board', 'turn', ['https://a.test/']);
  const call = async (name, input) => (await tools.callForModel(name, input, undefined)).result;
  expect((await call('list_pins', {})).pins).toEqual([pins[0], { url: 'https://b.test/', quote: 'old' }]);
  for (const input of [{ quote: 'x' }, { quote: 'x', url: null }, { quote: 'x', url: '' }, '{"quote":"x"}'])
    expect((await call('pin_to_page', input)).input).toEqual({ quote: 'x', url: 'https://a.test/' });
  expect((await call('pin_to_page', { quote: 'x', url: 'https://b.test/' })).reason).toBe('NOT_SHARED');
});
