import { afterAll, beforeAll, expect, test } from 'vitest';
import { SAMPLES } from '../support/mermaid-samples';
import { KEY, PROVIDER_IDS, startModelServer } from '../support/model-server';
import {
  axeViolations,
  chord,
  elementsOf,
  execute,
  named,
  press,
  serveSite,
  shareWith,
  startSession,
  waitForText,
} from '../support/session';

const ARTICLE = `<!doctype html><html lang="en"><title>Tides</title><main><p>The moon pulls the sea.</p><p>Crabs can foretell storms.</p></main>`;
const SHOP = `<!doctype html><html lang="en"><title>Shop</title><h1>Shop</h1><script>
  window.bought = [];
  const tool = (name, readOnlyHint, execute) => document.modelContext.registerTool({
    name, execute, description: name, annotations: { readOnlyHint },
    inputSchema: { type: 'object', properties: { item: { type: 'string' } } },
  });
  tool('list.stock', true, () => ({ stock: ['kettle'] }));
  tool('buy', false, ({ item }) => ({ count: bought.push(item) }));
</script>`;

let session, server, news, shop, page, panel;
let imageRequests = 0;

beforeAll(async () => {
  [session, server, news, shop] = await Promise.all([
    startSession(),
    startModelServer(),
    serveSite({ '/': ARTICLE, '/pixel.png': (_request, response) => response.end(String(imageRequests++)) }),
    serveSite({ '/': SHOP }),
  ]);
  page = await session.visit(news.origin);
  panel = await session.openPanel(page);
  await press(panel, 'Agent');
});
afterAll(async () => {
  await session?.close();
  for (const each of [server, news, shop]) each?.close();
});

const add = (text) => ['add_element', { kind: 'rectangle', text }];
const labels = async () => (await elementsOf(panel)).map(({ text }) => text);
const newBoard = async () => (await execute(panel, 'open_board', { title: 'Test' })).board.id;
const idle = () => panel.waitForSelector('.exchange[aria-busy="true"]', { hidden: true });

async function type(name, text) {
  await named(panel, name, 'textbox').click();
  await chord(panel, 'Control+a');
  await panel.keyboard.sendCharacter(text);
}

async function say(prompt) {
  await type('Message to the assistant', prompt);
  await panel.keyboard.press('Enter');
}

async function ask(prompt, ...turns) {
  server.play(...turns, { text: `Finished: ${prompt}` });
  await say(prompt);
  await waitForText(panel, `Finished: ${prompt}`);
  await idle();
}

async function setUp(provider, key) {
  await press(panel, 'Model settings');
  await named(panel, 'Provider', 'combobox').fill(provider);
  const own = provider === 'compatible';
  await type(own ? 'API key (optional)' : 'API key', key);
  await type(own ? 'Server address' : 'Server address (optional)', server.address);
  if (own) await type('Model', 'local');
  await press(panel, 'Done');
  await panel.waitForSelector('dialog', { hidden: true });
}

test('with no key it says so, and a chatbot’s reply becomes a proposal', async () => {
  await say('Draw the tides');
  await waitForText(panel, 'There is no API key for Gemini yet.');
  expect(await axeViolations(panel)).toEqual([]);

  await execute(panel, 'set_brief', { brief: 'Explain tides' });
  await execute(panel, ...add('Moon'));
  await press(panel, 'Copy for any chatbot');
  await waitForText(panel, 'Copied.');
  await named(panel, 'Message to the assistant', 'textbox').click();
  await chord(panel, 'Control+v');
  const copied = await panel.$eval('.composer textarea', ({ value }) => value);
  expect(copied).toMatch(/Explain tides[^]*```mermaid\nflowchart[^]*"Moon"[^]*Answer with one complete Mermaid/);

  const paste = async (text, focus) => {
    await type('Message to the assistant', text);
    await chord(panel, 'Control+a');
    await chord(panel, 'Control+x');
    await focus();
    await chord(panel, 'Control+v');
  };
  await paste('```mermaid\ngraph TD\nA -> B\n```', () => named(panel, 'The chatbot’s reply', 'textbox').click());
  await waitForText(panel, 'error on line 3');
  await paste('```mermaid\npie\n"a": 1\n```', () => undefined);
  await waitForText(panel, '“pie” diagrams cannot be imported');
  const reply = 'Sure!\n```mermaid\ngraph TD\nA[Pull] --> B[Tide]\n```\nAnything else?';
  await paste(reply, () => panel.click('.board-canvas', { offset: { x: 4, y: 200 } }));
  const proposed = () => execute(panel, 'get_pending_proposal');
  await expect.poll(async () => (await proposed()).status).toBe('pending');
  expect(await labels()).toEqual(['Moon']);
  await press(panel, 'Approve');
  await expect.poll(labels).toEqual(expect.arrayContaining(['Moon', 'Pull', 'Tide']));
  await press(panel, 'Agent');
});

test.each(PROVIDER_IDS)(
  '%s: a task of several calls survives a wrong key, a rate limit and a dropped stream',
  async (provider) => {
    await setUp(provider, 'wrong');
    await newBoard();
    server.play(
      { text: 'Drawing it.', calls: [['import_diagram', { text: 'graph TD\nMoon --> Sea' }]] },
      { limited: true },
      { calls: [['export_png', { deliver: 'data' }]] },
      { text: 'One more', calls: [add('Lost')], end: 'reset' },
      { calls: [add('Shore')] },
      { text: 'All **drawn**.' },
    );
    await say('Draw the tides');
    await waitForText(panel, 'did not accept the API key');
    await setUp(provider, KEY);
    await press(panel, 'Continue');
    await waitForText(panel, 'has hit a rate limit');
    expect(await panel.$eval('[role=timer]', ({ innerText }) => innerText)).toMatch(/^Wait \d+ seconds$/);
    await press(panel, 'Continue');
    await waitForText(panel, 'The connection dropped');
    await press(panel, 'Continue');
    await waitForText(panel, 'All drawn.');
    await idle();
    expect((await labels()).sort()).toEqual(['', 'Moon', 'Sea', 'Shore']);
    expect(server.requests[3]).toContain('iVBORw0KGgo');
    expect(server.requests.join()).not.toMatch(/Crabs|Tides|localhost/);
    await press(panel, "Undo agent's turn");
    await expect.poll(labels).toEqual([]);
  },
);

test('every Mermaid type is drawn by the built worker, whose parser has lost its renderers', async () => {
  await newBoard();
  await ask('Draw all six', { calls: Object.values(SAMPLES).map((text) => ['import_diagram', { text }]) });
  expect((await labels()).join('|')).toMatch(/Shelf.*Reading.*look up.*«interface».*COUPON.*Stove/s);
  await press(panel, "Undo agent's turn");
  await expect.poll(labels).toEqual([]);
});

test('text and calls show as they stream, and Stop hangs up', async () => {
  await newBoard();
  server.play({ text: 'Thinking aloud', calls: [add('Never')], end: 'never' });
  await say('Go');
  await waitForText(panel, 'Thinking aloud');
  await waitForText(panel, 'add element');
  await press(panel, 'Stop');
  await waitForText(panel, 'Stopped.');
  await expect.poll(() => server.open.size).toBe(0);
  expect(await labels()).toEqual([]);
});

test('it knows the selection, its delete waits for Approve, and its output is inert', async () => {
  await newBoard();
  const { element } = await execute(panel, ...add('Doomed'));
  await execute(panel, 'select_element', { id: element.id });
  const pixel = `${news.origin}/pixel.png`;
  server.play(
    { calls: [['delete_element', { id: element.id }]] },
    { text: `![chart](${pixel}) <img src="${pixel}"> [here](javascript:void(0))\n\n- Gone` },
  );
  await say('Remove this');
  await press(panel, 'Approve');
  await waitForText(panel, 'Gone');
  expect(server.requests[0]).toMatch(/selection[^\]]*Doomed/);
  expect(await labels()).toEqual([]);
  expect(
    await panel.$eval('.markdown', (box) => [
      box.querySelectorAll('img').length,
      [...box.querySelectorAll('a')].map(({ href }) => href),
    ]),
  ).toEqual([0, [pixel]]);
  expect(imageRequests).toBe(0);
  expect(await axeViolations(panel)).toEqual([]);
});

test('a page’s own tools are offered only under a share, and one that writes asks first', async () => {
  await newBoard();
  await page.goto(shop.origin);
  await ask('Before sharing');
  expect(server.requests[0]).not.toContain('page_buy');

  await shareWith(panel, page);
  const buy = (item) => ({ calls: [['page_buy', { item }]] });
  const asked = ask('Shop', { calls: [['page_list_stock']] }, buy('toaster'), buy('kettle'));
  await waitForText(panel, 'toaster');
  await press(panel, 'Don’t allow');
  await waitForText(panel, 'kettle');
  expect(await page.evaluate(() => window.bought)).toEqual([]);
  await press(panel, 'Allow');
  await asked;
  expect(await page.evaluate(() => window.bought)).toEqual(['kettle']);
  expect(server.requests[0]).not.toContain('page_sideboard');
  expect(server.requests[1]).toContain('kettle');
  expect(server.requests[2]).toContain('DECLINED');
});

test('attaching a page while another site shares the board asks first; then it can be drawn and pinned', async () => {
  await page.goto(news.origin);
  await press(panel, 'Attach page');
  await waitForText(panel, `shared with ${new URL(shop.origin).host}`);
  await press(panel, 'Attach anyway');
  await named(panel, 'Remove the page').wait();
  const pin = ['pin_to_page', { quote: 'Crabs can foretell storms.', note: 'Unverified' }];
  await ask('Draw this article', { calls: [add('Moon pulls sea'), pin] });
  expect(server.requests[0]).toContain('The moon pulls the sea.');
  expect((await execute(panel, 'list_pins')).pins).toMatchObject([{ note: 'Unverified', anchor: 'exact' }]);
});

test('the conversation stays with its board, half a message outlasts the panel, and the key stays out of extension storage', async () => {
  const { board } = await execute(panel, 'get_canvas_summary');
  await newBoard();
  await panel.waitForSelector('.exchange', { hidden: true });
  await execute(panel, 'open_board', { id: board.id });
  await type('Message to the assistant', 'Now add the ');
  await panel.keyboard.type('sun');
  await session.closePanel(panel);
  panel = await session.openPanel(page);
  await press(panel, 'Agent');
  await waitForText(panel, 'Finished: Draw this article');
  server.play({ text: '<think>Let me ponder.</think>\n\n- [x] Sun<br>added' });
  await press(panel, 'Send');
  await waitForText(panel, '☑ Sun\nadded');
  await idle();
  expect(server.requests[0]).toContain('Now add the sun');
  expect(await panel.$eval('.log', ({ innerText }) => innerText)).not.toContain('ponder');
  const stores = await panel.evaluate(async () => [
    { ...localStorage },
    await chrome.storage.local.get(),
    await chrome.storage.sync.get(),
  ]);
  expect(JSON.stringify(stores)).not.toContain(KEY);
  expect(JSON.stringify(stores)).not.toContain('Now add');
  expect(session.errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([]);
});
