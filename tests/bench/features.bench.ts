/** Everyday work at a usual size and at ten times that, through the panel, WebMCP and MCP. Parts may be named: `history`. */
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { randomGraph } from '../support/graphs';
import { freePort } from '../support/mcp';
import { sideboardCommand } from '../support/mcp-command';
import { callOn, chord, drag, press, serveSite, settled, shareWith, startSession, until } from '../support/session';
import { heading, median, repeat, row, show, timed } from './contenders';
import { seededScene } from './scenes';

const session = await startSession();
const sideboard = sideboardCommand(join(session.scratch, 'home'));
const page = await session.visit((await serveSite()).origin);
const panel = await session.openPanel(page);
panel.setDefaultTimeout(120_000);
await panel.evaluate(() => {
  window.board = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('board');
});

let table = new Map();

async function measure(name, action, runs = 1) {
  const time = median(await repeat(runs, (run) => timed(() => action(run))));
  table.set(name, [...(table.get(name) ?? []), time]);
}

async function must(answer) {
  const result = await answer;
  if (!result.ok) throw new Error(JSON.stringify(result).slice(0, 300));
  return result;
}

const webmcp = (name, input) => must(callOn(page, name, input));
/** For megabytes in or out. They stay in the page, as an agent's would: DevTools takes as long to carry them. */
async function measureLarge(label, name, input, after = undefined) {
  const held = await page.evaluateHandle((value) => value, input);
  const call = async (wanted, values) => {
    const tool = (await document.modelContext.getTools()).find((each) => each.name === wanted);
    const { text: _text, ...rest } = JSON.parse(await document.modelContext.executeTool(tool, values));
    return rest;
  };
  await measure(label, () => must(page.evaluate(call, `sideboard_${name}`, held)).then(after));
  await held.dispose();
}

const when = (check, ...values) => panel.waitForFunction(check, { polling: 5 }, ...values);

/** Until the step is on disk and the picture is sharp. */
async function step(action) {
  const revision = await panel.evaluate(() => window.board.source.replica.board.revision);
  await action();
  await when((before) => window.board.source.replica.board.revision > before, revision);
  await settled(panel);
}

async function readAll(call, name, input = {}) {
  let cursor;
  do cursor = (await call(name, { ...input, cursor })).next_cursor;
  while (cursor);
}

/** A new board on screen, which the site may edit. */
async function newBoard() {
  const { board } = await webmcp('open_board');
  await panel.evaluate((id) => window.board.open(id), board.id);
  return board.id;
}

async function fit() {
  await panel.evaluate(() => (window.board.editor.select([]), window.board.editor.fit()));
  await settled(panel);
}

async function byHand(id, other) {
  const { x, y, width, height } = await (await panel.$('.board-canvas')).boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await fit();
  await measure('Panel: marquee over all', async () => {
    await drag(panel, [x + 4, y + 70], middle, [x + width - 4, y + height - 90]);
    await when(() => window.board.editor.state.selection.size > window.board.scene.count('element') / 2);
    await settled(panel);
  });
  await fit();
  await measure('Panel: select all', () => chord(panel, 'Control+a').then(() => settled(panel)));
  await measure('Panel: move all', () => step(() => drag(panel, middle, [middle[0] + 12, middle[1] + 12])));
  await measure('Panel: undo the move', () => step(() => chord(panel, 'Control+z')));
  await measure('Panel: delete all', () => step(() => panel.keyboard.press('Delete')));
  await measure('Panel: undo the deletion', () => step(() => chord(panel, 'Control+z')));

  await panel.evaluate(() => window.board.show([window.board.scene.elements()[0].id]));
  await settled(panel);
  await panel.keyboard.press('Enter');
  await panel.waitForSelector('.text-field');
  const frame = () => panel.evaluate(() => new Promise(requestAnimationFrame));
  await measure('Panel: a key in a label, to the next frame', () => panel.keyboard.press('a').then(frame), 11);
  await measure('Panel: store the label', () => step(() => panel.keyboard.press('Escape')));

  await fit();
  await panel.evaluate((wanted) => window.board.open(wanted), other);
  await settled(panel);
  await measure('Panel: switch to the board', async () => {
    await panel.evaluate((wanted) => window.board.open(wanted), id);
    await settled(panel);
  });
}

async function download(open) {
  await open();
  await session.nextDownload();
}

async function exportsByHand() {
  await measure('Panel: export PNG', () => download(() => chord(panel, 'Control+e')));
  await chord(panel, 'Control+k');
  await panel.locator('[aria-label="Find a command"]').fill('Download board');
  await measure('Panel: back up the board', () => download(() => panel.keyboard.press('Enter')));
}

async function byAgents(count, mcp, id) {
  const [first, second] = (await webmcp('list_elements')).elements;
  const relabel = (run) => ({ id: first.id, text: `Label ${run}` });
  await measure('WebMCP: a small write', (run) => webmcp('update_element', relabel(run)), 11);
  const writeAndRead = (run) => webmcp('update_element', relabel(-run)).then(() => webmcp('list_elements'));
  await measure('WebMCP: a small write, then a page', writeAndRead, 11);
  await measure('WebMCP: list all, default pages', () => readAll(webmcp, 'list_elements'));
  await measure('WebMCP: list all, pages of 1,000', () => readAll(webmcp, 'list_elements', { limit: 1000 }));
  await measure('WebMCP: read all, pages of 1,000', () => readAll(webmcp, 'read_board', { limit: 1000 }));
  await measure('WebMCP: a page of a query', () => webmcp('list_elements', { query: 'cart' }), 11);
  const layer = (run) => ({ id: first.id, action: ['front', 'backward', 'back', 'forward'][run % 4] });
  await measure('WebMCP: layer_element', (run) => webmcp('layer_element', layer(run)), 9);
  const align = (run) => ({ id: second.id, edge: run % 2 ? 'left' : 'top' });
  await measure('WebMCP: align_element', (run) => webmcp('align_element', align(run)), 5);
  for (const format of ['svg', 'excalidraw', 'mermaid', 'markdown'])
    await measureLarge(`WebMCP: export ${format}`, 'export_board', { format });
  await measure('WebMCP: arrange_grid', () => webmcp('arrange_grid').then(() => settled(panel)));
  await measure('WebMCP: undo the grid', () => webmcp('undo_last').then(() => settled(panel)));

  await mcp('open_board', { id });
  await measure('MCP: a small write', (run) => mcp('update_element', relabel(100 + run)), 11);
  await measure('MCP: list all, pages of 1,000', () => readAll(mcp, 'list_elements', { limit: 1000 }));
  await measure('MCP: a diagram of 20 / 200 nodes beside it', () => mcp('create_diagram', randomGraph(count / 50, 7)));
}

async function elements(sizes) {
  const { stdout: code } = await sideboard.run(['pair', '--port', String(await freePort()), '--no-wait']);
  await panel.evaluate((payload) => chrome.runtime.sendMessage({ name: 'pairBridge', payload }), code);
  const agent = await sideboard.stdio();
  const other = await newBoard();
  for (const count of sizes) {
    const id = await newBoard();
    const text = JSON.stringify(seededScene(count, count + 1));
    await measureLarge('WebMCP: import', 'import_diagram', { text }, () => settled(panel));
    await byHand(id, other);
    await exportsByHand();
    await byAgents(count, (name, input) => must(agent.call(name, input)), id);
  }
}

/** Runs `fill(stores, ...values)` in one transaction. Filling through the product would take minutes. */
async function fillDatabase(fill, ...values) {
  await panel.evaluate(`new Promise((resolve, reject) => {
    indexedDB.open('sideboard').onsuccess = ({ target: { result: database } }) => {
      const names = [...database.objectStoreNames];
      const transaction = database.transaction(names, 'readwrite');
      Object.assign(transaction, { oncomplete: () => resolve(database.close()), onabort: () => reject(transaction.error) });
      (${fill})(Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)])), ...${JSON.stringify(values)});
    };
  })`);
}

async function usualBoard() {
  const id = await newBoard();
  await webmcp('import_diagram', { text: JSON.stringify(seededScene(100, 3)) });
  return id;
}

function copyBoard({ documents, bundles }, id, from, to) {
  const range = IDBKeyRange.bound(`${id} `, `${id}!`);
  const [row, keys, rows] = [documents.get(id), bundles.getAllKeys(range), bundles.getAll(range)];
  rows.onsuccess = () => {
    for (let copy = from; copy < to; copy++) {
      documents.put({ ...row.result, id: `copy${copy}`, updatedAt: Date.now() + copy, undoable: {} });
      keys.result.forEach((key, i) => bundles.put(rows.result[i], key.replace(id, `copy${copy}`)));
    }
  };
}

async function boards(sizes) {
  const id = await usualBoard();
  for (const [i, count] of sizes.entries()) {
    await fillDatabase(copyBoard, id, sizes[i - 1] ?? 0, count);
    for (const thumbnails of ['new', 'stored']) {
      await measure(`Panel: the gallery, with ${thumbnails} thumbnails`, async () => {
        await chord(panel, 'Shift+B');
        await when(() => document.querySelectorAll('.board-tile img').length >= 4);
      });
      await panel.keyboard.press('Escape');
      await panel.waitForSelector('dialog', { hidden: true });
    }
    await measure('WebMCP: a page of list_boards', () => webmcp('list_boards'), 5);
    await measure('WebMCP: all of list_boards', () => readAll(webmcp, 'list_boards'));
    await chord(panel, 'Control+k');
    await panel.locator('[aria-label="Find a command"]').fill('Back up everything');
    await measure('Panel: back up everything', () => download(() => panel.keyboard.press('Enter')));
  }
}

/** Repeats the latest step until there are `count`. Only the last 200 get their edits, to save time; no others are read. */
function lengthenHistory({ documents, steps, changes }, document, count) {
  documents.get(document).onsuccess = ({ target: { result: row } }) => {
    const [step, change] = [steps, changes].map((store) => store.get([document, row.revision]));
    change.onsuccess = () => {
      for (let revision = row.revision + 1; revision <= count; revision++) {
        steps.put({ ...step.result, revision, id: `step${String(revision).padStart(6, '0')}` });
        if (revision > count - 200) changes.put({ ...change.result, revision });
      }
      const { id } = step.result.actor;
      const undoable = { ...row.undoable, [id]: row.undoable[id] + count - row.revision };
      // Another creation time makes every copy in memory load the board again, and not replay these steps.
      documents.put({ ...row, revision: count, undoable, createdAt: row.createdAt + 1 });
    };
  };
}

/** Chromium compacts its files for some seconds after so many rows at once, and every write is slow meanwhile. */
async function untilCompacted(write) {
  const devtools = await session.browser.target().createCDPSession();
  const busySeconds = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'browser').cpuTime;
  const isIdle = async () => {
    await repeat(30, write);
    const before = await busySeconds();
    await setTimeout(1_000);
    return (await busySeconds()) - before < 0.03;
  };
  await until(async () => (await isIdle()) && isIdle(), 'the browser to rest', 60_000);
}

async function history(sizes) {
  const id = await usualBoard();
  const [box] = (await webmcp('list_elements')).elements;
  const write = (run) => webmcp('update_element', { id: box.id, text: `${run}` });
  for (const count of sizes) {
    await step(() => panel.evaluate((title) => window.board.editHeader('Rename', { title }), `${count} steps`));
    await fillDatabase(lengthenHistory, id, count);
    await panel.evaluate(() => window.board.source.replica.sync().then(() => {}));
    await untilCompacted(write);
    for (let i = 0; i < 200; i++) await panel.evaluate((title) => window.board.editHeader('Rename', { title }), `${i}`);
    await panel.evaluate(() => window.board.flush());
    await measure('WebMCP: get_canvas_summary, after 200 steps by the person', () => webmcp('get_canvas_summary'));
    await measure('WebMCP: get_canvas_summary', () => webmcp('get_canvas_summary'), 5);
    await measure('WebMCP: a small write', write, 11);
    await measure('WebMCP: undo_last', () => webmcp('undo_last'), 5);
    await measure('Panel: undo', () => step(() => chord(panel, 'Control+z')), 5);
    await measure('Panel: the activity list', () =>
      press(panel, 'Activity').then(() => panel.waitForSelector('.activity li')),
    );
    await press(panel, 'Activity');
    const tab = await session.openTab({ query: `?board=${id}` });
    const opened = await tab.evaluate(() => performance.getEntriesByName('board-painted')[0].startTime);
    table.set('Open to painted board', [...(table.get('Open to painted board') ?? []), opened]);
    await tab.close();
  }
}

const PARTS = {
  elements: [elements, [1_000, 10_000], 'elements'],
  boards: [boards, [50, 500], 'boards'],
  history: [history, [10_000, 100_000], 'steps'],
};

try {
  await shareWith(panel, page);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    const [run, sizes, unit] = PARTS[name];
    table = new Map();
    await run(sizes).finally(() => {
      heading('Milliseconds', ...sizes.map((size) => `${size.toLocaleString('en')} ${unit}`));
      for (const [label, times] of table) row(label, ...times.map(show));
    });
  }
} finally {
  await sideboard.stop();
  await session.close();
}
