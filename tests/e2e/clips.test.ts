import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import {
  axeViolations,
  callOn,
  drag,
  elementsOf,
  execute,
  pixelsOf,
  press,
  serveSite,
  settled,
  shareWith,
  startSession,
  waitForText,
} from '../support/session';
import {
  article,
  boxOfText,
  chooseFromMenu,
  html,
  pickerOn,
  redPng,
  selectText,
  serving,
  showNotes,
  useShortcut,
  writeNote,
} from './notes-site';

let session, site, other, page, panel;

const PAGE = html(`${article()}<p><a href="/tides">Tide tables</a></p><img alt="Red buoy" src="/buoy.png">
  <div style="height:3000px"></div><p id="far">The lighthouse stands far out on the point.</p><div style="height:3000px"></div>`);

const clipsOnBoard = async (count) => {
  await expect.poll(async () => (await elementsOf(panel)).filter(({ kind }) => kind === 'clip')).toHaveLength(count);
  return (await elementsOf(panel)).filter(({ kind }) => kind === 'clip');
};
const pixelsOfResult = ({ data_url }) => pixelsOf(Buffer.from(data_url.split(',')[1], 'base64'));
const exported = async () => pixelsOfResult(await execute(panel, 'export_png', { deliver: 'data' }));

/** Starts a real drag on the page, and drops what it carries on the board. */
async function dragToBoard([x, y], at) {
  const [source, target] = [await page.createCDPSession(), await panel.createCDPSession()];
  await source.send('Input.setInterceptDrags', { enabled: true });
  const dragged = new Promise((resolve) => source.once('Input.dragIntercepted', resolve));
  const mouse = (type, by, fields) =>
    source.send('Input.dispatchMouseEvent', { type, x: x + by, y, button: 'left', ...fields });
  await mouse('mouseMoved', 0, { button: 'none' });
  await mouse('mousePressed', 0, { clickCount: 1 });
  // Selected text starts to drag only if the button was held for a moment, so the move is dated a second later.
  await mouse('mouseMoved', 12, { buttons: 1, timestamp: Date.now() / 1000 + 1 });
  const { data } = await dragged;
  await source.send('Input.dispatchDragEvent', { type: 'dragCancel', x, y, data });
  await mouse('mouseReleased', 12, { clickCount: 1 });
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await target.send('Input.dispatchDragEvent', { type, x: at[0], y: at[1], data });
  await Promise.all([source.detach(), target.detach()]);
}

async function centreOf(selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

beforeAll(async () => {
  session = await startSession();
  site = await serveSite({
    '/': PAGE,
    '/tides': html('<h1>Tides</h1>', 'Tides'),
    '/buoy.png': serving(redPng(), { 'content-type': 'image/png' }),
  });
  other = await serveSite();
  page = await session.visit(site.origin);
  panel = await session.openPanel(page);
});

beforeEach(async () => {
  await page.bringToFront();
  await page.goto(site.origin);
  await execute(panel, 'open_board', { title: 'Research' });
  await showNotes(panel);
});

afterAll(async () => {
  await session.close();
  for (const each of [site, other]) each.close();
  expect(session.errors).toEqual([]);
});

describe('clips', () => {
  it('takes a dragged link, image and selection, each with its source', async () => {
    await dragToBoard(await centreOf('a'), [180, 200]);
    await clipsOnBoard(1);
    await dragToBoard(await centreOf('img'), [180, 300]);
    await clipsOnBoard(2);
    await selectText(page, '.middle', 'the north pier every twenty minutes');
    const { x, y } = await boxOfText(page, '.middle', 'north');
    await dragToBoard([x, y + 8], [180, 400]);
    const source = { url: `${site.origin}/`, title: 'Harbour guide' };
    expect(await clipsOnBoard(3)).toMatchObject([
      { text: expect.stringContaining('Tide tables'), link: `${site.origin}/tides`, source },
      { text: 'Red buoy', source },
      { text: 'the north pier every twenty minutes', source },
    ]);
    expect((await exported()).count('#ff0000')).toBeGreaterThan(1_000);
  });

  it('keeps text that was dragged out of another site’s frame from the site around it', async () => {
    await page.goto(`${other.origin}/`);
    await page.evaluate((src) => {
      document.body.innerHTML = `<iframe src="${src}" style="position:fixed;inset:0;width:100%;height:100%;border:0">`;
    }, `${site.origin}/`);
    const frame = await page.waitForFrame(`${site.origin}/`);
    const { x, y } = await boxOfText(frame, '.middle', 'north');
    await page.mouse.click(x + 4, y + 8, { count: 3 });
    await dragToBoard([x + 4, y + 8], [180, 200]);
    const [clip] = await clipsOnBoard(1);
    expect(clip.text).toContain('north pier');
    expect(clip.source).toBeFalsy();
    await shareWith(panel, page);
    expect((await callOn(page, 'read_board')).elements).toMatchObject([{ kind: 'clip', text: '' }]);
  });

  it('makes a clip of a picture from another window, and a plain image of one from the disk', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'sideboard-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const files = [join(folder, 'buoy.png')];
    writeFileSync(files[0], redPng());
    const devtools = await panel.createCDPSession();
    const fromPage = [{ mimeType: 'text/html', data: `<img src="${other.origin}/private.png">` }];
    for (const [i, items] of [fromPage, []].entries()) {
      const data = { items, files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', { type, x: 180, y: 200, data });
      await expect.poll(() => elementsOf(panel)).toHaveLength(i + 1);
    }
    const [clip, image] = await elementsOf(panel);
    expect([clip.kind, clip.source, image.kind]).toEqual(['clip', undefined, 'image']);
  });

  it('takes what is selected in a form field, but never a password', async () => {
    await page.evaluate(
      () => (document.body.innerHTML = '<textarea>Draft reply</textarea><input type="password" value="hunter2">'),
    );
    await page.click('textarea', { count: 3 });
    await useShortcut(session, 'clip');
    expect(await clipsOnBoard(1)).toMatchObject([{ text: 'Draft reply', source: { url: `${site.origin}/` } }]);
    await page.click('input', { count: 3 });
    await useShortcut(session, 'clip');
    await pickerOn(page);
    await page.keyboard.press('Escape');
  });

  it('opens the page at the spot with one click', async () => {
    await page.$eval('#far', (element) => element.scrollIntoView());
    await selectText(page, '#far', 'lighthouse stands');
    await chooseFromMenu(session, { menuItemId: 'clip-text', frameId: 0 });
    await clipsOnBoard(1);
    await page.goto(other.origin);
    await settled(panel);
    await press(panel, 'Open source: Harbour guide');
    const opened = await (await session.browser.waitForTarget((target) => target.url() === `${site.origin}/`)).page();
    await expect.poll(async () => (await opened.waitForSelector('#far')).isIntersectingViewport()).toBe(true);
    await opened.close();
  });

  it('clips a region, and blacks out part of it for good', async () => {
    const image = await (await page.$('img')).boundingBox();
    await press(panel, 'Clip a region of the page');
    await pickerOn(page);
    await drag(page, [image.x + 10, image.y + 10], [image.x + 190, image.y + 90]);
    await clipsOnBoard(1);
    const stored = async () => {
      const bytes = await panel.evaluate(async () => {
        const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const files = await done(
          (await done(indexedDB.open('sideboard'))).transaction('files').objectStore('files').getAll(),
        );
        return Promise.all(
          files
            .filter(({ width }) => width === 180)
            .map(async ({ original }) => [...new Uint8Array(await original.arrayBuffer())]),
        );
      });
      expect(bytes).toHaveLength(1);
      return pixelsOf(bytes[0]);
    };
    expect((await stored()).count('#ff0000')).toBe(180 * 80);

    await press(panel, 'Style');
    await press(panel, 'Black out…');
    await panel.waitForFunction(() => document.querySelector('.black-out img')?.naturalWidth);
    const { x, y, width, height } = await (await panel.$('.black-out')).boundingBox();
    await drag(panel, [x + width / 2, y + height / 2], [x + width + 9, y + height + 9]);
    expect(await axeViolations(panel)).toEqual([]);
    await press(panel, 'Black out for good');
    await panel.waitForSelector('dialog', { hidden: true });
    await expect.poll(async () => (await pixelsOf(await panel.screenshot())).count('#000000')).toBeGreaterThan(1_000);

    await press(panel, 'Undo');
    await clipsOnBoard(0);
    await press(panel, 'Redo');
    const [clip] = await clipsOnBoard(1);
    const after = await stored();
    expect([after.at(40, 20), after.at(140, 60)]).toEqual(['#ff0000', '#000000']);

    await execute(panel, 'select_element', { id: clip.id });
    await press(panel, 'Draw over');
    await settled(panel);
    const canvas = await (await panel.$('.board-canvas')).boundingBox();
    await drag(
      panel,
      [canvas.width / 2 - 30, canvas.y + canvas.height / 2],
      [canvas.width / 2 + 30, canvas.y + canvas.height / 2 - 20],
    );
    await expect.poll(async () => (await elementsOf(panel)).map(({ kind }) => kind)).toEqual(['clip', 'freedraw']);
  });

  it('records a journey as numbered, connected steps', async () => {
    await useShortcut(session, 'journey-step');
    await clipsOnBoard(1);
    await page.goto(`${site.origin}/tides`);
    await useShortcut(session, 'journey-step');
    const [first, second] = await clipsOnBoard(2);
    expect([first.text, second.text]).toEqual(['1. Harbour guide', '2. Tides']);
    expect((await elementsOf(panel)).filter(({ kind }) => kind === 'arrow')).toMatchObject([
      { from: first.id, to: second.id },
    ]);
    await waitForText(panel, 'Journey: 2 steps');
    await press(panel, 'Finish');
    await press(panel, 'Add this page to the journey');
    expect((await clipsOnBoard(3))[2].text).toBe('1. Tides');
  });

  it('suggests a board with clips from this site, and switches only when asked', async () => {
    await page.goto(other.origin);
    await waitForText(panel, 'No notes on this page');
    await execute(panel, 'open_board', { title: 'Elsewhere' });
    await press(panel, 'Pin a note to this page');
    await writeNote(panel, 'Worth a box');
    await press(panel, 'Put note on the board');
    expect(await clipsOnBoard(1)).toMatchObject([{ text: 'Worth a box', source: { url: `${other.origin}/` } }]);
    await execute(panel, 'open_board', { title: 'Blank' });
    await waitForText(panel, 'Clips from this site are on');
    expect((await execute(panel, 'get_canvas_summary')).board.title).toBe('Blank');
    await press(panel, 'Elsewhere');
    await clipsOnBoard(1);
  });

  it('shows a shared site only a blank where a clip is from another site', async () => {
    await chooseFromMenu(session, { menuItemId: 'clip-image', frameId: 0, srcUrl: `${site.origin}/buoy.png` });
    await clipsOnBoard(1);
    await page.goto(other.origin);
    await waitForText(panel, 'Worth a box');
    await shareWith(panel, page);
    const read = await callOn(page, 'read_board', { limit: 10 });
    expect(read.elements).toMatchObject([{ kind: 'clip', text: '' }]);
    expect(JSON.stringify(read)).not.toMatch(/buoy|Harbour|localhost/);
    expect((await pixelsOfResult(await callOn(page, 'export_png', { deliver: 'data' }))).count('#ff0000')).toBe(0);
    expect((await exported()).count('#ff0000')).toBeGreaterThan(1_000);
  });
});
