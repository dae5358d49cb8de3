/** The cost of a frame while panning, zooming and dragging. Each cell is Sideboard / Excalidraw. */
import { gesturesFor, heading, median, pair, play, repeat, row, show, startContenders } from './contenders';
import { screenshotScene, seededScene } from './scenes';

const FRAMES = 30;
const RUNS = Number(process.env.RUNS ?? 5);
const SIZES = [360, 1280].flatMap((width) => [1, 2].map((ratio) => ({ width, height: 800, ratio })));
/** `above` is in viewports: a pan starts above the first box, and stays on the smallest board. */
const GESTURES = [
  { name: 'Pan', input: 'pan', above: 1.5 },
  { name: 'Zoom', input: 'zoom' },
  { name: 'Drag', input: 'drag' },
  { name: 'Pan with a selection', input: 'sway', selects: true },
];
const bench = await startContenders();

async function costOf(view, events) {
  const [main, cpu] = [await view.mainThreadMs(), await bench.cpuMs()];
  await play(view, events);
  await view.rest();
  return { main: ((await view.mainThreadMs()) - main) / FRAMES, cpu: ((await bench.cpuMs()) - cpu) / FRAMES };
}

/** Each run starts with the first box of the scene under the pointer. */
function runnerFor(view, size) {
  let boxTop = 0;
  return async ({ name, input, above = 0, selects }) => {
    await view.deselect();
    await view.look({ x: 75 - size.width / 2, y: boxTop + 45 - size.height * (0.5 + above), zoom: 1 });
    if (selects) {
      await view.page.mouse.click(size.width / 2, size.height / 2);
      await bench.untilAtRest();
    }
    const cost = await costOf(view, gesturesFor(size, FRAMES)[input]);
    if (!selects && input !== 'drag') return cost;
    const tops = await view.selectedTops();
    const moved = tops[0] - boxTop;
    if (tops.length !== 1 || (selects ? moved !== 0 : moved <= 0 || moved > 16))
      throw new Error(`${name} missed its box at ${boxTop}: the selection is at [${tops}].`);
    [boxTop] = tops;
    return cost;
  };
}

/** The contenders take turns run by run, so that a change in the machine's pace falls on both. */
async function compare(scene, size) {
  // Stored afresh, since Sideboard keeps what a drag did.
  const views = await repeat(2, async (i) => bench.both[i].open(await bench.both[i].store(scene), size));
  const [ours, peers] = views.map((view) => runnerFor(view, size));
  const results = await repeat(GESTURES.length, (i) =>
    repeat(RUNS, async () => [await ours(GESTURES[i]), await peers(GESTURES[i])]),
  );
  for (const { page } of views) await page.close();
  const middle = (runs, side, figure) => median(runs.map((run) => run[side][figure]));
  const cpu = (side) => results.reduce((sum, runs) => sum + middle(runs, side, 'cpu'), 0) / results.length;
  return [...results.map((runs) => pair(middle(runs, 0, 'main'), middle(runs, 1, 'main'))), pair(cpu(0), cpu(1))];
}

/** No arrow that crosses the first box may take the press. */
function withFirstBoxOnTop(scene) {
  const isOfIt = ({ id, containerId }) => Number([id, containerId].includes(scene.elements[0].id));
  return { ...scene, elements: scene.elements.toSorted((a, b) => isOfIt(a) - isOfIt(b)) };
}

const scenes = [
  ...[100, 1_000, 10_000].map((count) => [count.toLocaleString('en'), withFirstBoxOnTop(seededScene(count)), SIZES]),
  ['50 screenshots', screenshotScene(50), [SIZES[1]]],
];
heading('Board', 'View', ...GESTURES.map(({ name }) => name), 'CPU of all processes');
for (const [name, scene, sizes] of scenes.filter(([each]) => (process.env.BOARD ?? each) === each)) {
  for (const size of sizes) row(name, `${size.width} at ${size.ratio}x`, ...(await compare(scene, size)));
}

const bare = await bench.bare.open(SIZES[0]);
console.log('\nA page that only moves one layer:');
for (const { name, input } of GESTURES.filter(({ selects }) => !selects)) {
  const runs = await repeat(RUNS, () => costOf(bare, gesturesFor(SIZES[0], FRAMES)[input]));
  console.log(`${name}: ${show(median(runs.map(({ main }) => main)))} ms`);
}
await bench.close();
