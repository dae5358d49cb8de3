import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
  callOn,
  centreOnScreen,
  chord,
  drag,
  elementsOf,
  execute,
  named,
  onScreen,
  pixelsOf,
  press,
  serveSite,
  settled,
  shareWith,
  startSession,
  toolsOn,
  until,
  waitForText,
} from '../support/session';

const OWN_TOOL = `<!doctype html><title>Own tool</title><script>
  document.modelContext.registerTool({ name: 'get_brief', description: 'The page’s own.', execute: () => 'from the page' });
</script>`;
const forbidding = (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/html', 'permissions-policy': 'tools=()' }).end('<h1>No tools</h1>');

const textsOn = async (page) => (await callOn(page, 'list_elements', { limit: 100 })).elements.map(({ text }) => text);
const typeLabel = async (panel, text) => {
  await panel.keyboard.press('Enter');
  await panel.waitForSelector('.text-field:focus');
  await panel.keyboard.type(text);
  await panel.keyboard.press('Escape');
};

describe('a person and a page’s agent, with native WebMCP', () => {
  let session, site, other, page, panel;
  const ids = {};

  beforeAll(async () => {
    [session, site, other] = await Promise.all([
      startSession(),
      serveSite({ '/own': OWN_TOOL }),
      serveSite({ '/forbidding': forbidding }),
    ]);
    page = await session.visit(site.origin);
    panel = await session.openPanel(page);
  });
  afterAll(() => session.close());
  afterEach(() => expect(session.errors).toEqual([]));

  it('offers a site only request_access, and only while the panel is open', async () => {
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    await waitForText(panel, 'Not shared');
    await session.closePanel(panel);
    await expect.poll(() => toolsOn(page)).toEqual([]);
    panel = await session.openPanel(page);
    await expect.poll(() => toolsOn(page)).toHaveLength(1);
    expect(await callOn(page, 'request_access', { reason: '<b>to draw</b>' })).toMatchObject({
      ok: true,
      status: 'pending',
    });
    await waitForText(panel, '<b>to draw</b>');
    await press(panel, 'Not now');
    await expect.poll(() => callOn(page, 'request_access')).toMatchObject({ reason: 'DECLINED' });
    await panel.waitForSelector('.access-request', { hidden: true });
  });

  it('the person draws two boxes and an arrow, and the agent connects a third', async () => {
    for (const [text, y] of [
      ['One', 120],
      ['Two', 260],
    ]) {
      await press(panel, 'Rectangle');
      await drag(panel, [100, y], [220, y + 60]);
      await typeLabel(panel, text);
    }
    await press(panel, 'Arrow');
    await drag(panel, [160, 150], [160, 290]);
    await shareWith(panel, page);
    await waitForText(panel, `Connected: ${new URL(site.origin).host}`);
    const [one, two, arrow] = (await callOn(page, 'list_elements')).elements;
    expect(arrow).toMatchObject({ kind: 'arrow', from: one.id, to: two.id });

    const { element } = await callOn(page, 'add_element', {
      kind: 'rectangle',
      fill: '#00c8ff',
      x: two.x,
      y: two.y + 140,
    });
    expect(await callOn(page, 'connect_elements', { from: two.id, to: element.id })).toMatchObject({ ok: true });
    await panel.waitForSelector('.agent-marks');
    await panel.waitForSelector('.agent-marks', { hidden: true });
    await settled(panel);
    expect((await pixelsOf(await panel.screenshot())).at(...(await centreOnScreen(panel, element)))).toBe('#00c8ff');
    Object.assign(ids, { one: one.id, two: two.id, third: element.id });
  });

  it('registers nothing again for a write that flips no gate', async () => {
    await page.evaluate(() =>
      document.modelContext.addEventListener('toolchange', () => (window.toolChanges = (window.toolChanges ?? 0) + 1)),
    );
    await callOn(page, 'update_element', { id: ids.third, text: 'Three' });
    expect(await page.evaluate(() => window.toolChanges)).toBeUndefined();
    await callOn(page, 'set_brief', { brief: 'One, Two, Three' });
    expect(await toolsOn(page)).toContain('sideboard_review_canvas');
  });

  it('exports a PNG that shows the board, the same by button and by tool', async () => {
    await press(panel, 'Export PNG');
    const file = await session.nextDownload();
    const png = await pixelsOf(file.bytes);
    expect(file.name).toBe('sideboard-untitled-board.png');
    expect(png.at(0, 0)).toBe('#ffffff');
    expect(png.count('#00c8ff')).toBeGreaterThan(0.85 * 320 * 144);
    expect(png.count('#23272f')).toBeGreaterThan(2_000);
    expect(await callOn(page, 'export_png')).toMatchObject({
      filename: file.name,
      width: png.width,
      height: png.height,
    });
    expect(Buffer.compare((await pixelsOf((await session.nextDownload()).bytes)).data, png.data)).toBe(0);
  });

  it('an agent’s write interrupts neither a drag nor typing', async () => {
    const before = (await elementsOf(panel)).find(({ id }) => id === ids.one);
    const [x, y] = await centreOnScreen(panel, before);
    await panel.mouse.move(x, y);
    await panel.mouse.down();
    await panel.mouse.move(x + 30, y, { steps: 2 });
    await callOn(page, 'update_element', { id: ids.one, fill: '#eeeeee' });
    await panel.mouse.move(x + 60, y, { steps: 2 });
    await panel.mouse.up();
    await panel.keyboard.press('Enter');
    await panel.keyboard.type('O');
    await callOn(page, 'update_element', { id: ids.one, stroke: '#333333' });
    await panel.keyboard.type('ne!');
    await panel.keyboard.press('Escape');
    expect((await elementsOf(panel))[0]).toMatchObject({
      x: before.x + 60,
      text: 'One!',
      fill: '#eeeeee',
      stroke: '#333333',
    });
  });

  it('nor a pen stroke, which ends where the pointer does', async () => {
    await press(panel, 'Pen');
    await panel.mouse.move(40, 420);
    await panel.mouse.down();
    await panel.mouse.move(70, 450, { steps: 3 });
    const { element } = await callOn(page, 'add_element', { kind: 'sticky', text: 'Far', x: 5_000, y: 5_000 });
    await callOn(page, 'select_element', { id: element.id });
    await panel.mouse.move(100, 420, { steps: 3 });
    const [left, top] = await onScreen(panel, [0, 0]);
    await panel.mouse.up();
    const stroke = (await elementsOf(panel)).find(({ kind }) => kind === 'freedraw');
    expect([stroke.x + left, stroke.y + top, stroke.width, stroke.height]).toEqual(
      [40, 420, 60, 30].map((value) => expect.closeTo(value, 0)),
    );
    await press(panel, 'Select');
  });

  it.each(['in the panel', 'in the confirm window', 'with the worker stopped'])('a delete waits %s', async (where) => {
    if (where === 'in the confirm window') await session.closePanel(panel);
    const { id } = (await callOn(page, 'add_element', { kind: 'sticky', text: 'Doomed' })).element;
    const isConfirm = (target) => target.url().endsWith('/confirm.html');
    for (const answer of ['Decline', 'Approve']) {
      const deleting = callOn(page, 'delete_element', { id });
      const view = where === 'in the panel' ? panel : await (await session.browser.waitForTarget(isConfirm)).asPage();
      await waitForText(view, 'Delete “Doomed”');
      expect(await textsOn(page)).toContain('Doomed');
      if (where === 'with the worker stopped') await session.stopWorker();
      await press(view, answer);
      expect(await deleting).toMatchObject(answer === 'Approve' ? { ok: true } : { reason: 'DECLINED' });
      expect((await textsOn(page)).includes('Doomed')).toBe(answer === 'Decline');
      await until(() => !session.browser.targets().some(isConfirm), 'the confirm window to close');
    }
  });

  it('undoing the agent’s turn keeps the person’s move and their label on the agent’s box', async () => {
    panel = await session.openPanel(page);
    await press(panel, 'Menu');
    await press(panel, 'New board', 'menuitem');
    await panel.waitForSelector('.empty-board');
    await press(panel, 'Rectangle');
    await drag(panel, [40, 120], [160, 180]);
    await typeLabel(panel, 'Mine');
    await shareWith(panel, page);
    await expect.poll(() => textsOn(page)).toEqual(['Mine']);
    const [mine] = await elementsOf(panel);
    const add = async (text, dy) =>
      (await callOn(page, 'add_element', { kind: 'rectangle', text, x: mine.x, y: mine.y + dy })).element;
    const [kept, dropped] = [await add('Kept', 130), await add('Dropped', 260)];
    await callOn(page, 'connect_elements', { from: mine.id, to: dropped.id });
    await callOn(page, 'update_element', { id: mine.id, fill: '#ff0000' });
    await callOn(page, 'pin_element', { id: kept.id, note: 'A pin' });
    await panel.waitForSelector('.pin-badge');

    const [x, y] = await centreOnScreen(panel, mine);
    await drag(panel, [x, y], [x + 150, y]);
    await panel.mouse.click(...(await centreOnScreen(panel, kept)));
    await typeLabel(panel, 'Relabelled');
    await press(panel, "Undo agent's turn");
    await expect
      .poll(() => elementsOf(panel))
      .toMatchObject([
        { text: 'Mine', x: mine.x + 150, fill: 'none' },
        { id: kept.id, text: 'Relabelled' },
      ]);
    expect((await callOn(page, 'list_pins')).total).toBe(0);
    await press(panel, 'Activity');
    await panel.waitForSelector('.activity .tag');
    expect(new Set(await panel.$$eval('.activity .tag', (tags) => tags.map((tag) => tag.innerText)))).toEqual(
      new Set(['You', 'Agent']),
    );
  });

  it('every acknowledged write and the undo history outlive a killed browser', async () => {
    for (const text of ['Late 1', 'Late 2'])
      expect(await callOn(page, 'add_element', { kind: 'sticky', text })).toMatchObject({ ok: true });
    await session.crashAndRestart();
    page = await session.visit(site.origin);
    await expect.poll(() => toolsOn(page)).toContain('sideboard_list_elements');
    expect(await textsOn(page)).toEqual(['Mine', 'Relabelled', 'Late 1', 'Late 2']);
    panel = await session.openPanel(page);
    await press(panel, 'Undo');
    await expect.poll(() => textsOn(page)).toEqual(['Mine', 'Relabelled', 'Late 1']);
    await chord(panel, 'Control+Shift+z');
    await expect.poll(() => textsOn(page)).toHaveLength(4);
  });

  it('lives beside a page’s own get_brief', async () => {
    await page.goto(`${site.origin}/own`);
    await expect.poll(() => toolsOn(page)).toEqual(expect.arrayContaining(['get_brief', 'sideboard_get_brief']));
    const own = await page.evaluate(async () =>
      document.modelContext.executeTool(
        (await document.modelContext.getTools()).find(({ name }) => name === 'get_brief'),
        {},
      ),
    );
    expect(own).toContain('from the page');
    expect(await callOn(page, 'get_brief')).toEqual({ ok: true, brief: '' });
  });

  it('gives another origin nothing, keeps other boards out of reach, and withdraws on Stop sharing', async () => {
    const hidden = (await execute(panel, 'list_boards')).boards.find(({ current }) => !current);
    expect(await callOn(page, 'open_board', { id: hidden.id })).toMatchObject({ ok: false, reason: 'NOT_FOUND' });
    expect((await callOn(page, 'list_boards')).total).toBe(1);
    await page.goto(other.origin);
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    await page.goto(site.origin);
    await press(panel, 'Stop sharing');
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
  });

  it('says when a site blocks tools', async () => {
    await page.goto(`${other.origin}/forbidding`);
    await waitForText(panel, 'Blocked by this site');
  });
});

describe('with WebMCP off', () => {
  let session, page, panel;

  beforeAll(async () => {
    session = await startSession({ webmcp: false });
    page = await session.visit((await serveSite()).origin);
    panel = await session.openPanel(page);
  });
  afterAll(() => session.close());

  it('the panel and the console hook work', async () => {
    await waitForText(panel, 'WebMCP off');
    const names = () => panel.evaluate(() => window.__sideboardTools.list());
    expect(await names()).not.toContain('move_element');
    await press(panel, 'Ellipse');
    await drag(panel, [60, 140], [200, 220]);
    expect(await names()).toContain('move_element');
    expect(await execute(panel, 'add_element', '{"kind":"sticky","text":"Hook"}')).toMatchObject({ ok: true });
    expect(
      await panel.evaluate(() => window.__sideboardTools.execute('add_element', { kind: 'text', x: NaN })),
    ).toMatchObject({ reason: 'BAD_INPUT', field: 'x' });
    expect((await elementsOf(panel)).map(({ kind }) => kind)).toEqual(['ellipse', 'sticky']);
  });

  it('binds to a page’s own polyfill that arrives late', async () => {
    await press(panel, 'Share with this site');
    await press(panel, 'Share');
    await named(panel, 'Stop sharing').wait();
    await page.evaluate(() => {
      window.tools = new Map();
      navigator.modelContext = {
        registerTool: (tool) => void window.tools.set(tool.name, tool),
        unregisterTool: (name) => window.tools.delete(name),
      };
    });
    await waitForText(panel, 'Connected');
    expect(
      await page.evaluate(() => window.tools.get('sideboard_list_elements').execute({ query: 'hook' })),
    ).toMatchObject({ ok: true, total: 1 });
    await press(panel, 'Stop sharing');
    await page.waitForFunction(() => window.tools.size === 0, { polling: 20 });
    expect(session.errors).toEqual([]);
  });
});
