import { cpSync, readFileSync, writeFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BUILT_EXTENSION } from '../../scripts/launch';
import { faultRun } from '../support/fault-run';
import {
  callOn,
  drag,
  elementsOf,
  execute,
  press,
  serveSite,
  shareWith,
  startSession,
  toolsOn,
  until,
  waitForText,
} from '../support/session';
import { readTables, writeBundle } from '../support/stored-tables';

it('loses, doubles and tears no write while worker, panel and browser are stopped', async () => {
  expect(await faultRun({ seed: 0, rounds: 1 })).toMatchObject({
    worker: 5,
    panel: 2,
    browser: 1,
    lost: [],
    doubled: [],
    torn: [],
    historyAgrees: true,
  });
});

const POLYFILLED = `<!doctype html><title>Polyfill</title><script>
  window.tools = new Map();
  navigator.modelContext = {
    registerTool(tool) {
      if (tools.has(tool.name)) throw new Error('Taken');
      tools.set(tool.name, tool);
    },
    unregisterTool: (name) => tools.delete(name),
  };
</script>`;

/** Runs in a panel or the worker. Writes to one table fail as on a full disk, in the middle of their transaction. */
function failWritesTo(table) {
  const put = (self.realPut ??= IDBObjectStore.prototype.put);
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name === table) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  };
}

/** Runs in a panel or the worker, and closes its connection just before the next use. */
function closeConnection() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return transaction.apply(this, values);
  };
}

describe('when storage, the extension or the page gives way', () => {
  let session, site, other, page, panel, extension;
  const add = (text) => callOn(page, 'add_element', { kind: 'sticky', text, x: 2_000, y: 0 });
  const storedElements = async () =>
    (await readTables(panel)).bundles.flatMap(([, { records = '[]' }]) => JSON.parse(records));
  const storedCount = async (kind) => (await storedElements()).filter((element) => element.kind === kind).length;
  const storedTexts = async () => (await storedElements()).map(({ text }) => text);
  const draw = async (tool, y) => {
    await press(panel, tool);
    await drag(panel, [100, y], [200, y + 50]);
  };

  beforeAll(async () => {
    extension = mkdtempSync(join(tmpdir(), 'sideboard-extension-'));
    cpSync(BUILT_EXTENSION, extension, { recursive: true });
    [session, site, other] = await Promise.all([
      startSession({ extension }),
      serveSite({ '/polyfilled': POLYFILLED }),
      serveSite(),
    ]);
    page = await session.visit(site.origin);
    panel = await session.openPanel(page);
    await shareWith(panel, page);
  });
  afterAll(async () => {
    await session.close();
    rmSync(extension, { recursive: true });
  });

  it('a full disk leaves a banner, the work on screen and a download, and saves once there is room', async () => {
    await draw('Rectangle', 200);
    await expect.poll(() => storedCount('rectangle')).toBe(1);
    await panel.evaluate(failWritesTo, 'changes');
    await draw('Ellipse', 300);
    await waitForText(panel, 'Your latest changes are not saved.');
    const banner = await panel.$('.banner.danger');
    await draw('Ellipse', 400);
    await waitForText(panel, 'The disk is full.');
    expect(await storedCount('ellipse')).toBe(0);
    await press(panel, 'Download board');
    expect((await session.nextDownload()).bytes.toString().match(/"kind":"ellipse"/g)).toHaveLength(2);
    expect(await banner.evaluate(({ isConnected }) => isConnected)).toBe(true);

    await panel.evaluate(failWritesTo, null);
    await press(panel, 'Try again');
    await panel.waitForSelector('.banner.danger', { hidden: true });
    await expect.poll(() => storedCount('ellipse')).toBe(2);
  });

  it('an agent is told of a write that failed, and never that one failed which was stored', async () => {
    const worker = await session.worker();
    await worker.evaluate(failWritesTo, 'changes');
    expect(await add('No room')).toMatchObject({ ok: false, reason: 'FAILED' });
    await worker.evaluate(failWritesTo, 'callers');
    // The person's step is news, which the worker must note for this caller.
    await draw('Rectangle', 500);
    await expect.poll(() => storedCount('rectangle')).toBe(2);
    expect(await add('Room again')).toMatchObject({ ok: true });
    await worker.evaluate(failWritesTo, null);
    expect((await storedTexts()).filter(Boolean)).toEqual(['Room again']);
  });

  it('a closed connection is opened again, in panel and worker', async () => {
    await press(panel, 'Rectangle');
    await panel.evaluate(closeConnection);
    await drag(panel, [220, 200], [300, 250]);
    await expect.poll(() => storedCount('rectangle')).toBe(3);
    await (await session.worker()).evaluate(closeConnection);
    expect(await add('Reopened')).toMatchObject({ ok: true });
    expect(await storedTexts()).toContain('Reopened');
  });

  it('a database that cannot be opened is reported, and can be tried again', async () => {
    const tab = await session.browser.newPage();
    const { identifier } = await tab.evaluateOnNewDocument(() => {
      indexedDB.open = () => {
        throw new DOMException('The disk failed.', 'UnknownError');
      };
    });
    await tab.goto(session.url('sidepanel.html'));
    await waitForText(tab, 'Sideboard could not open your boards.');
    await tab.removeScriptToEvaluateOnNewDocument(identifier);
    await press(tab, 'Try again');
    await tab.waitForSelector('.board-canvas');
    await tab.close();
  });

  it('a view that missed the news of others’ writes overwrites none of them, and catches up', async () => {
    const tab = await session.openTab();
    await tab.evaluateOnNewDocument(() => {
      window.BroadcastChannel = class extends EventTarget {
        postMessage = () => undefined;
      };
    });
    await tab.reload();
    await tab.waitForSelector('.board-canvas');
    await draw('Rectangle', 260);
    expect(await add('Unheard of')).toMatchObject({ ok: true });
    await tab.keyboard.press('d');
    await drag(tab, [20, 120], [80, 160]);
    await expect.poll(() => storedCount('diamond')).toBe(1);
    expect([await storedCount('rectangle'), await storedTexts()]).toEqual([4, expect.arrayContaining(['Unheard of'])]);
    const shown = await tab.evaluate(() =>
      document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('board').scene.elements(),
    );
    expect(shown).toContainEqual(expect.objectContaining({ text: 'Unheard of' }));
    await tab.close();
  });

  it('a page that comes back from the back/forward cache has the tools of now', async () => {
    await page.evaluate(() => addEventListener('pageshow', ({ persisted }) => (window.restored = persisted)));
    await page.goto(other.origin);
    await execute(panel, 'set_brief', { brief: 'Set while away' });
    await page.evaluate(() => history.back());
    await until(() => page.evaluate(() => window.restored).catch(() => false), 'the cached page');
    await expect.poll(() => toolsOn(page)).toContain('sideboard_review_canvas');
    expect(await add('Back again')).toMatchObject({ ok: true });
    await waitForText(panel, 'Connected');
  });

  it('a confirm outlives its page, still names the site that asked, and applies once', async () => {
    const { id } = (await add('Doomed')).element;
    callOn(page, 'delete_element', { id }).catch(() => undefined);
    await waitForText(panel, 'Delete “Doomed”');
    await page.goto(other.origin);
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    await waitForText(panel, `${new URL(site.origin).host} asks`);
    expect(await storedTexts()).toContain('Doomed');
    await press(panel, 'Approve');
    await expect.poll(storedTexts).not.toContain('Doomed');
    expect((await readTables(panel)).steps.filter(([, { label }]) => label.includes('Delete'))).toHaveLength(1);
    await page.goto(site.origin);
    await expect.poll(() => toolsOn(page)).toContain('sideboard_add_element');
  });

  it('an unreadable record and an unreadable row are kept and reported, and the rest opens', async () => {
    const before = await elementsOf(panel);
    const { id } = before.find(({ text }) => text === 'Reopened');
    const [key, bundle] = (await readTables(panel)).bundles.find(([, { records }]) => records.includes(id));
    const records = JSON.parse(bundle.records).map((each) =>
      each.id === id ? { ...each, geometry: 'damaged' } : each,
    );
    await writeBundle(panel, key, { ...bundle, records: JSON.stringify(records) });
    await writeBundle(panel, `${key}!`, 'not a bundle');
    await session.closePanel(panel);
    panel = await session.openPanel(page);
    await session.stopWorker();
    await waitForText(panel, '2 stored items on this board could not be read');
    expect(await elementsOf(panel)).toEqual(before.filter((each) => each.id !== id));
    expect(await callOn(page, 'update_element', { id: before.at(-1).id, fill: '#00ff00' })).toMatchObject({ ok: true });
    expect(await storedElements()).toContainEqual(expect.objectContaining({ id, geometry: 'damaged' }));
    expect((await readTables(panel)).bundles).toContainEqual([`${key}!`, 'not a bundle']);
  });

  it('prunes on a daily alarm', async () => {
    expect(await panel.evaluate(() => chrome.alarms.get('prune'))).toMatchObject({ periodInMinutes: 24 * 60 });
    await panel.evaluate(() => chrome.alarms.create('prune', { when: Date.now() }));
    await expect.poll(async () => (await readTables(panel)).values.map(([key]) => key)).toContain('unused-images');
  });

  it('a newer schema is not held up by an open panel, which goes on saving', async () => {
    await panel.evaluate(async () => {
      const { version } = (await indexedDB.databases()).find(({ name }) => name === 'sideboard');
      const request = indexedDB.open('sideboard', version + 10);
      request.onupgradeneeded = () => request.result.createObjectStore('later');
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    });
    await draw('Ellipse', 600);
    await expect.poll(() => storedCount('ellipse')).toBe(3);
    expect(await add('After the upgrade')).toMatchObject({ ok: true });
  });

  it('an update keeps half-typed text, and shared tabs get working tools without a reload', async () => {
    const polyfilled = await session.visit(`${site.origin}/polyfilled`);
    const viaPolyfill = () =>
      polyfilled.evaluate(() => window.tools.get('sideboard_list_elements')?.execute({ query: 'Half typed' }));
    await expect.poll(viaPolyfill).toMatchObject({ ok: true, total: 0 });
    await page.bringToFront();
    await draw('Rectangle', 420);
    await panel.keyboard.press('Enter');
    await panel.waitForSelector('.text-field:focus');
    await panel.keyboard.type('Half typed');

    const manifest = join(extension, 'manifest.json');
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '99.0.0' }));
    const old = panel;
    await page.evaluate(() => document.modelContext.addEventListener('toolchange', () => (window.changed = true)));
    await session.browser.installExtension(extension);
    await until(() => old.isClosed() || !session.browser.targets().includes(old.target()), 'the old panel to close');
    await page.waitForFunction(() => window.changed, { polling: 20 });
    await expect.poll(() => toolsOn(page)).toContain('sideboard_add_element');
    expect(await add('After the update')).toMatchObject({ ok: true });
    panel = await session.openPanel(page);
    expect(await panel.evaluate(() => chrome.runtime.getManifest().version)).toBe('99.0.0');
    await expect.poll(viaPolyfill).toMatchObject({ ok: true, total: 1 });
    expect((await storedTexts()).filter((text) => text === 'After the update')).toHaveLength(1);
  });
});
