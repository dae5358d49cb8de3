/** Large boards with everything in view, and a large PNG. Each cell is Sideboard / Excalidraw. */
import { execute } from '../support/session';
import {
  frameTimes,
  gesturesFor,
  heading,
  median,
  pair,
  repeat,
  row,
  show,
  startContenders,
  timed,
} from './contenders';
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

const scene = seededScene(1_000);
const ours = await bench.sideboard.open(await bench.sideboard.store(scene), { width: 360, height: 800 });
const { width, height } = await execute(ours.page, 'export_png', { scale: 0.5, deliver: 'data' });
const ourTime = median(
  await repeat(5, () =>
    timed(() =>
      ours.page.evaluate(
        async () => void (await window.__sideboardTools.execute('export_png', { scale: 0.5, deliver: 'data' })),
      ),
    ),
  ),
);
await ours.page.close();
const peer = await bench.excalidraw.open(await bench.excalidraw.store(scene), { width: 360, height: 800 });
const [peerTimes, encoderTimes] = await peer.page.evaluate(
  async (size) => {
    const options = {
      elements: window.api.getSceneElements(),
      files: null,
      getDimensions() {
        return { ...size, scale: 0.5 };
      },
    };
    const times = [[], []];
    for (let run = 0; run < 5; run++) {
      let start = performance.now();
      const png = await window.excalidraw.exportToBlob(options);
      times[0].push(performance.now() - start);
      const canvas = new OffscreenCanvas(size.width, size.height);
      const context = canvas.getContext('2d', { willReadFrequently: true });
      context.drawImage(await createImageBitmap(png), 0, 0);
      context.getImageData(0, 0, 1, 1);
      start = performance.now();
      await canvas.convertToBlob();
      times[1].push(performance.now() - start);
    }
    return times;
  },
  { width, height },
);
console.log(
  `\nPNG of 1,000 elements at ${width} x ${height}, ms: ${pair(ourTime, median(peerTimes))}; the browser's encoder alone takes ${show(median(encoderTimes))}`,
);
await bench.close();
