import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import {
  drag,
  elementsOf,
  execute,
  named,
  onScreen,
  press,
  settled,
  startSession,
  until,
  waitForText,
} from '../support/session';

const HEIGHT = 640;
let session, panel, box;

beforeAll(async () => {
  session = await startSession();
  panel = await session.openTab({ width: 320, height: HEIGHT });
});
afterAll(() => session.close());
afterEach(() => expect(session.errors).toEqual([]));

const boxOf = (selector) => panel.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

it('has one "Find the gap" on an empty board, with the Brief tab open or closed', async () => {
  const count = async () => (await panel.$$('::-p-aria([name="Find the gap"][role="button"])')).length;
  await named(panel, 'Find the gap').wait();
  await press(panel, 'Brief');
  await waitForText(panel, 'Prompts for an agent');
  expect(await count()).toBe(1);
  await press(panel, 'Brief');
  await panel.waitForSelector('.sheet-body', { hidden: true });
  expect(await count()).toBe(1);
});

it('skips from the first control to the canvas', async () => {
  await panel.focus('.skip');
  expect((await boxOf('.skip')).top).toBeGreaterThanOrEqual(0);
  await panel.keyboard.press('Enter');
  await panel.waitForSelector('.surface:focus');
});

it('keeps a whole board in view above the sheet, and gives the view back', async () => {
  box = (await execute(panel, 'add_element', { kind: 'rectangle', x: 0, y: 0, width: 200, height: 300 })).element;
  await press(panel, '100%, zoom to fit');
  await settled(panel);
  const corner = () => onScreen(panel, [200, 300]);
  const before = await corner();
  await press(panel, 'Activity');
  await panel.waitForSelector('.activity li');
  await until(async () => (await corner())[1] < (await boxOf('.tool-bar')).top, 'the board to clear the toolbar');
  await press(panel, 'Activity');
  await until(async () => (await corner()).join() === before.join(), 'the view to return');
});

it('shows a toast over the canvas, clear of the sheet and the toolbar', async () => {
  await press(panel, 'Style');
  await press(panel, 'Export PNG');
  await waitForText(panel, 'Exported');
  const toast = await boxOf('.toast');
  expect(toast.top).toBeGreaterThan((await boxOf('.stage')).top);
  expect(toast.bottom).toBeLessThan((await boxOf('.tool-bar')).top);
});

it('keeps the canvas and the tabs on screen under a tall sheet and a long proposal', async () => {
  await execute(panel, 'select_element', { id: box.id });
  await waitForText(panel, 'Layer 1 of 1');
  await press(panel, 'Taller sheet');
  const changes = Array.from({ length: 9 }, (_, i) => ({ op: 'add', kind: 'sticky', text: `Note ${i}` }));
  await execute(panel, 'propose_changes', { summary: 'Nine notes', changes });
  await press(panel, '9 changes');
  await panel.waitForSelector('.proposal-items');
  await panel.waitForSelector('.selection-bar', { hidden: true });
  await panel.waitForSelector('.stage-overlay > .top', { hidden: true });
  expect((await boxOf('.stage')).height).toBeGreaterThan(120);
  expect((await boxOf('.sheet-tabs')).bottom).toBeLessThanOrEqual(HEIGHT);
});

it('loses no input that comes between the first frame and the code that edits', async () => {
  await execute(panel, 'open_board');
  const early = await session.browser.newPage({ type: 'window' });
  await early.setViewport({ width: 320, height: HEIGHT });
  let letLoad;
  const loading = new Promise((resolve) => (letLoad = resolve));
  await early.setRequestInterception(true);
  early.on('request', (request) =>
    request.url().includes('CanvasEditing') ? loading.then(() => request.continue()) : request.continue(),
  );
  await early.goto(session.url('sidepanel.html'), { waitUntil: 'domcontentloaded' });
  await early.waitForFunction(() => performance.getEntriesByName('board-painted').length > 0);
  await early.keyboard.press('o');
  await drag(early, [60, 100], [180, 160]);
  expect(await elementsOf(early)).toEqual([]);
  letLoad();
  await expect.poll(() => elementsOf(early)).toMatchObject([{ kind: 'ellipse', width: 120, height: 60 }]);
  await early.close();
});

it('fits the board to a panel that gets its size only after it has loaded', async () => {
  const host = await session.openTab({ width: 400, height: HEIGHT });
  const { board } = await execute(host, 'open_board');
  await execute(host, 'add_element', { kind: 'rectangle', x: 0, y: 0, width: 600, height: 400 });
  const iframe = await host.evaluateHandle(async (id) => {
    const frame = Object.assign(document.createElement('iframe'), { src: `?board=${id}` });
    frame.style.cssText = 'position: fixed; inset: 0; width: 0; height: 0; border: 0';
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    return frame;
  }, board.id);
  const inner = await iframe.contentFrame();
  await inner.waitForFunction(() => document.fonts.size > 0, { polling: 10 });
  await execute(host, 'export_png', { deliver: 'data' });
  await iframe.evaluate(({ style }) => Object.assign(style, { width: '360px', height: '600px' }));
  await inner.waitForSelector('[data-settled]');
  const [[left], [right]] = [await onScreen(inner, [0, 0]), await onScreen(inner, [600, 0])];
  expect(right - left).toBeGreaterThan(300);
  expect(right).toBeLessThan(360);
  await host.close();
});
