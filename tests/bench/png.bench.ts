/** A PNG of 1,000 elements, at the same size in pixels. Each cell is Sideboard / Excalidraw. */
import { chord } from '../support/session';
import { heading, median, pair, repeat, row, show, startContenders } from './contenders';
import { seededScene } from './scenes';

const RUNS = 7;
const WINDOW = { width: 360, height: 800 };
const bench = await startContenders();
const scene = seededScene(1_000);

/** From the key press to the finished file. As for the peer, it is not downloaded. */
async function fromPanel(page) {
  await page.evaluate(`{
    window.exported = new Promise((resolve) => {
      URL.createObjectURL = (png) => resolve([performance.now() - start, png]);
    });
    HTMLAnchorElement.prototype.click = () => {};
    addEventListener('keydown', () => (window.start = performance.now()), true);
  }`);
  await chord(page, 'Control+e');
  return page.evaluate(async () => {
    const [ms, png] = await window.exported;
    const header = new DataView(await png.slice(16, 24).arrayBuffer());
    return { ms, width: header.getUint32(0), height: header.getUint32(4) };
  });
}

/** From the call to the data URL in the caller's hands. */
const fromTool = (page) =>
  page.evaluate(async () => {
    const start = performance.now();
    const { width, height } = await window.__sideboardTools.execute('export_png', { scale: 0.5, deliver: 'data' });
    return { ms: performance.now() - start, width, height };
  });

const fromPeer = (page, size, asDataUrl) =>
  page.evaluate(
    async ({ width, height }, wantsUrl) => {
      let start = performance.now();
      const png = await window.excalidraw.exportToBlob({
        elements: window.api.getSceneElements(),
        files: null,
        getDimensions(naturalWidth) {
          return { width, height, scale: width / naturalWidth };
        },
      });
      if (wantsUrl) await window.excalidraw.getDataURL(png);
      const ms = performance.now() - start;
      const canvas = new OffscreenCanvas(width, height);
      const context = canvas.getContext('2d', { willReadFrequently: true });
      context.drawImage(await createImageBitmap(png), 0, 0);
      context.getImageData(0, 0, 1, 1);
      start = performance.now();
      await canvas.convertToBlob();
      return { ms, encoderMs: performance.now() - start };
    },
    size,
    asDataUrl,
  );

const keys = [await bench.sideboard.store(scene), await bench.excalidraw.store(scene)];
heading('Route', 'Pixels', 'ms', "The browser's encoder alone, ms");
for (const [route, measure] of [
  ['Export PNG in the panel, to a file', fromPanel],
  ['`export_png` in the worker, to a data URL', fromTool],
]) {
  const ourView = await bench.sideboard.open(keys[0], WINDOW);
  const ours = await repeat(RUNS, () => measure(ourView.page));
  await ourView.page.close();
  const peerView = await bench.excalidraw.open(keys[1], WINDOW);
  const peers = await repeat(RUNS, () => fromPeer(peerView.page, ours[0], measure === fromTool));
  await peerView.page.close();
  const middle = (runs, field) => median(runs.map((run) => run[field]));
  row(
    route,
    `${show(ours[0].width)} x ${show(ours[0].height)}`,
    pair(middle(ours, 'ms'), middle(peers, 'ms')),
    show(middle(peers, 'encoderMs')),
  );
}
await bench.close();
