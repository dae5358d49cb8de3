/** Opening a stored board, and what the page then holds. Each cell is Sideboard / Excalidraw. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CORPUS, hasCorpus } from '../support/corpus';
import { heading, median, pair, repeat, row, show, startContenders } from './contenders';
import { screenshotScene, seededScene } from './scenes';

const PANEL = { width: 360, height: 800 };
const bench = await startContenders();

function largestCorpusScenes() {
  const folder = join(CORPUS, 'excalidraw');
  const scenes = readdirSync(folder)
    .filter((name) => name.endsWith('.excalidraw'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  return scenes
    .sort((a, b) => b.elements.length - a.elements.length)
    .slice(0, 2)
    .map((scene) => [`Public scene of ${scene.elements.length}`, scene, 5]);
}

async function measure(contender, key, runs) {
  await (await contender.open(key, PANEL)).page.close();
  const results = await repeat(runs, async () => {
    await bench.untilAtRest();
    const memoryBefore = await bench.memoryMb();
    const view = await contender.open(key, PANEL);
    await view.rest();
    const result = {
      open: view.openMs,
      cpu: (await bench.cpuMs()) - view.cpuMsBefore,
      heap: await view.heapMb(),
      memory: (await bench.memoryMb()) - memoryBefore,
    };
    await view.page.close();
    return result;
  });
  return (name) => median(results.map((result) => result[name]));
}

/** All that was asked for before the mark, whether or not the first frame needed it. */
async function scriptKb(contender, key) {
  const { page } = await contender.open(key, PANEL);
  let scripts = [];
  page.on('request', (request) => {
    // The page that is reloaded may still be asking for scripts of its own.
    if (request.isNavigationRequest()) scripts = [];
    else if (request.url().endsWith('.js')) scripts.push(request.url());
  });
  await page.setCacheEnabled(false);
  await page.exposeFunction('marked', () => page.removeAllListeners('request'));
  await page.evaluateOnNewDocument(() => {
    const mark = performance.mark.bind(performance);
    performance.mark = (name) => (name === 'board-painted' && void window.marked(), mark(name));
  });
  await page.reload();
  await page.waitForFunction(() => performance.getEntriesByName('board-painted').length > 0);
  const textOf = (url) => page.evaluate(async (address) => (await fetch(address)).text(), url);
  const sizes = await Promise.all(scripts.map(async (url) => gzipSync(await textOf(url)).length));
  await page.close();
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

const scenes = [
  ['100 elements', seededScene(100), 7],
  ['1,000 elements', seededScene(1_000), 5],
  ['10,000 elements', seededScene(10_000), 3],
  ['50 screenshots', screenshotScene(50), 3],
  ...(hasCorpus ? largestCorpusScenes() : []),
];
heading('Board', 'Open to painted, ms', 'CPU of all processes, ms', 'Heap, MB', 'Added process memory, MB');
let smallest;
for (const [name, scene, runs] of scenes) {
  const keys = [await bench.sideboard.store(scene), await bench.excalidraw.store(scene)];
  smallest ??= keys;
  const [ours, peers] = [await measure(bench.sideboard, keys[0], runs), await measure(bench.excalidraw, keys[1], runs)];
  row(name, ...['open', 'cpu', 'heap', 'memory'].map((measured) => pair(ours(measured), peers(measured))));
}
const huge = await measure(bench.sideboard, await bench.sideboard.store(seededScene(50_000)), 3);
row('50,000 elements (Sideboard only)', ...['open', 'cpu', 'heap', 'memory'].map((measured) => show(huge(measured))));
console.log(
  `\nScript before the first paint, kB gzip: ${pair(await scriptKb(bench.sideboard, smallest[0]), await scriptKb(bench.excalidraw, smallest[1]))}`,
);
await bench.close();
