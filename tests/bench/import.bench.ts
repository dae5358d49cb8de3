/** Time and memory of importing an Excalidraw file in the real panel, and the time of a backup and its restore. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { largeScene, sceneFile } from '../support/drawings';
import { chord, execute, named, press, startSession, waitForText } from '../support/session';

const SIZES = process.env.SIZES?.split(',').map(Number) ?? [1_000, 10_000, 50_000];

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function heapOf(page) {
  const devtools = await page.createCDPSession();
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

/** From choosing the file until the panel says that it is done, which is after it is on disk. */
async function importFile(panel, path, done) {
  await chord(panel, 'Control+o');
  await named(panel, 'Choose files').wait();
  const [chooser] = await Promise.all([panel.waitForFileChooser(), press(panel, 'Choose files')]);
  return timed(async () => {
    await chooser.accept([path]);
    await panel.waitForFunction(
      (text) => document.querySelector('.toast').textContent.includes(text),
      { polling: 10, timeout: 0 },
      done,
    );
  });
}

const rows = [];
for (const size of SIZES) {
  const session = await startSession();
  const panel = await session.openTab();
  const path = join(session.scratch, 'large.excalidraw');
  const text = sceneFile(largeScene(size));
  writeFileSync(path, text);
  const before = await heapOf(panel);
  await panel.evaluate(() => {
    window.blocks = [];
    new PerformanceObserver((list) => window.blocks.push(...list.getEntries())).observe({ type: 'longtask' });
  });
  const importMs = await importFile(panel, path, 'Imported');
  const blockMs = await panel.evaluate(() => Math.max(0, ...window.blocks.map(({ duration }) => duration)));
  const heap = (await heapOf(panel)) - before;
  const { counts } = await execute(panel, 'get_canvas_summary');
  if (counts.elements + counts.connectors !== size) throw new Error(`Only ${JSON.stringify(counts)} arrived.`);

  await chord(panel, 'Control+k');
  await panel.locator('[aria-label="Find a command"]').fill('Back up everything');
  const backupMs = await timed(() => panel.keyboard.press('Enter').then(() => waitForText(panel, 'Backed up 1 board')));
  const backup = await session.nextDownload();
  const empty = await startSession();
  const restoreMs = await importFile(await empty.openTab(), backup.path, 'Restored 1 board');
  await Promise.all([session.close(), empty.close()]);
  rows.push({
    elements: size,
    'file MB': Number((text.length / 2 ** 20).toFixed(1)),
    'import ms': importMs,
    'ms per 1,000': Math.round((1_000 * importMs) / size),
    'longest block ms': blockMs,
    'heap MB': Number(heap.toFixed(1)),
    'backup ms': backupMs,
    'restore ms': restoreMs,
  });
}
console.table(rows);
