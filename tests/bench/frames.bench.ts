/** The cost of a frame while panning, zooming and dragging. Each cell is Sideboard / Excalidraw. */
import { gesturesFor, heading, median, pair, play, repeat, row, show, startContenders } from './contenders';
import { screenshotScene, seededScene } from './scenes';

const FRAMES = 30;
const RUNS = Number(process.env.RUNS ?? 3);
const SIZES = [360, 1280].flatMap((width) => [1, 2].map((ratio) => ({ width, height: 800, ratio })));
const GESTURES = ['pan', 'zoom', 'drag'];
const bench = await startContenders();

async function measure(contender, key, size) {
  const view = await contender.open(key, size);
  const results = {};
  for (const name of GESTURES) {
    const runs = await repeat(RUNS, async () => {
      // The first box of the scene is under the pointer. A pan starts above it, and stays on the smallest board.
      await view.look({
        x: 75 - size.width / 2,
        y: 45 - size.height / 2 - (name === 'pan' ? 1.5 * size.height : 0),
        zoom: 1,
      });
      const [main, cpu] = [await view.mainThreadMs(), await bench.cpuMs()];
      await play(view, gesturesFor(size, FRAMES)[name]);
      await view.rest();
      const cost = { main: ((await view.mainThreadMs()) - main) / FRAMES, cpu: ((await bench.cpuMs()) - cpu) / FRAMES };
      await view.page.keyboard.press('Escape');
      return cost;
    });
    results[name] = { main: median(runs.map(({ main }) => main)), cpu: median(runs.map(({ cpu }) => cpu)) };
  }
  await view.page.close();
  return results;
}

const scenes = [
  ...[100, 1_000, 10_000].map((count) => [count.toLocaleString('en'), seededScene(count), SIZES]),
  ['50 screenshots', screenshotScene(50), [SIZES[1]]],
];
heading('Board', 'View', ...GESTURES.map((name) => `${name}: main thread, ms`), 'All three: CPU of all processes, ms');
for (const [name, scene, sizes] of scenes.filter(([each]) => (process.env.BOARD ?? each) === each)) {
  const keys = [await bench.sideboard.store(scene), await bench.excalidraw.store(scene)];
  for (const size of sizes) {
    const [ours, peers] = [
      await measure(bench.sideboard, keys[0], size),
      await measure(bench.excalidraw, keys[1], size),
    ];
    const cpu = (results) => GESTURES.reduce((sum, gesture) => sum + results[gesture].cpu, 0) / GESTURES.length;
    row(
      name,
      `${size.width} at ${size.ratio}x`,
      ...GESTURES.map((gesture) => pair(ours[gesture].main, peers[gesture].main)),
      pair(cpu(ours), cpu(peers)),
    );
  }
}
const bare = await measure(bench.bare, null, SIZES[0]);
console.log(
  `\nA page that only moves one layer: ${GESTURES.map((name) => `${name} ${show(bare[name].main)} ms`).join(', ')}`,
);
await bench.close();
