import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { LIMITS } from '@/lib/limits';
import {
  axeViolations,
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
  startSession,
  useTheme,
  waitForText,
} from '../support/session';

let session, page, panel, devtools;

async function openPanel() {
  panel = await session.openPanel(page);
  devtools = await panel.createCDPSession();
}

beforeAll(async () => {
  session = await startSession();
  page = await session.visit((await serveSite()).origin);
  await openPanel();
});
beforeEach(async () => {
  await execute(panel, 'open_board');
  await panel.waitForSelector('.empty-board');
  await panel.focus('.surface');
});
afterEach(() => expect(session.errors.splice(0)).toEqual([]));
afterAll(() => session.close());

const keys = async (...chords) => {
  for (const each of chords) await chord(panel, each);
};
const draw = async (key, from, to) => {
  await keys(key);
  await drag(panel, from, to);
  return (await elementsOf(panel)).at(-1);
};
const type = async (text) => {
  await panel.waitForSelector('.text-field:focus');
  await panel.keyboard.type(text);
  await keys('Escape');
};
const texts = async (view = panel) => (await elementsOf(view)).map(({ text }) => text);
const shot = async (view = panel) => (await settled(view), pixelsOf(await view.screenshot()));
const zoom = async () => ((await onScreen(panel, [100, 0]))[0] - (await onScreen(panel, [0, 0]))[0]) / 100;
const toggleSheet = async (name, text) => {
  await panel.locator(`.sheet-tabs ::-p-text(${name})`).click();
  await (text ? waitForText(panel, text) : panel.waitForSelector('.sheet-body', { hidden: true }));
};
const touch = (kind, ...points) =>
  devtools.send('Input.dispatchTouchEvent', { type: kind, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
const storedFiles = () =>
  panel.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('sideboard'));
    const rows = await done(database.transaction('files').objectStore('files').getAll());
    database.close();
    return rows.map(({ original, raster }) => ({ bytes: original.size, raster: !!raster }));
  });

function scratchFile(name, content) {
  writeFileSync(join(session.scratch, name), content);
  return join(session.scratch, name);
}

async function dropFile(path) {
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const kind of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type: kind, x: 180, y: 300, data });
}

it('a pen draws wider where it presses harder, a highlighter lets ink through, and the eraser rubs out', async () => {
  await keys('p');
  const pen = (kind, x, force) =>
    devtools.send('Input.dispatchMouseEvent', {
      type: kind,
      x,
      y: 200,
      force,
      pointerType: 'pen',
      button: 'left',
      buttons: 1,
      clickCount: 1,
    });
  await pen('mousePressed', 40, 0.05);
  for (let x = 50; x <= 320; x += 10) await pen('mouseMoved', x, x < 180 ? 0.05 : 1);
  await pen('mouseReleased', 320, 1);
  await keys('m');
  await drag(panel, [280, 150], [280, 250]);
  const picture = await shot();
  const thickness = (x) =>
    Array.from({ length: 20 }, (_, i) => picture.at(x, 190 + i)).filter((colour) => colour < '#a0').length;
  expect(thickness(240)).toBeGreaterThanOrEqual(thickness(100) + 3);
  expect(picture.at(280, 170)).toMatch(/^#f[cd]e.a.$/);
  expect(picture.at(280, 200) < '#a0').toBe(true);
  await keys('e');
  await drag(panel, [100, 170], [100, 230]);
  expect(await elementsOf(panel)).toMatchObject([{ kind: 'freedraw', opacity: 0.4 }]);
});

it('styles, resizes, turns, groups, restacks, locks and deletes with mouse and keys, and undoes', async () => {
  const first = await draw('r', [60, 120], [160, 180]);
  await toggleSheet('Style', 'Stroke');
  for (const name of ['Fill: Green', 'Hand-drawn', 'Dashed']) await press(panel, name);
  await toggleSheet('Style');
  await drag(panel, [164, 184], [204, 204]);
  await drag(panel, [222, 98], [130 + 62, 160 + 92]);
  expect((await elementsOf(panel))[0]).toMatchObject({
    fill: '#e1f3e7',
    look: 'sketch',
    dash: 'dashed',
    width: 140,
    height: 80,
    angle: 90,
  });

  await panel.focus('.surface');
  await keys('Control+d', 'Shift+ArrowDown', 'ArrowDown', 'Control+Shift+BracketLeft');
  expect(await elementsOf(panel)).toMatchObject([{ y: first.y + 35 }, { id: first.id }]);
  await keys('Control+a', 'Control+g', 'Control+Shift+l', 'Delete');
  expect(await elementsOf(panel)).toMatchObject([0, 1].map(() => ({ locked: true, groups: [expect.any(String)] })));
  await keys('Control+Shift+l', 'Delete');
  expect(await elementsOf(panel)).toEqual([]);
  await keys('Control+z');
  await expect.poll(() => elementsOf(panel)).toHaveLength(2);
});

it('snaps with a guide, aligns, distributes, keeps to the grid, and a frame carries what it holds', async () => {
  const places = async () => (await elementsOf(panel)).filter(({ kind }) => kind !== 'frame').map(({ x, y }) => [x, y]);
  for (const [x, y] of [
    [40, 120],
    [120, 220],
    [260, 320],
  ])
    await draw('r', [x, y], [x + 40, y + 40]);
  const [[left, top]] = await places();
  await panel.mouse.move(140, 240);
  await panel.mouse.down();
  await panel.mouse.move(140, 143, { steps: 3 });
  await panel.waitForFunction(() => document.querySelector('.guide')?.getBoundingClientRect().width > 40);
  await panel.mouse.up();
  expect((await places())[1]).toEqual([left + 80, top]);
  await keys('Control+a', 'Control+Shift+ArrowUp', 'Alt+h');
  expect(await places()).toEqual([0, 110, 220].map((x) => [left + x, top]));

  await keys('Control+Quote');
  await waitForText(panel, 'Grid: on');
  const frame = await draw('f', [23, 83], [337, 217]);
  await drag(panel, [frame.width / 4 + 20, (await onScreen(panel, [0, frame.y]))[1] + 8], [frame.width / 4 + 20, 300]);
  await keys('Control+Quote');
  const moved = (await elementsOf(panel)).find(({ id }) => id === frame.id);
  expect(moved.y).toBeGreaterThan(frame.y + 150);
  expect([moved.y % 20, moved.width % 20]).toEqual([0, 0]);
  expect(await places()).toEqual([0, 110, 220].map((x) => [left + x, top + moved.y - frame.y]));
});

it('builds a flow by keyboard alone, then reverses and relabels an arrow through the outline', async () => {
  await keys('r', 'Enter', 'Enter');
  await type('Start');
  await keys('Control+ArrowDown');
  await type('Next');
  const [start, next, arrow] = await elementsOf(panel);
  expect(arrow).toMatchObject({ from: start.id, to: next.id });
  await panel.focus('[aria-label="Board outline"]');
  await keys('End', 'Shift+R', 'Enter');
  await type('back');
  expect(await panel.$$eval('[role=option]', (rows) => rows.map((row) => row.textContent.trim()))).toEqual([
    'Rectangle: Start',
    'Rectangle: Next',
    'Arrow from “Next” to “Start”: back',
  ]);
});

const times = (count, key) => Array(count).fill(key);
/** Tabs the keyboard's pointer on until it says that it is on this. */
async function jumpTo(name) {
  for (let stops = 0; stops < 30; stops++) {
    await keys('Tab');
    if ((await panel.$eval('.key-pointer-hint strong', (label) => label.textContent)) === name) return;
  }
  throw new Error(`Tab never came to “${name}”`);
}

it('draws, highlights, erases and clicks out a line with keys alone', async () => {
  await keys('p', 'Enter');
  await waitForText(panel, 'Keyboard pointer');
  await keys('Space', ...times(3, 'ArrowRight'));
  await panel.mouse.move(20, 400);
  await panel.keyboard.down('ArrowDown');
  await keys('ArrowRight');
  await panel.keyboard.up('ArrowDown');
  await keys('Space', 'm', 'Space', 'Shift+ArrowDown', 'Alt+ArrowDown', 'Space');
  await keys('l', 'Enter', 'Shift+ArrowLeft', 'Enter', 'ArrowDown', 'Enter', 'Enter');
  const [stroke, marker, line] = await elementsOf(panel);
  expect([stroke, marker, line]).toMatchObject([
    { kind: 'freedraw', width: 48, height: 24 },
    { kind: 'freedraw', opacity: 0.4, height: 61 },
    { kind: 'line', width: 60, height: 12 },
  ]);
  expect(await axeViolations(panel)).toEqual([]);
  await keys('p', 'Space', 'ArrowLeft', 'Escape', 'e');
  await jumpTo('On line');
  await keys('Enter');
  expect(await elementsOf(panel)).toEqual([stroke, marker]);

  const before = await onScreen(panel, [0, 0]);
  await keys(...times(5, 'Shift+ArrowRight'));
  expect((await onScreen(panel, [0, 0]))[0]).toBeLessThan(before[0]);
  await keys('Escape', 'Tab');
  await panel.waitForSelector('.key-pointer', { hidden: true });
  expect(await panel.$('.surface:focus')).toBeNull();
});

it('resizes, turns, bends and re-attaches with keys alone', async () => {
  const shapes = [];
  for (const [text, from] of [
    ['A', [40, 110]],
    ['B', [220, 110]],
    ['C', [220, 380]],
  ]) {
    shapes.push(await draw('r', from, [from[0] + 80, from[1] + 60]));
    await keys('Enter');
    await type(text);
  }
  await keys('Escape', 'k', 'a');
  await jumpTo('On “A”');
  await keys('Enter');
  await jumpTo('Attach to “B”');
  await keys('Enter');
  await jumpTo('Point 2');
  await keys('Space');
  await jumpTo('Attach to “C”');
  await keys('Space');
  const arrow = (await elementsOf(panel)).at(-1);
  expect(arrow).toMatchObject({ from: shapes[0].id, to: shapes[2].id });
  await jumpTo('Add a bend');
  await keys('Space', ...times(2, 'Shift+ArrowLeft'), 'Space');
  await jumpTo('Point 3');

  await jumpTo('On “B”');
  await keys('Enter');
  await jumpTo('Resize: bottom');
  await keys('Space', 'Shift+ArrowDown', 'Space');
  await jumpTo('Rotate');
  await keys('Space', ...times(2, 'Shift+ArrowDown'), 'Space');
  const turned = (await elementsOf(panel))[1];
  expect(turned).toMatchObject({ width: 80, height: 120 });
  expect(turned.angle).toBeGreaterThan(60);
});

it('knows Excalidraw’s keys for styles, text size, flipping and paging, and duplicates while typing', async () => {
  const first = await draw('r', [40, 120], [140, 180]);
  await keys('g');
  await panel.waitForSelector('[aria-label^="Fill"]:focus');
  await press(panel, 'Fill: Green');
  await toggleSheet('Style');
  await keys('Control+Shift+Period', 'Control+Alt+c');
  const { element } = await execute(panel, 'add_element', {
    kind: 'ellipse',
    x: first.x + 160,
    y: first.y,
    width: 100,
    height: 60,
    fill: '#ffffff',
  });
  await keys('Control+a', 'Control+Alt+v', 'Shift+H');
  expect(await elementsOf(panel)).toMatchObject([{ x: element.x }, { x: first.x, fill: '#e1f3e7', font_size: 17.6 }]);
  await panel.focus('.surface');
  await keys('Escape', 'Alt+ArrowLeft', 'Enter');
  await panel.waitForSelector('.text-field:focus');
  await panel.keyboard.type('Twin');
  await keys('Control+d');
  expect((await texts()).filter((text) => text === 'Twin')).toHaveLength(2);
  await keys('Control+a', 'Control+Alt+g');
  expect((await elementsOf(panel)).filter(({ frame }) => frame)).toHaveLength(3);
  await keys('PageDown');
  await named(panel, 'Back to content').wait();
});

it('zooms to fit what an agent proposes, too', async () => {
  await draw('r', [40, 120], [140, 180]);
  await execute(panel, 'propose_changes', {
    summary: 'Far off',
    changes: [{ op: 'add', kind: 'sticky', text: 'Ghost', x: 2000, y: 0 }],
  });
  await named(panel, 'Approve').wait();
  await expect.poll(async () => (await onScreen(panel, [2100, 0]))[0]).toBeLessThan(360);
  await keys('Shift+Digit1');
  expect((await onScreen(panel, [0, 0]))[0]).toBeGreaterThan(0);
  expect((await onScreen(panel, [2100, 0]))[0]).toBeLessThan(360);
  await execute(panel, 'withdraw_proposal');
  await panel.waitForSelector('.tray', { hidden: true });
});

it('pulls the next shape from an edge, and copies both to another board', async () => {
  await draw('o', [100, 120], [220, 180]);
  await drag(panel, [160, 202], [160, 360]);
  await type('Pulled');
  await keys('Control+a', 'Control+c');
  await execute(panel, 'open_board');
  await panel.waitForSelector('.empty-board');
  await keys('Control+v');
  await expect.poll(() => elementsOf(panel)).toHaveLength(3);
  const [from, to, arrow] = await elementsOf(panel);
  expect([to.text, arrow.from, arrow.to]).toEqual(['Pulled', from.id, to.id]);
});

it('lets an input method finish its word while the shape grows', async () => {
  await draw('r', [100, 120], [180, 160]);
  await keys('Enter');
  await panel.waitForSelector('.text-field:focus');
  for (const text of ['に', 'にほんごのながいぶんしょう'])
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Escape', windowsVirtualKeyCode: 229 });
  await devtools.send('Input.insertText', { text: '日本語の長い文章です' });
  await keys('Escape');
  const [box] = await elementsOf(panel);
  expect(box.text).toBe('日本語の長い文章です');
  expect(box.height).toBeGreaterThan(60);
});

it.each([
  'Plain words that wrap over several lines of text',
  'مرحبا بالعالم abc 123 هذا نص طويل',
  '中文和 emoji 😀 混排，换行也一样。再来一句',
])('sets “%s” in the field where the canvas does', async (text) => {
  const { element } = await execute(panel, 'add_element', {
    kind: 'sticky',
    text,
    x: 0,
    y: 60,
    fill: '#ffffff',
    stroke: 'none',
  });
  await panel.waitForSelector('.agent-marks', { hidden: true });
  const [left, top] = await onScreen(panel, [element.x, element.y]);
  /** The leftmost and rightmost ink on each line. */
  const inkOf = (picture) =>
    [0, 1, 2].flatMap((line) => {
      const columns = Array.from({ length: 140 }, (_, i) => left + 10 + i);
      const inked = columns.filter((x) =>
        Array.from({ length: 12 }, (_, i) => picture.at(x, top + 17 + 20 * line + i)).some((colour) => colour < '#90'),
      );
      return inked.length ? [inked[0], inked.at(-1)] : [0, 0];
    });
  const painted = inkOf(await shot());
  await panel.mouse.click(left + 80, top + 120, { count: 2 });
  await panel.waitForSelector('.text-field:focus');
  await keys('ArrowRight');
  const typed = inkOf(await shot());
  await keys('Escape');
  expect(painted[0]).toBeGreaterThan(0);
  expect(
    typed.map((x, i) => Math.abs(x - painted[i]) <= 3),
    `${typed} against ${painted}`,
  ).not.toContain(false);
});

it('keeps what is being typed when the panel closes', async () => {
  await panel.mouse.click(80, 150, { count: 2 });
  await panel.waitForSelector('.text-field:focus');
  await panel.keyboard.type('Not finished y');
  await session.closePanel(panel);
  await openPanel();
  expect(await texts()).toEqual(['Not finished y']);
});

it('moves around by wheel, space-drag, touch and pinch, and finds the way back', async () => {
  const box = await draw('r', [100, 200], [200, 260]);
  const place = () => onScreen(panel, [box.x, box.y]);
  await panel.mouse.wheel({ deltaY: 50 });
  await expect.poll(place).toEqual([100, 150]);
  await panel.keyboard.down('Space');
  await drag(panel, [150, 180], [170, 210]);
  await panel.keyboard.up('Space');
  expect(await place()).toEqual([120, 180]);
  await touch('touchStart', [60, 450]);
  await touch('touchMove', [60, 500]);
  await touch('touchEnd');
  await expect.poll(place).toEqual([120, 230]);
  await touch('touchStart', [100, 450], [200, 450]);
  await touch('touchMove', [50, 450], [250, 450]);
  await touch('touchEnd');
  await expect.poll(zoom).toBeCloseTo(2);
  await panel.keyboard.down('Control');
  await panel.mouse.wheel({ deltaY: 20 });
  await panel.keyboard.up('Control');
  await expect.poll(zoom).toBeLessThan(1.9);
  await panel.mouse.wheel({ deltaY: 5000 });
  await press(panel, 'Back to content');
  expect((await centreOnScreen(panel, box))[0]).toBeCloseTo(180);
  await keys('Control+a', 'Shift+Digit2');
  expect(await zoom()).toBeCloseTo(2);
  expect((await elementsOf(panel))[0]).toEqual(box);
});

it('steps through frames as slides', async () => {
  const frames = [];
  for (const x of [0, 2000])
    frames.push((await execute(panel, 'add_element', { kind: 'frame', text: `At ${x}`, x, y: 0 })).element);
  await keys('Shift+F');
  await waitForText(panel, '1 / 2 · At 0');
  await keys('ArrowRight');
  await waitForText(panel, '2 / 2 · At 2000');
  expect((await centreOnScreen(panel, frames[1]))[0]).toBeCloseTo(180);
  await keys('Escape');
  await named(panel, 'Rectangle').wait();
});

it('stores an image’s own bytes once, and shows a tall capture sharp when zoomed in', async () => {
  const canvas = createCanvas(400, 8000);
  const context = canvas.getContext('2d');
  for (let x = 0; x < 400; x += 4)
    Object.assign(context, { fillStyle: x % 8 ? '#ff0000' : '#0000ff' }).fillRect(x, 0, 4, 8000);
  const png = canvas.toBuffer('image/png');
  const path = scratchFile('tall.png', png);
  await dropFile(path);
  await expect.poll(() => elementsOf(panel)).toHaveLength(1);
  const [chooser] = await Promise.all([panel.waitForFileChooser(), keys('9')]);
  await chooser.accept([path]);
  await expect.poll(() => elementsOf(panel)).toHaveLength(2);
  expect(await storedFiles()).toEqual([{ bytes: png.length, raster: false }]);
  expect((await elementsOf(panel))[0].width).toBeGreaterThan(150);
  await keys('Escape', ...Array(13).fill('Control+Equal'));
  await expect.poll(async () => (await shot()).count('#ff0000')).toBeGreaterThan(50_000);
});

it('mirrors an image’s pixels with each flip, and undo brings them back', async () => {
  const canvas = createCanvas(100, 100);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#ff0000' }).fillRect(0, 0, 50, 50);
  await dropFile(scratchFile('corner.png', canvas.toBuffer('image/png')));
  await expect.poll(() => elementsOf(panel)).toHaveLength(1);
  const redCorner = async () => {
    const { at } = await shot();
    return [at(155, 275), at(205, 275), at(155, 325), at(205, 325)].indexOf('#ff0000');
  };
  await keys('Shift+H', 'Shift+V');
  await expect.poll(redCorner).toBe(3);
  await keys('Control+z');
  await expect.poll(redCorner).toBe(1);
});

it('takes an SVG without running or fetching anything, and refuses a damaged image', async () => {
  const requests = [];
  const site = await serveSite({ '/beacon': (request, response) => (requests.push(request.url), response.end()) });
  const beacon = `${site.origin}/beacon`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><script>fetch("${beacon}")</script><image href="${beacon}"/><rect width="90" height="60" fill="#00aa55"/></svg>`;
  await dropFile(scratchFile('drawing.svg', svg));
  await expect.poll(async () => (await shot()).count('#00aa55')).toBeGreaterThan(4_000);
  const { data_url: exported } = await execute(panel, 'export_png', { deliver: 'data', scale: 1 });
  expect((await pixelsOf(Buffer.from(exported.split(',')[1], 'base64'))).count('#00aa55')).toBeGreaterThan(4_000);
  await dropFile(scratchFile('broken.jpg', Buffer.from([0xff, 0xd8, 0xff, 1, 2, 3])));
  await waitForText(panel, 'This image cannot be read');
  expect(await elementsOf(panel)).toHaveLength(1);
  expect(requests).toEqual([]);
});

it('pastes an image, carries a stroke drawn over it, and refuses one past the limit', async () => {
  await draw('r', [100, 200], [260, 300]);
  await keys('Alt+Shift+c');
  await waitForText(panel, 'Copied');
  await keys('Delete');
  await panel.mouse.move(180, 250);
  await keys('Control+v');
  await expect.poll(() => elementsOf(panel)).toMatchObject([{ kind: 'image' }]);
  const stroke = await draw('p', [170, 240], [200, 260]);
  await keys('v');
  await drag(panel, [120, 280], [120, 380]);
  const before = await elementsOf(panel);
  expect(before[1].y).toBeCloseTo(stroke.y + 100, -1);
  const png = createCanvas(8, 8).toBuffer('image/png');
  await dropFile(scratchFile('huge.png', Buffer.concat([png, Buffer.alloc(LIMITS.imageBytes)])));
  await waitForText(panel, 'over the limit of');
  expect(await elementsOf(panel)).toEqual(before);
});

it('adds, edits, resolves, reopens and deletes a pin', async () => {
  await draw('r', [60, 140], [200, 200]);
  const pins = async () => (await execute(panel, 'list_pins')).pins;
  await press(panel, 'Pin a note');
  await named(panel, 'New pin', 'textbox').fill('Why?');
  await keys('Enter');
  await press(panel, '1 pin on rectangle');
  await named(panel, 'Pin text', 'textbox').fill('Why not?');
  await press(panel, 'Resolve pin');
  expect(await pins()).toMatchObject([{ note: 'Why not?', resolved: true, actor: 'person' }]);
  await press(panel, 'Reopen pin');
  expect(await pins()).toMatchObject([{ resolved: false }]);
  await press(panel, 'Delete pin');
  expect(await pins()).toEqual([]);
  await press(panel, 'Close');
});

it('shows what a step touched, reverts that one step, and goes back to an earlier one', async () => {
  const first = await draw('r', [60, 120], [160, 170]);
  const second = await draw('o', [200, 120], [300, 170]);
  await toggleSheet('Activity', 'Add rectangle');
  await press(panel, 'Add rectangle');
  await expect.poll(async () => (await execute(panel, 'get_canvas_summary')).selection).toEqual([first.id]);
  await press(panel, 'Revert: Add rectangle');
  await expect.poll(() => elementsOf(panel)).toEqual([second]);
  await press(panel, 'Go back to here');
  await expect.poll(() => elementsOf(panel)).toEqual([first]);
  await toggleSheet('Activity');
});

it('renames, duplicates, trashes and restores boards in the gallery', async () => {
  await draw('r', [60, 120], [160, 170]);
  await named(panel, 'Board title', 'textbox').fill('Plan');
  await keys('Enter');
  await press(panel, 'Boards');
  await panel.waitForSelector('.board-tile.current img');
  await press(panel, 'Duplicate Plan');
  await named(panel, 'Rename Plan copy', 'textbox').fill('Second');
  await keys('Enter');
  await press(panel, 'Move Second to the trash');
  await expect
    .poll(async () => (await execute(panel, 'list_boards', { limit: 100 })).boards.map(({ title }) => title))
    .not.toContain('Second');
  await press(panel, 'Trash');
  await press(panel, 'Restore Second');
  await press(panel, 'Trash');
  await press(panel, 'Open Second');
  await panel.waitForSelector('dialog', { hidden: true });
  expect(await execute(panel, 'get_canvas_summary')).toMatchObject({
    board: { title: 'Second' },
    counts: { elements: 1 },
  });
});

it('keeps two windows on one board in step', async () => {
  const box = await draw('r', [60, 120], [160, 170]);
  const { board } = await execute(panel, 'get_canvas_summary');
  const tab = await session.openTab({ width: 1000, height: 700, query: `?board=${board.id}` });
  await tab.mouse.click(...(await centreOnScreen(tab, box)), { count: 2 });
  await tab.waitForSelector('.text-field:focus');
  await tab.keyboard.type('From the tab');
  await tab.keyboard.press('Escape');
  await drag(panel, [110, 145], [110, 345]);
  await draw('o', [200, 120], [300, 170]);
  for (const view of [tab, panel])
    await view.waitForFunction(
      () => /From the tab.*Ellipse/s.test(document.querySelector('.board-outline').textContent),
      { polling: 20 },
    );
  expect((await elementsOf(tab))[0]).toMatchObject({ text: 'From the tab', y: box.y + 200 });
  await tab.close();
});

it('runs commands from the context menu and the palette, and asks before clearing', async () => {
  await draw('r', [60, 120], [160, 170]);
  await panel.mouse.click(110, 145, { button: 'right' });
  await press(panel, 'Duplicate', 'menuitem');
  await expect.poll(() => elementsOf(panel)).toHaveLength(2);
  await panel.hover('[aria-label="Ellipse"]');
  await waitForText(panel, 'Ellipse (O)');
  await keys('Control+k');
  await named(panel, 'Find a command', 'textbox').fill('clear b');
  await keys('Enter');
  await waitForText(panel, 'This removes 2 elements');
  expect(await elementsOf(panel)).toHaveLength(2);
  await press(panel, 'Clear board');
  await expect.poll(() => elementsOf(panel)).toEqual([]);
});

// The last test to draw, since the next arrow would be an elbow too.
it('draws a line point by point and an elbow arrow with other heads, on night paper', async () => {
  await keys('l');
  for (const point of [
    [60, 100],
    [160, 100],
  ])
    await panel.mouse.click(...point);
  await panel.mouse.click(160, 140, { count: 2 });
  await draw('a', [200, 100], [300, 180]);
  await toggleSheet('Style', 'Route');
  await press(panel, 'Elbow');
  await keys('Shift+ArrowLeft');
  await panel.select('[aria-label="Head at the start"]', 'diamond');
  await panel.mouse.click(40, 220);
  await press(panel, 'Paper: Night');
  await toggleSheet('Style');
  const [line, arrow] = await elementsOf(panel);
  expect(line).toMatchObject({ kind: 'line', width: 100, height: 40 });
  expect(arrow.x).toBe(line.x + 130);
  const exported = JSON.parse((await execute(panel, 'export_board', { format: 'excalidraw' })).text);
  expect(exported.elements[1]).toMatchObject({ elbowed: true, startArrowhead: 'diamond' });
  const picture = await shot();
  expect(picture.at(30, 300)).toBe('#1e2128');
});

it('stills every animation for those who ask for less motion', async () => {
  const duration = () =>
    panel.$eval('.tool-bar', (bar) => {
      bar.style.animationDuration = '1s';
      return getComputedStyle(bar).animationDuration;
    });
  expect(await duration()).toBe('1s');
  await panel.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  expect(await duration()).toBe('0s');
});

it('lists only shortcuts that can be pressed, each for one command', async () => {
  await keys('Shift+Slash');
  await waitForText(panel, 'Hold to draw or drag');
  const chords = await panel.$$eval('.shortcuts section:nth-last-child(n + 3) kbd', (all) =>
    all.map((each) => each.textContent),
  );
  await keys('Escape');
  await panel.waitForSelector('dialog', { hidden: true });
  expect(chords).toContain('K');
  expect(chords.filter((each) => !/^(Ctrl\+)?(Alt\+)?(Shift\+)?([A-Z]\w+|[^a-z])$/.test(each))).toEqual([]);
  expect(chords.filter((each, i) => chords.indexOf(each) !== i)).toEqual([]);
});

it.each(['light', 'dark'])('has no serious axe violation and no overflow at 320 px in the %s theme', async (theme) => {
  await execute(panel, 'add_element', { kind: 'rectangle', text: 'A box', x: 0, y: 400 });
  const view = await session.openTab({ width: 320, height: 640 });
  await useTheme(view, theme);
  await view.waitForSelector(`[data-theme=${theme}]`);
  await chord(view, 'Control+a');
  const check = async () => {
    expect(await axeViolations(view)).toEqual([]);
    const overflowing = await view.$$eval('button, input, select, textarea', (all) =>
      all
        .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.outerHTML.slice(0, 120)),
    );
    expect(overflowing).toEqual([]);
  };
  await check();
  await press(view, 'Edit style');
  await waitForText(view, 'Stroke');
  const [box] = await elementsOf(view);
  const toolsTop = await view.$eval('.selection-bar', (bar) => bar.getBoundingClientRect().top);
  await expect.poll(async () => (await onScreen(view, [box.x, box.y + box.height]))[1]).toBeLessThanOrEqual(toolsTop);
  await check();
  for (const [opener, text] of [
    ['Shift+Slash', 'Nudge by 1'],
    ['Shift+B', 'New board'],
    ['Control+k', 'Zoom to fit'],
  ]) {
    await view.focus('.surface');
    await chord(view, opener);
    await waitForText(view, text);
    await check();
    await view.keyboard.press('Escape');
    await view.waitForSelector('dialog', { hidden: true });
  }
  await view.close();
});
