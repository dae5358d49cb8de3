/** Large boards with everything in view. Each cell is Sideboard / Excalidraw. */
import { frameTimes, gesturesFor, heading, pair, row, show, startContenders } from './contenders';
import { seededScene } from './scenes';

const bench = await startContenders();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function overviewOf({ elements }, { width, height }) {
  const side = 2 * elements.reduce((far, { x, y }) => Math.max(far, Math.abs(x), Math.abs(y)), 0) + 400;
  const zoom = Math.min(width, height - 300) / side;
  return { x: -width / 2 / zoom, y: -(height / 2 + 48) / zoom, zoom };
}

async function measure(contender, key, scene, size) {
  const view = await contender.open(key, size);
  const gestures = gesturesFor(size, 64);
  const from = async (camera, gesture) => (await view.look(camera), frameTimes(view, gestures[gesture]));
  const tenth = { x: -size.width * 5, y: -size.height * 5, zoom: 0.1 };
  const result = {
    allInView: mean(await from(overviewOf(scene, size), 'sway')),
    pan: mean(await from({ ...tenth, y: tenth.y * 3 }, 'pan')),
    longest: Math.max(
      ...(await from(tenth, 'zoom')),
      ...(contender === bench.sideboard ? await from(overviewOf(scene, size), 'zoom') : []),
    ),
  };
  await view.page.close();
  return Object.values(result);
}

heading(
  'Board',
  'View',
  'Pan, all in view: ms a frame',
  'Pan three viewports at 10%: ms a frame',
  'Longest frame of a zoom, ms',
);
for (const count of [10_000, 50_000]) {
  const scene = seededScene(count);
  const ourKey = await bench.sideboard.store(scene);
  const peerKey = count <= 10_000 && (await bench.excalidraw.store(scene));
  for (const size of [
    { width: 360, height: 800, ratio: 1 },
    { width: 1280, height: 800, ratio: 1 },
    { width: 1280, height: 800, ratio: 2 },
  ]) {
    const ours = await measure(bench.sideboard, ourKey, scene, size);
    const peers = peerKey && size.width === 360 && (await measure(bench.excalidraw, peerKey, scene, size));
    row(
      count.toLocaleString('en'),
      `${size.width} at ${size.ratio}x`,
      ...ours.map((value, i) => (peers ? pair(value, peers[i]) : show(value))),
    );
  }
}

await bench.close();
