/** The built command and the built extension, paired as a person pairs them. */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hostView } from '../support/app-host';
import { freePort } from '../support/mcp';
import { sideboardCommand } from '../support/mcp-command';
import {
  axeViolations,
  chord,
  drag,
  elementsOf,
  execute,
  named,
  pixelsOf,
  press,
  serveSite,
  settled,
  startSession,
  until,
  waitForText,
} from '../support/session';

const RED = '#e03131';
const diagram = (first, second) => ({
  title: 'Checkout',
  direction: 'LR',
  nodes: [
    { id: 'a', label: first },
    { id: 'b', label: second },
  ],
  edges: [{ from: 'a', to: 'b' }],
});

let session, site, page, panel, sideboard, port;

const outline = async () =>
  (await panel.$$eval('[role=option]', (rows) => rows.map((row) => row.textContent))).join('\n');
const texts = async () => (await elementsOf(panel)).map(({ text }) => text);
const newBoard = async (title = 'Test') => (await execute(panel, 'open_board', { title })).board.id;

beforeAll(async () => {
  [session, site, port] = await Promise.all([startSession({ webmcp: false }), serveSite(), freePort()]);
  sideboard = sideboardCommand(join(session.scratch, 'home'));
  panel = await session.openPanel((page = await session.visit(site.origin)));
  const pairing = sideboard.start('pair', '--port', String(port));
  const [code] = await until(() => /sb-\S+(?=\n)/.exec(pairing.output));
  await press(panel, 'Agent');
  await press(panel, 'Connect');
  await named(panel, 'Pairing code', 'textbox').fill('not a code');
  await panel.keyboard.press('Enter');
  await waitForText(panel, 'That is not a pairing code');
  await named(panel, 'Pairing code', 'textbox').fill(code);
  await press(panel, 'Pair');
  expect(await pairing.exited).toBe(0);
});

afterAll(async () => {
  await sideboard.stop();
  site.close();
  await session.close();
});

describe('the server', () => {
  afterEach(() => sideboard.stop());

  test('over stdio and HTTP, on both protocols, clients draw live together, and a delete waits for Approve', async () => {
    await newBoard();
    const http = await sideboard.http();
    const agents = await Promise.all(
      ['old', 'new'].flatMap((protocol) => [
        sideboard.stdio({ protocol, name: `Piped ${protocol}` }),
        http.connect({ protocol, name: `Posted ${protocol}` }),
      ]),
    );
    const drawn = await Promise.all(
      agents.map((agent, i) => agent.must('create_diagram', diagram(`Cart ${i}`, `Paid ${i}`))),
    );
    await panel.select('.mcp-connection select', 'HTTP');
    for (const text of ['Piped old', 'Posted old', 'Piped new', 'Posted new', http.token])
      await waitForText(panel, text);
    expect(await axeViolations(panel)).toEqual([]);
    for (const [i, agent] of agents.entries()) {
      await expect.poll(outline).toContain(`Paid ${i}`);
      const deleting = agent.call('delete_element', { id: drawn[i].ids.b });
      await named(panel, 'Approve').wait();
      expect(await texts()).toContain(`Paid ${i}`);
      await press(panel, 'Approve');
      expect(await deleting).toMatchObject({ ok: true, revision: expect.any(Number) });
      await expect.poll(outline).not.toContain(`Paid ${i}`);
    }
  });

  test('a wrong token, a foreign Origin, a foreign Host and a web page are each refused', async () => {
    const { url, token } = await sideboard.http();
    const statusWith = async (headers) => {
      const all = {
        authorization: `Bearer ${token}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...headers,
      };
      const [response] = await once(
        request(url, { method: 'POST', headers: all }).end('{"jsonrpc":"2.0","id":1,"method":"ping"}'),
        'response',
      );
      return response.resume().statusCode;
    };
    const tried = [{}, { authorization: 'Bearer wrong' }, { origin: site.origin }, { host: 'foreign.test' }];
    expect(await Promise.all(tried.map(statusWith))).toEqual([200, 401, 403, 403]);
    await waitForText(panel, 'Connected to the server');
    const dial = (address) =>
      new Promise((resolve) =>
        Object.assign(new WebSocket(address), { onopen: () => resolve('open'), onclose: () => resolve('refused') }),
      );
    expect(await page.evaluate(dial, `ws://127.0.0.1:${port}/`)).toBe('refused');
    const stored = await panel.evaluate(() => chrome.storage.local.get(null));
    expect(JSON.stringify(stored)).not.toMatch(/[\da-f]{40}/);
  });

  test('the first server is killed and the worker stopped amid writes; the second goes on, and none is repeated', async () => {
    await newBoard();
    const first = await sideboard.stdio();
    await first.must('list_boards');
    const second = await sideboard.stdio();
    const written = [];
    for (const fault of [() => process.kill(first.transport.pid, 'SIGKILL'), () => session.stopWorker()]) {
      const batch = Array.from({ length: 30 }, (_each, i) => `Write ${written.length + i}`);
      written.push(...batch);
      const calls = batch.map((text) => second.must('add_element', { kind: 'text', text }));
      await calls[0];
      await fault();
      await Promise.all(calls);
    }
    expect(await texts()).toEqual(written);
  });

  test('export writes each format, by id or title, and nothing when it fails', async () => {
    const id = await newBoard('Café flow');
    await execute(panel, 'create_diagram', diagram('Cart', 'Paid'));
    await execute(panel, 'add_element', { kind: 'rectangle', fill: RED });
    const exported = async (board, name) => {
      const out = join(session.scratch, 'docs', name);
      const { code, stderr } = await sideboard.run(['export', board, '--out', out]);
      return existsSync(out) ? readFileSync(out) : { code, stderr };
    };
    const [png, svg, mermaid, excalidraw, missing, unknown] = await Promise.all([
      exported(id, 'a.png'),
      exported('café FLOW', 'a.svg'),
      exported(id, 'a.mmd'),
      exported(id, 'a.excalidraw'),
      exported('Nothing', 'b.png'),
      exported(id, 'a.gif'),
    ]);
    expect((await pixelsOf(png)).count(RED)).toBeGreaterThan(1_000);
    expect(String(svg)).toMatch(/<svg[^]*Paid/);
    expect(String(mermaid)).toMatch(/flowchart[^]*Cart[^]*-->/);
    expect(JSON.parse(excalidraw).type).toBe('excalidraw');
    expect(missing).toEqual({ code: 1, stderr: expect.stringContaining('Café flow') });
    expect(unknown).toEqual({ code: 2, stderr: expect.stringContaining('--format') });
  });
});

describe('the inline board', () => {
  let agent;
  beforeAll(async () => void (agent = await sideboard.stdio({ name: 'Chat' })));

  async function open(options) {
    await agent.must('open_board', { id: await newBoard() });
    const host = await hostView(session, agent, options);
    onTestFinished(async () => {
      await host.close();
      expect(host.errors).toEqual([]);
    });
    return host;
  }

  async function startTyping(host, id, text) {
    await host.page.mouse.click(...(await host.centreOf(id)), { count: 2 });
    await host.view.waitForSelector('textarea');
    await chord(host.page, 'Control+a');
    await host.page.keyboard.type(text);
  }

  const redPixels = async (host) => (
    await settled(host.view),
    (await pixelsOf(await host.page.screenshot())).count(RED)
  );
  const buttons = (host) =>
    host.view.$$eval('button', (all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));

  test('is one file under 1 MB; it draws every call as it streams, and clears one that is cancelled', async () => {
    const host = await open();
    expect(Buffer.byteLength(host.html)).toBeLessThanOrEqual(1_000_000);
    await host.call('create_diagram', diagram('Cart', 'Paid'));
    await expect.poll(host.outline).toContain('Paid');

    const box = (text, x) => ({ type: 'rectangle', x, y: 300, backgroundColor: RED, label: { text } });
    const elements = JSON.stringify([box('First', 0), box('Second', 300)]);
    await host.bridge.sendToolInputPartial({ arguments: { elements: elements.slice(0, -20) } });
    await expect.poll(host.outline).toContain('First');
    expect(await host.outline()).not.toContain('Second');
    await expect.poll(() => redPixels(host)).toBeGreaterThan(1_000);
    await host.bridge.sendToolCancelled({});
    await expect.poll(() => redPixels(host)).toBe(0);
    expect(await host.outline()).toContain('Paid');
    expect(await texts()).not.toContain('First');

    await host.bridge.sendToolInputPartial({
      arguments: { title: 'Next', nodes: [{ id: 'a', label: 'Ship' }, { id: 'b' }] },
    });
    await expect.poll(host.outline).toContain('Ship');
    await host.call('create_diagram', diagram('Ship', 'Arrive'));
    await expect.poll(outline).toContain('Arrive');
    await expect.poll(host.outline).toBe(await outline());
    expect(host.calls.map(({ name }) => name)).not.toContain('save_board');
  });

  test('an edit reaches the panel and merges with the agent’s; a clash on one field offers a choice', async () => {
    const host = await open();
    const { ids } = await host.call('create_diagram', diagram('Cart', 'Paid'));
    await expect.poll(host.outline).toContain('Paid');
    await waitForText(host.view, 'Saved');
    const stored = async (id) => (await elementsOf(panel)).find((element) => element.id === id);

    await startTyping(host, ids.a, 'Basket');
    await agent.must('update_element', { id: ids.b, text: 'Settled' });
    await expect.poll(host.outline).toContain('Settled');
    await agent.must('update_element', { id: ids.a, fill: RED });
    await host.page.keyboard.press('Escape');
    await expect.poll(outline).toContain('Basket');
    expect(await stored(ids.a)).toMatchObject({ text: 'Basket', fill: RED });
    await expect.poll(() => redPixels(host)).toBeGreaterThan(1_000);
    await expect.poll(() => JSON.stringify(host.contexts)).toContain('revision');

    await startTyping(host, ids.b, 'Mine');
    await agent.must('update_element', { id: ids.b, text: 'The agent’s' });
    await host.page.keyboard.press('Escape');
    await waitForText(host.view, 'Theirs');
    await expect.poll(() => host.view.$eval('dl', (list) => list.innerText)).toMatch(/Mine[^]*The agent’s/);
    expect(await axeViolations(host.view)).toEqual([]);
    await press(host.view, 'Keep mine');
    await expect.poll(outline).toContain('Mine');

    const [before, [x, y]] = [await stored(ids.b), await host.centreOf(ids.b)];
    await drag(host.page, [x, y], [x, y + 70]);
    await expect.poll(async () => (await stored(ids.b)).y).toBeGreaterThan(before.y + 40);
    await press(host.view, 'Undo');
    await expect.poll(() => stored(ids.b)).toEqual(before);

    await press(host.view, 'Delete');
    await waitForText(host.view, 'Waiting for your approval');
    await press(panel, 'Decline');
    await expect.poll(host.outline).toContain('Mine');

    await startTyping(host, ids.a, 'Last words');
    await host.bridge.teardownResource({});
    expect(await texts()).toContain('Last words');
  });

  test('follows the host’s theme and safe area, and uses all that the host offers', async () => {
    const picture = createCanvas(80, 80);
    Object.assign(picture.getContext('2d'), { fillStyle: RED }).fillRect(0, 0, 80, 80);
    // The library's address is answered inside the frame, so nothing leaves the machine.
    const prelude = `openai = {
      selectFiles: async () => [{ fileId: 'f', mimeType: 'image/png' }],
      getFileDownloadUrl: async () => ({ downloadUrl: 'https://library.invalid/f' }),
      uploadFile: async (file, options) => (uploaded = { text: await file.text(), ...options }),
    };
    fetch = async () => new Response(Uint8Array.from(atob('${picture.toBuffer('image/png').toString('base64')}'), (c) => c.charCodeAt(0)));`;
    const context = {
      theme: 'dark',
      availableDisplayModes: ['inline', 'fullscreen'],
      safeAreaInsets: { top: 20, right: 0, bottom: 30, left: 10 },
    };
    const host = await open({ context, prelude, width: 360 });
    await host.call('create_diagram', diagram('Cart', 'Paid'));
    const { view } = host;
    const theme = () => view.evaluate(() => document.documentElement.dataset.theme);
    expect(await theme()).toBe('dark');
    expect(await view.$eval('header', (header) => [header.offsetLeft, header.offsetTop])).toEqual([10, 20]);
    host.bridge.setHostContext({ ...context, theme: 'light' });
    await expect.poll(theme).toBe('light');

    await press(view, 'Fullscreen');
    await named(view, 'Exit fullscreen').wait();
    await press(view, 'Discuss this board');
    const { board } = await agent.must('get_canvas_summary');
    await expect.poll(() => JSON.stringify(host.messages)).toContain(board.id);

    const choose = async (item) => (await press(view, 'Menu'), press(view, item, 'menuitem'));
    await choose('Add an image from your files');
    await expect.poll(async () => (await elementsOf(panel)).at(-1).kind).toBe('image');
    await expect.poll(() => redPixels(host)).toBeGreaterThan(1_000);
    for (const [i, format] of ['PNG', 'SVG', '.excalidraw'].entries()) {
      await choose(`Download ${format}`);
      await until(() => host.downloads[i]);
    }
    const [png, svg, excalidraw] = host.downloads.map(({ contents }) => contents[0].resource);
    expect((await pixelsOf(Buffer.from(png.blob, 'base64'))).count(RED)).toBeGreaterThan(1_000);
    expect(svg).toMatchObject({ mimeType: 'image/svg+xml', text: expect.stringContaining('Paid') });
    expect(Object.keys(JSON.parse(excalidraw.text).files)).toHaveLength(1);
    expect(await view.evaluate(() => window.uploaded)).toBeUndefined();
    await choose('Save to your files');
    await expect.poll(() => view.evaluate(() => window.uploaded)).toEqual({ text: excalidraw.text, library: true });

    await choose('Keyboard shortcuts');
    expect(await (await view.waitForSelector('dialog[open]')).evaluate(({ innerText }) => innerText)).toMatch(
      /Undo\s+\S*Z/,
    );
    await press(view, 'Close');
    await view.waitForSelector('dialog', { hidden: true });

    await choose('Theme: dark');
    await expect.poll(theme).toBe('dark');
    const file = join(session.scratch, 'more.mmd');
    writeFileSync(file, 'graph TD\nPacked --> Shipped');
    const [chooser] = await Promise.all([view.page().waitForFileChooser(), choose('Import Excalidraw or Mermaid…')]);
    await chooser.accept([file]);
    await expect.poll(host.outline).toContain('Shipped');
    await (await view.$('.board-canvas')).click({ button: 'right', offset: { x: 4, y: 4 } });
    await press(view, 'Paper: Mist', 'menuitem');
    await expect.poll(async () => (await agent.must('export_board', { format: 'svg' })).text).toContain('#e8eee9');
    await choose('Clear board');
    await press(panel, 'Approve');
    await expect.poll(() => elementsOf(panel)).toEqual([]);
  });

  test('in a host that advertises nothing, shows the board and offers nothing', async () => {
    const host = await open({ capabilities: {} });
    await host.call('create_diagram', diagram('<img src=x>', 'Paid'));
    await expect.poll(host.outline).toContain('<img src=x>');
    expect(await buttons(host)).toEqual(['Zoom to fit']);
    expect([...host.calls, ...host.contexts]).toEqual([]);
  });
});

test('after the browser is killed and started again, a client goes on with its board, and no panel is needed', async () => {
  const agent = await sideboard.stdio();
  await agent.must('open_board', { title: 'Lasting' });
  await agent.must('add_element', { kind: 'text', text: 'Before' });
  await session.crashAndRestart();
  await agent.must('add_element', { kind: 'text', text: 'After' });
  expect((await agent.must('list_elements')).elements).toMatchObject([{ text: 'Before' }, { text: 'After' }]);
  expect(session.errors).toEqual([]);
});
