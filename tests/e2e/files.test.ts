import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { servePeer } from '../peer/serve';
import { ORDER_FLOW, saved, sceneFile } from '../support/drawings';
import {
  axeViolations,
  chord,
  elementsOf,
  execute,
  named,
  pixelsOf,
  press,
  startSession,
  until,
  waitForText,
} from '../support/session';

const RED_SVG = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#ff0000"/></svg>')}`;
const SCENE = sceneFile(ORDER_FLOW);

let session, panel, peer;

beforeAll(async () => {
  peer = await servePeer();
  session = await startSession();
  panel = await session.openPanel(await session.visit('about:blank'));
});
afterAll(() => Promise.all([session?.close(), peer?.close()]));

async function newBoard(title = 'Untitled board') {
  const { board } = await execute(panel, 'open_board', { title });
  await until(async () => (await execute(panel, 'get_canvas_summary')).board.id === board.id);
  await waitForText(panel, 'A board beside any page');
}
beforeEach(() => newBoard());
afterEach(() => expect(session.errors).toEqual([]));

function fileWith(name, content) {
  writeFileSync(join(session.scratch, name), content);
  return join(session.scratch, name);
}

async function choose(button, ...paths) {
  const [chooser] = await Promise.all([panel.waitForFileChooser(), press(panel, button)]);
  await chooser.accept(paths);
}

async function drop(...files) {
  const devtools = await panel.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 180,
      y: 160,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

const paste = () => chord(panel, 'Control+v');

const texts = async () => (await elementsOf(panel)).map(({ text }) => text);
const kinds = async () => (await elementsOf(panel)).map(({ kind }) => kind);
const closed = () => panel.waitForSelector('dialog', { hidden: true });

async function openExport(choices = {}) {
  await chord(panel, 'Control+Shift+E');
  for (const [name, value] of Object.entries(choices)) await named(panel, name, 'combobox').fill(value);
}

async function downloadExport() {
  await press(panel, 'Download');
  await closed();
  return session.nextDownload();
}

describe('import', () => {
  test('by menu: a bad file changes nothing; a good one lands beside the rest, and one undo takes it back', async () => {
    await execute(panel, 'add_element', { kind: 'rectangle', text: 'Mine', x: 0, y: 0 });
    await chord(panel, 'Control+o');
    await choose('Choose files', fileWith('good.excalidraw', SCENE), fileWith('cut.excalidraw', SCENE.slice(0, 500)));
    await waitForText(panel, 'cut.excalidraw: The JSON is cut short');
    expect(await axeViolations(panel)).toEqual([]);
    expect(await texts()).toEqual(['Mine']);

    const lossy = sceneFile([...ORDER_FLOW, saved('laser', 'x')]);
    await choose('Choose files', fileWith('FLOW.JSON', `\ufeff${lossy.replaceAll('\n', '\r\n')}`));
    await press(panel, 'See which');
    await waitForText(panel, 'unknown type “laser”');
    await press(panel, 'Close');
    const [mine, order] = await elementsOf(panel);
    expect(await texts()).toEqual(['Mine', 'Order', 'Paid ✓', 'pay']);
    expect(order.x > mine.x + mine.width || order.y > mine.y + mine.height).toBe(true);
    await press(panel, 'Undo');
    await expect.poll(texts).toEqual(['Mine']);
  });

  test('into a new board, named after the file', async () => {
    await press(panel, 'Import');
    await press(panel, 'Into a new board', 'checkbox');
    await choose('Choose files', fileWith('Shop flow.mmd', 'flowchart LR\r\n  a[One<br>Two] --> b'));
    await closed();
    expect((await execute(panel, 'get_canvas_summary')).board.title).toBe('Shop flow');
    expect(await texts()).toContain('One\nTwo');
  });

  test('by drop: a drawing becomes shapes and a plain picture an image', async () => {
    await drop(fileWith('a.excalidraw', SCENE), fileWith('plain.png', createCanvas(20, 20).toBuffer('image/png')));
    await expect.poll(kinds).toEqual(['rectangle', 'ellipse', 'arrow', 'image']);
    await drop(fileWith('really-a-jpeg.png', createCanvas(20, 20).toBuffer('image/jpeg')));
    await expect.poll(kinds).toHaveLength(5);
    await drop(fileWith('report.pdf', '%PDF-1.7\0'));
    await waitForText(panel, 'report.pdf: This is a file of another kind');
  });

  test('by menu: a drawing and a photo are one step, and text waits in the dialog until it is imported', async () => {
    const typed = () => named(panel, 'Or paste Mermaid or Excalidraw text', 'textbox');
    const kept = () =>
      typed()
        .map(({ value }) => value)
        .wait();
    await chord(panel, 'Control+o');
    await typed().fill('graph LR; a');
    await choose(
      'Choose files',
      fileWith('a.excalidraw', SCENE),
      fileWith('photo.jpg', createCanvas(20, 20).toBuffer('image/jpeg')),
    );
    await closed();
    expect(await kinds()).toEqual(['rectangle', 'ellipse', 'arrow', 'image']);
    await press(panel, 'Undo');
    await expect.poll(kinds).toEqual([]);
    await chord(panel, 'Control+o');
    expect(await kept()).toBe('graph LR; a');
    await press(panel, 'Import text');
    await closed();
    expect([await texts(), await panel.evaluate(() => localStorage.getItem('typed-import'))]).toEqual([['a'], null]);
  });

  test('an SVG image that an agent imports is shown and exported', async () => {
    const text = sceneFile([saved('image', 'i', { fileId: 'f' })], { files: { f: { dataURL: RED_SVG } } });
    expect(await execute(panel, 'import_diagram', { text })).toMatchObject({ created: 1, skipped: [] });
    await until(async () => (await pixelsOf(await panel.screenshot())).count('#ff0000') > 1000);
    await openExport({ Format: 'png' });
    expect((await pixelsOf((await downloadExport()).bytes)).count('#ff0000')).toBeGreaterThan(1000);
  });
});

describe('export', () => {
  const square = (id, x, y, colour) => ({
    type: 'rectangle',
    id,
    x,
    y,
    width: 100,
    height: 100,
    backgroundColor: colour,
    strokeColor: 'none',
    roundness: null,
  });

  test('a frame or the selection, scaled, transparent, with or without pins', async () => {
    const frame = { type: 'frame', id: 'f', name: 'Left', children: ['red'] };
    const { ids } = await execute(panel, 'create_view', {
      elements: [square('red', 0, 0, 'red'), square('blue', 400, 0, 'blue'), frame],
    });
    await execute(panel, 'pin_element', { id: ids.red, note: 'Too <red>' });
    await openExport({ Format: 'png', Part: ids.f });
    await panel.waitForFunction(() => document.querySelector('img[alt=Preview]')?.naturalWidth > 0);
    await press(panel, '3×');
    await press(panel, 'Transparent paper', 'checkbox');
    expect(await axeViolations(panel)).toEqual([]);
    const png = await pixelsOf((await downloadExport()).bytes);
    expect([png.count('#ff0000'), png.count('#0000ff'), png.data[3]]).toEqual([300 * 300, 0, 0]);

    await execute(panel, 'select_element', { id: ids.red });
    await openExport({ Format: 'svg' });
    await press(panel, 'Transparent paper', 'checkbox');
    const bare = String((await downloadExport()).bytes);
    await openExport();
    await press(panel, 'With pins (1)', 'checkbox');
    expect(String((await downloadExport()).bytes)).toContain('Too &#60;red&#62;');
    expect(bare).toContain('#ff0000');
    expect(bare).not.toMatch(/Too|#0000ff|payload/);
  });

  test('a board of 21271 × 14005 says how far it was scaled, and has all four corners', async () => {
    const corners = [
      [0, 0, 'red'],
      [21171, 0, 'lime'],
      [0, 13905, 'blue'],
      [21171, 13905, 'yellow'],
    ];
    await execute(panel, 'create_view', { elements: corners.map(([x, y, colour]) => square(colour, x, y, colour)) });
    await openExport({ Format: 'png' });
    await waitForText(panel, 'scaled down to 0.46× to fit');
    const png = await pixelsOf((await downloadExport()).bytes);
    const [left, top, right, bottom] = [38, 38, png.width - 38, png.height - 38];
    expect([png.at(left, top), png.at(right, top), png.at(left, bottom), png.at(right, bottom)]).toEqual([
      '#ff0000',
      '#00ff00',
      '#0000ff',
      '#ffff00',
    ]);
  });

  test('the header’s button says how far a wide board was scaled down', async () => {
    await execute(panel, 'create_view', { elements: [square('a', 0, 0, 'red'), square('b', 9000, 0, 'blue')] });
    await press(panel, 'Export PNG');
    await session.nextDownload();
    await waitForText(panel, 'scaled down to 1.8× to fit');
  });

  test('right-to-left text starts on the right in both formats', async () => {
    await execute(panel, 'add_element', {
      kind: 'text',
      text: 'مرحبا abc!',
      width: 400,
      stroke: '#000000',
      font_size: 32,
    });
    const inkByHalf = ({ width, height, at }) =>
      [0, 1].map((half) =>
        Array.from({ length: (width >> 1) * height }, (_, i) =>
          at(half * (width >> 1) + (i % (width >> 1)), Math.floor(i / (width >> 1))),
        ).includes('#000000'),
      );
    await openExport({ Format: 'png' });
    await press(panel, '1×');
    expect(inkByHalf(await pixelsOf((await downloadExport()).bytes))).toEqual([false, true]);
    await openExport({ Format: 'svg' });
    const viewer = await session.visit(`file://${(await downloadExport()).path}`);
    expect(inkByHalf(await pixelsOf(await (await viewer.$('svg')).screenshot()))).toEqual([false, true]);
    await viewer.close();
  });

  test('by clipboard: Mermaid pastes back as shapes and a PNG as an image', async () => {
    await execute(panel, 'import_diagram', { text: SCENE });
    for (const [Format, message, count] of [
      ['mermaid', 'Copied as Mermaid', 6],
      ['png', 'Copied PNG', 7],
    ]) {
      await openExport({ Format, Part: 'board' });
      await press(panel, 'Copy');
      await waitForText(panel, message);
      await closed();
      await paste();
      await expect.poll(kinds).toHaveLength(count);
    }
    expect((await texts()).filter((text) => text === 'Order')).toHaveLength(2);
    expect((await kinds()).at(-1)).toBe('image');
  });

  test('to a chosen folder', async () => {
    // The system's dialog cannot be driven, so the choice is a file in the browser's private folder.
    await panel.evaluate(() => {
      window.showSaveFilePicker = async ({ suggestedName }) =>
        (window.chosen = await (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true }));
    });
    await execute(panel, 'import_diagram', { text: SCENE });
    await openExport({ Format: 'markdown' });
    await press(panel, 'Save to folder…');
    await waitForText(panel, 'Saved sideboard-untitled-board.md');
    expect(await panel.evaluate(async () => (await window.chosen.getFile()).text())).toContain(
      '1. Order → Paid ✓: pay',
    );
  });
});

describe('with the real Excalidraw', () => {
  let page;
  beforeAll(async () => {
    page = await session.browser.newPage({ type: 'window' });
    await page.goto(peer.url);
    await page.evaluate(async () => void (window.api = await window.mountExcalidraw({ handleKeyboardGlobally: true })));
  });

  const load = (bytes, type) =>
    page.evaluate(
      async (data, options) => {
        const scene = await excalidraw.loadFromBlob(new Blob([new Uint8Array(data)], options), null, null);
        api.updateScene(scene);
        api.scrollToContent();
        return scene;
      },
      [...bytes],
      { type },
    );

  async function drawFlow() {
    const nodes = [
      { id: 'a', label: 'Order' },
      { id: 'b', label: 'Paid?', shape: 'diamond' },
    ];
    await execute(panel, 'create_diagram', { title: 'Shop', nodes, edges: [{ from: 'a', to: 'b', label: 'pay' }] });
  }

  test.each([
    ['excalidraw', 'application/json'],
    ['png', 'image/png'],
    ['svg', 'image/svg+xml'],
  ])('its loader opens our %s file with labels and arrows attached, and so do we', async (Format, type) => {
    await drawFlow();
    const drawn = await texts();
    await openExport({ Format });
    if (Format !== 'excalidraw') await press(panel, 'Carry the editable board', 'checkbox');
    const { bytes, path } = await downloadExport();
    const { elements } = await load(bytes, type);
    const shapeOf = (label) =>
      elements.find(({ id }) => id === elements.find(({ text }) => text === label).containerId);
    expect(shapeOf('pay')).toMatchObject({
      type: 'arrow',
      startBinding: { elementId: shapeOf('Order').id },
      endBinding: { elementId: shapeOf('Paid?').id },
    });
    expect(shapeOf('Order').boundElements.map((bound) => bound.type)).toEqual(['text', 'arrow']);

    await newBoard();
    await drop(path);
    await expect.poll(texts).toEqual(drawn);
  });

  test('a shape dragged there takes its label and arrow along, and its clipboard pastes here', async () => {
    await execute(panel, 'import_diagram', { text: SCENE });
    const { elements } = await load(
      Buffer.from((await execute(panel, 'export_board', { format: 'excalidraw' })).text),
      'application/json',
    );
    const [order, label, , , arrow] = elements;
    await page.bringToFront();
    const [x, y] = await page.evaluate(
      async (sceneX, sceneY) => {
        await new Promise(requestAnimationFrame);
        return Object.values(excalidraw.sceneCoordsToViewportCoords({ sceneX, sceneY }, api.getAppState()));
      },
      order.x + 80,
      order.y + 40,
    );
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 150, y, { steps: 4 });
    await page.mouse.up();
    const moved = await page.evaluate(() => api.getSceneElements());
    expect(moved[1].x - label.x).toBeCloseTo(150, -1);
    expect(moved[4].x - arrow.x).toBeGreaterThan(100);

    await chord(page, 'Control+a');
    await chord(page, 'Control+c');
    await newBoard();
    await paste();
    await expect.poll(texts).toEqual(['Order', 'Paid ✓', 'pay']);
    const pasted = await elementsOf(panel);
    expect(pasted[2]).toMatchObject({ from: pasted[0].id, to: pasted[1].id });
    expect(pasted[0].x - pasted[1].x).toBeCloseTo(150, -1);
  });
});

describe('backup', () => {
  async function openSettings() {
    await chord(panel, 'Control+k');
    await panel.locator('[aria-label="Find a command"]').fill('Settings');
    await panel.keyboard.press('Enter');
    await waitForText(panel, 'Uninstalling Sideboard deletes them');
  }

  const titles = async () => (await execute(panel, 'list_boards', { limit: 1000 })).boards.map(({ title }) => title);

  test('an old backup restores by drop, and a new one never overwrites newer work', async () => {
    await drop(join(import.meta.dirname, '../fixtures/backup-v1.json'));
    await waitForText(panel, 'Restored 2 boards and 1 note');
    await newBoard('Diary');
    const { element } = await execute(panel, 'add_element', { kind: 'sticky', text: 'Old' });
    await openSettings();
    expect(await axeViolations(panel)).toEqual([]);
    await press(panel, 'Back up all');
    const { path } = await session.nextDownload();
    await waitForText(panel, '0 changes since');
    const before = await titles();

    await execute(panel, 'update_element', { id: element.id, text: 'New' });
    await choose('Restore…', path);
    await waitForText(panel, 'Restored 1 board.');
    await choose('Restore…', path);
    await waitForText(panel, 'already here');
    await press(panel, 'Close');
    expect((await titles()).sort()).toEqual([...before, 'Diary (from backup)'].sort());
    expect(await texts()).toEqual(['New']);
  });

  test('while writes fail, the board on screen can still be downloaded', async () => {
    await panel.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
    });
    await drop(fileWith('unsaved.excalidraw', SCENE));
    await press(panel, 'Download board');
    const entries = JSON.parse((await session.nextDownload()).bytes);
    await panel.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await press(panel, 'Try again');
    expect(entries.flatMap(({ text }) => text ?? [])).toEqual(['Order', 'Paid ✓', 'pay']);
    await expect.poll(texts).toHaveLength(3);
  });

  test('after much work the next panel reminds quietly, until a backup is made', async () => {
    // Stands in for the 300 steps, which the unit tests count.
    await panel.evaluate(async () => {
      const settle = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const values = (await settle(indexedDB.open('sideboard')))
        .transaction('values', 'readwrite')
        .objectStore('values');
      await settle(values.put({ key: 'last-backup', value: { time: null, revisions: {}, remindAt: 1 } }));
    });
    const tab = await session.openTab();
    await press(tab, 'Back up');
    await session.nextDownload();
    await tab.waitForFunction(() => !document.body.innerText.includes('in no backup'));
  });
});
