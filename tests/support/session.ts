/** The built extension in a real browser, with local sites, driven as a person and as a page's agent would. */
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { launch, openSidePanel } from '../../scripts/launch';

export { callOn, shareWith, toolsOn } from '../../scripts/page-agent';

const PLAIN_PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title><h1>A page</h1>';

/** `routes` maps a path to HTML, or to a `(request, response)` handler. Each site is an origin of its own. */
export async function serveSite(routes = {}) {
  const server = createServer((request, response) => {
    const route = routes[request.url.split('?')[0]] ?? PLAIN_PAGE;
    if (typeof route === 'function') route(request, response);
    else response.setHeader('content-type', 'text/html; charset=utf-8').end(route);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { origin: `http://localhost:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** Resolves with the first truthy value of `check`. */
export async function until(check, what = String(check), timeout = 30_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline;) {
    const value = await check();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** `options` are those of `launch`. Without a profile, a scratch one is made and removed. */
export async function startSession(options = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'sideboard-test-'));
  const downloads = join(scratch, 'downloads');
  const profile = options.profile ?? join(scratch, 'profile');
  const session = {
    /** Uncaught errors and console errors of every extension page opened through the session. */
    errors: [],
    scratch,

    async launch() {
      Object.assign(session, await launch({ headless: true, ...options, profile }));
      const devtools = await session.browser.target().createCDPSession();
      await devtools.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: downloads });
    },

    url: (path) => `chrome-extension://${session.extensionId}/${path}`,

    async visit(url) {
      const page = await session.browser.newPage();
      await page.goto(url);
      return page;
    },

    /** The real side panel, 360 px wide, beside a page. */
    async openPanel(beside) {
      await beside.bringToFront();
      return watched(await openSidePanel(session, beside));
    },

    /** The same app in a window of its own, for other sizes. It has no page beside it. */
    async openTab({ width = 360, height = 800, query = '', ...rest } = {}) {
      const page = await session.browser.newPage({ type: 'window' });
      await page.setViewport({ width, height, ...rest });
      await page.goto(session.url(`sidepanel.html${query}`));
      return watched(page);
    },

    async closePanel(panel) {
      await panel.evaluate(() => void setTimeout(() => window.close()));
      await until(() => panel.isClosed() || !session.browser.targets().includes(panel.target()), 'the panel to close');
    },

    async worker() {
      return (
        await session.browser.waitForTarget(
          (target) => target.type() === 'service_worker' && target.url().includes(session.extensionId),
        )
      ).worker();
    },

    stopWorker: async () => (await session.worker()).close(),

    /** The next file that was downloaded, as `{ name, path, bytes }`. */
    async nextDownload() {
      // Chromium first makes an empty file of that name, and then moves the download over it.
      const isWhole = (name) => !/^\.|\.crdownload$/.test(name) && statSync(join(downloads, name)).size > 0;
      const finished = () => readdirSync(scratch).includes('downloads') && readdirSync(downloads).find(isWhole);
      const name = await until(finished, 'a download');
      const path = join(scratch, `${Date.now()}-${name}`);
      renameSync(join(downloads, name), path);
      return { name, path, bytes: readFileSync(path) };
    },

    /** Kills the browser outright and starts it again on the same profile. */
    async crashAndRestart() {
      const child = session.browser.process();
      const exited = once(child, 'exit');
      process.kill(-child.pid, 'SIGKILL');
      await exited;
      for (const name of readdirSync(profile)) if (name.startsWith('Singleton')) rmSync(join(profile, name));
      await session.launch();
    },

    async close() {
      await session.browser.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };

  async function watched(page) {
    page.on('pageerror', (error) => session.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && session.errors.push(message.text()));
    await page.waitForFunction(() => performance.getEntriesByName('features-loaded').length > 0);
    return page;
  }

  await session.launch();
  // It opens once, on install, and would otherwise take the focus in the middle of a test.
  if (!options.profile)
    await (
      await (await session.browser.waitForTarget((target) => target.url().endsWith('/welcome.html'))).asPage()
    ).close();
  return session;
}

/** A control by its accessible name, as a locator. */
export const named = (page, name, role = 'button') =>
  page.locator(`::-p-aria([name=${JSON.stringify(name)}][role="${role}"])`);
export const press = (page, name, role = 'button') => named(page, name, role).click();

export const waitForText = (page, text) =>
  page.waitForFunction((wanted) => document.body.innerText.includes(wanted), { polling: 20 }, text);

/** A tool call through the console hook. */
export const execute = (panel, name, input = {}) =>
  panel.evaluate((...call) => window.__sideboardTools.execute(...call), name, input);

/** Every element of the board on screen, in full, once all is saved. */
export const elementsOf = async (panel) => (await execute(panel, 'read_board', { limit: 1000 })).elements;

/** Presses a chord, such as "Control+Shift+z". */
export async function chord(page, keys) {
  const [key, ...held] = keys.split(/\+(?=.)/).reverse();
  for (const each of held) await page.keyboard.down(each);
  await page.keyboard.press(key);
  for (const each of held) await page.keyboard.up(each);
}

/** Drags through points of the window. */
export async function drag(page, from, ...through) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of through) await page.mouse.move(...point, { steps: 3 });
  await page.mouse.up();
}

/** Where a board point is in the window. */
export function onScreen(panel, [x, y]) {
  return panel.evaluate(
    (boardX, boardY) => {
      const { camera } = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('board')
        .editor.state;
      const canvas = document.querySelector('.board-canvas').getBoundingClientRect();
      return [canvas.x + (boardX - camera.x) * camera.zoom, canvas.y + (boardY - camera.y) * camera.zoom];
    },
    x,
    y,
  );
}

export const centreOnScreen = (panel, { x, y, width, height }) => onScreen(panel, [x + width / 2, y + height / 2]);

/** Waits until the canvas shows the board as it is, sharp and complete. */
export async function settled(panel) {
  await panel.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await panel.waitForSelector('[data-settled]');
}

export const useTheme = (page, value) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);

/** The serious and critical findings of axe-core, as text. */
export async function axeViolations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** A PNG as `{ width, height, data, at(x, y), count(hex) }`, with colours as "#rrggbb". */
export async function pixelsOf(png) {
  const image = await loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const rgbAt = (index) => (data[index] << 16) | (data[index + 1] << 8) | data[index + 2];
  return {
    width,
    height,
    data: Buffer.from(data.buffer),
    at: (x, y) =>
      `#${rgbAt(4 * (Math.round(y) * width + Math.round(x)))
        .toString(16)
        .padStart(6, '0')}`,
    count(hex) {
      const wanted = parseInt(hex.slice(1), 16);
      let found = 0;
      for (let index = 0; index < data.length; index += 4) if (rgbAt(index) === wanted) found++;
      return found;
    },
  };
}
