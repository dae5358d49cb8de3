/** Sideboard and Excalidraw in one browser, behind one interface, so that each gets the same scene, view and input. */
import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { servePeer } from '../peer/serve';
import { execute, startSession, until } from '../support/session';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const show = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : Number(value.toPrecision(value >= 10 ? 3 : 2));
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
export const heading = (...cells) => (console.log(), row(...cells), row(...cells.map(() => '---')));
export const pair = (ours, peers) => `${show(ours)} / ${show(peers)} (${show(peers / ours)}x)`;

export async function repeat(times, measure) {
  const values = [];
  for (let i = 0; i < times; i++) values.push(await measure(i));
  return values;
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Opens the peer's database, in its page. */
const PEER_STORE = `(mode, use) => new Promise((resolve) => {
  const opening = indexedDB.open('scenes');
  opening.onupgradeneeded = () => opening.result.createObjectStore('scenes');
  opening.onsuccess = () => {
    const transaction = opening.result.transaction('scenes', mode);
    const request = use(transaction.objectStore('scenes'));
    transaction.oncomplete = () => resolve(request.result);
  };
})`;

const EDITOR = `document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('board').editor`;

const BARE_PAGE = `<!doctype html>
<div id="layer" style="position: fixed; width: 200px; height: 200px; background: red; will-change: transform"></div>
<script>
  let events = 0;
  const follow = (event) => (event.preventDefault(), (layer.style.transform = 'translateY(' + (++events % 100) + 'px)'));
  for (const type of ['wheel', 'pointermove']) addEventListener(type, follow, { passive: false });
  performance.mark('board-painted');
</script>`;

/** Waits in the page, seldom and with little code, since whatever runs there counts towards a contender's time. */
const restWhen = (page, condition) =>
  page.evaluate(`(async () => {
    const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await frames();
    while (!(${condition})) await new Promise((resolve) => setTimeout(resolve, 50));
    await frames();
  })()`);

export async function startContenders() {
  const [session, server] = await Promise.all([startSession(), servePeer()]);
  const system = await session.browser.target().createCDPSession();
  const processes = async () => (await system.send('SystemInfo.getProcessInfo')).processInfo;
  /** Of every process of the browser. */
  const cpuMs = async () => 1000 * (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);

  async function memoryMb() {
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', (await processes()).map(({ id }) => id).join()], {
      encoding: 'utf8',
    });
    return (
      sizes
        .trim()
        .split(/\s+/)
        .reduce((sum, size) => sum + Number(size), 0) / 1024
    );
  }

  async function isAtRest() {
    const before = await cpuMs();
    await delay(150);
    return Math.abs((await cpuMs()) - before) < 15;
  }

  const untilAtRest = () => until(isAtRest, 'the browser to rest');

  async function newPage({ width, height, ratio = 1 }) {
    const page = await session.browser.newPage({ type: 'window' });
    page.setDefaultTimeout(120_000);
    await page.setViewport({ width, height, deviceScaleFactor: ratio });
    // A new window goes on loading its own toolbar, which would take a core from whichever contender opens in it.
    await untilAtRest();
    return page;
  }

  /** A view also has `openMs`: from the start of navigation to the mark `board-painted`. */
  async function viewOf(page, url, own) {
    const devtools = await page.createCDPSession();
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const cpuMsBefore = await cpuMs();
    await page.goto(url);
    const openMs = await page.evaluate(
      () =>
        new Promise((resolve) =>
          new PerformanceObserver((list) =>
            list.getEntriesByName('board-painted').forEach((mark) => resolve(mark.startTime)),
          ).observe({ type: 'mark', buffered: true }),
        ),
    );
    const metric = async (name) =>
      (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;
    return {
      page,
      devtools,
      openMs,
      cpuMsBefore,
      mainThreadMs: async () => 1000 * (await metric('TaskDuration')),
      heapMb: async () => (
        await devtools.send('HeapProfiler.collectGarbage'),
        (await metric('JSHeapUsedSize')) / 2 ** 20
      ),
      ...own,
    };
  }

  const sideboard = {
    async store(scene) {
      const page = await session.openTab();
      const { board } = await execute(page, 'open_board');
      const result = await execute(page, 'import_diagram', { text: JSON.stringify(scene) });
      if (!result.ok) throw new Error(result.message);
      await page.close();
      return board.id;
    },
    /** It opens zoomed to the whole board. */
    async open(id, size) {
      const page = await newPage(size);
      await page.evaluateOnNewDocument(() => localStorage.removeItem('cameras'));
      // Marks over the board are laid out again once a pan has ended, and that is part of its cost.
      const rest = () =>
        restWhen(page, `document.querySelector('[data-settled]') && editor.state.restedCamera === editor.state.camera`);
      const view = await viewOf(page, session.url(`sidepanel.html?board=${id}`), {
        /** Puts a board point at the window's corner. */
        async look(camera) {
          await page.evaluate(({ x, y, zoom }) => {
            const top = document.querySelector('.board-canvas').getBoundingClientRect().y;
            window.editor.state.camera = { x, y: y + top / zoom, zoom };
          }, camera);
          await rest();
        },
        rest,
        selectedTops: () => page.evaluate(`editor.selected.map(({ geometry }) => geometry.y)`),
        deselect: () => page.evaluate(`editor.select([])`),
      });
      await page.waitForFunction(() => performance.getEntriesByName('features-loaded').length > 0);
      await page.evaluate(`void (window.editor = ${EDITOR})`);
      return view;
    },
  };

  let nextKey = 0;
  const excalidraw = {
    async store(scene) {
      const page = await newPage({ width: 400, height: 400 });
      await page.goto(server.url);
      await page.evaluate(
        `(${PEER_STORE})('readwrite', (store) => store.put(JSON.parse(${JSON.stringify(JSON.stringify(scene))}), ${++nextKey}))`,
      );
      await page.close();
      return nextKey;
    },
    /** It opens on the whole board too. That can be further out than `initialData` may ask for, hence `updateScene`. */
    async open(key, size) {
      const page = await newPage(size);
      await page.evaluateOnNewDocument(`{
        const reading = (${PEER_STORE})('readonly', (store) => store.get(${key}));
        addEventListener('DOMContentLoaded', async () => {
          const frame = () => new Promise(requestAnimationFrame);
          window.api = await mountExcalidraw();
          const { elements, files } = await reading;
          const restored = excalidraw.restoreElements(elements, null, { repairBindings: true });
          const [left, top, right, bottom] = excalidraw.getCommonBounds(restored);
          const zoom = Math.min(1, (innerWidth - 40) / (right - left), (innerHeight - 236) / (bottom - top));
          const [scrollX, scrollY] = [innerWidth / 2 / zoom - (left + right) / 2, innerHeight / 2 / zoom - (top + bottom) / 2];
          while (api.getAppState().isLoading) await frame();
          api.updateScene({ elements: restored, appState: { zoom: { value: zoom }, scrollX, scrollY } });
          api.addFiles(Object.values(files ?? {}));
          while (api.getAppState().scrollX !== scrollX) await frame();
          await frame();
          setTimeout(() => performance.mark('board-painted'));
        });
      }`);
      const rest = () =>
        restWhen(page, `!api.getAppState().shouldCacheIgnoreZoom && document.fonts.status === 'loaded'`);
      return viewOf(page, server.url, {
        async look({ x, y, zoom }) {
          await page.evaluate((appState) => window.api.updateScene({ appState }), {
            scrollX: -x,
            scrollY: -y,
            zoom: { value: zoom },
          });
          await rest();
        },
        rest,
        selectedTops: () =>
          page.evaluate(
            `api.getSceneElements().filter(({ id }) => api.getAppState().selectedElementIds[id]).map(({ y }) => y)`,
          ),
        deselect: () => page.evaluate(`api.updateScene({ appState: { selectedElementIds: {} } })`),
      });
    },
  };

  /** The least that any board costs the main thread: one layer that follows the input, and nothing else. */
  const bare = {
    async open(size) {
      const page = await newPage(size);
      return viewOf(page, `data:text/html,${encodeURIComponent(BARE_PAGE)}`, { rest: () => restWhen(page, 'true') });
    },
  };

  return {
    session,
    bare,
    sideboard,
    excalidraw,
    both: [sideboard, excalidraw],
    cpuMs,
    memoryMb,
    untilAtRest,
    close: () => Promise.all([session.close(), server.close()]),
  };
}

/** Input, one event for each frame. Each gesture starts from the middle of the window. */
export function gesturesFor({ width, height }, frames) {
  const [x, y] = [width / 2, height / 2];
  const CONTROL = 2;
  const wheel = (fields) => ({ type: 'mouseWheel', x, y, deltaX: 0, ...fields });
  const button = { button: 'left', buttons: 1, clickCount: 1 };
  const steps = Array.from({ length: frames }, (_, i) => i);
  return {
    /** Three viewports. */
    pan: steps.map(() => wheel({ deltaY: Math.ceil((3 * height) / frames) })),
    /** To and fro, so that a board which is all in view stays so. */
    sway: steps.map((i) => wheel({ deltaY: Math.floor(i / 8) % 2 ? -12 : 12 })),
    /** In, then twice as far out, so that it ends with a repaint. Both take a delta of 4 as about 4%. */
    zoom: steps.map((i) => wheel({ deltaY: i < frames / 3 ? -4 : 4, modifiers: CONTROL })),
    drag: [
      { type: 'mousePressed', x, y, ...button },
      ...steps.map((i) => ({
        type: 'mouseMoved',
        x: x + 90 * Math.sin((2 * Math.PI * (i + 1)) / frames),
        y: y + 8 + 120 * Math.sin((Math.PI * (i + 1)) / frames),
        ...button,
      })),
      { type: 'mouseReleased', x, y: y + 8, ...button, buttons: 0 },
    ],
  };
}

/** Each event waits for the one before, so both contenders handle the same number of frames. */
export async function play({ devtools }, events) {
  for (const event of events) await devtools.send('Input.dispatchMouseEvent', event);
}

/** Sends events 60 times a second, as a hand does, and gives the times between frames until the picture is at rest. */
export async function frameTimes(view, events) {
  await view.page.evaluate(`{
    window.frameStarts = [];
    const note = () => frameStarts.push(performance.now()) && (window.nextFrame = requestAnimationFrame(note));
    note();
  }`);
  await Promise.all(
    events.map((event, i) => new Promise((resolve) => setTimeout(() => resolve(play(view, [event])), (i * 1000) / 60))),
  );
  await view.rest();
  const starts = await view.page.evaluate(() => (cancelAnimationFrame(window.nextFrame), window.frameStarts));
  return starts.slice(2).map((start, i) => start - starts[i + 1]);
}
