/**
 * A person and two agents write to one board while the worker is stopped, the panel closed and the browser killed at
 * seeded moments. Every write carries a tag of its own, so the stored board shows what was lost, doubled or torn.
 */
import { isDeepStrictEqual } from 'node:util';
import { setTimeout as delay } from 'node:timers/promises';
import { callOn, drag, serveSite, shareWith, startSession, toolsOn, until } from './session';
import { readTables } from './stored-tables';

/** Dealt in a seeded order, so that even the shortest run has every kind. */
const ROUND = ['worker', 'worker', 'worker', 'worker', 'worker', 'panel', 'panel', 'browser'];
/** A fault falls this long, at most, after all three have had a write acknowledged since the last one. */
const LATEST_FAULT_MS = 200;

function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => ((state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) >>> 0) / 2 ** 32;
}

/** Two shapes and their arrow in one Change, far from where the person draws. */
function agentWrite(tag, serial) {
  const [x, y] = [3_000 + (serial % 100) * 500, Math.floor(serial / 100) * 200];
  const box = (id, dx) => ({ type: 'rectangle', id, x: x + dx, y, width: 140, height: 60, label: { text: tag } });
  const arrow = { type: 'arrow', x, y, start: { id: 'a' }, end: { id: 'b' }, label: { text: tag } };
  return { elements: [box('a', 0), box('b', 300), arrow] };
}

async function personWrite(panel, tag) {
  await panel.keyboard.press('r');
  await drag(panel, [100, 300], [220, 360]);
  await panel.keyboard.press('Enter');
  await panel.waitForSelector('.text-field:focus');
  await panel.keyboard.sendCharacter(tag);
  await panel.keyboard.press('Escape');
  const isSaved = () =>
    !document.querySelector('.text-field') && /\bSaved\b/.test(document.querySelector('header').innerText);
  await panel.waitForFunction(isSaved, { polling: 'mutation' });
}

function audit(tables, acknowledged) {
  const [row] = tables.documents.map(([, value]) => value);
  const records = tables.bundles.flatMap(([, bundle]) => JSON.parse(bundle.records));
  const counts = new Map();
  for (const { text } of records) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  const sizeOf = (tag) => (tag.startsWith('person') ? 1 : 3);
  const tagsWhere = (test) => [...counts].filter(([tag, count]) => test(count, sizeOf(tag))).map(([tag]) => tag);

  const replayed = new Map();
  for (const edits of tables.changes.map(([, change]) => JSON.parse(change.edits))) {
    for (const record of edits.added) replayed.set(record.id, record);
    for (const { id, after } of edits.updated) replayed.set(id, { ...replayed.get(id), ...after });
    for (const { id } of edits.removed) replayed.delete(id);
  }
  return {
    lost: [...acknowledged].filter((tag) => !counts.has(tag)),
    doubled: tagsWhere((count, size) => count > size),
    torn: tagsWhere((count, size) => count < size),
    historyAgrees:
      tables.steps.length === row.revision &&
      tables.changes.length === row.revision &&
      isDeepStrictEqual(replayed, new Map(records.map((record) => [record.id, record]))),
  };
}

export async function faultRun({ seed, rounds, kinds = ROUND }) {
  const random = seeded(seed);
  const [session, ...sites] = await Promise.all([startSession(), serveSite(), serveSite()]);
  const acknowledged = new Set();
  const tally = { worker: 0, panel: 0, browser: 0, interrupted: 0 };
  const [writers, pages] = [new Map(), []];
  let [panel, serial] = [undefined, 0];

  /** Writes until it is stopped. Only a fault that was aimed at it may break a write. */
  function startWriter(name, write) {
    const writer = { writes: 0, stopping: false, error: null };
    writer.done = (async () => {
      while (!writer.stopping) {
        const tag = `${name} ${++serial}`;
        await write(tag, serial);
        acknowledged.add(tag);
        writer.writes++;
      }
    })().catch((error) => (writer.stopping ? tally.interrupted++ : (writer.error = error)));
    writers.set(name, writer);
  }
  const startPerson = () => startWriter('person', personWrite.bind(null, panel));
  const startAgent = (page, i) =>
    startWriter(`agent${i}`, async (tag, number) => {
      const result = await callOn(page, 'create_view', agentWrite(tag, number));
      if (!result.ok) throw new Error(`A call failed: ${JSON.stringify(result)}`);
    });
  const stop = (names = [...writers.keys()]) => names.forEach((name) => (writers.get(name).stopping = true));

  async function allHaveWritten() {
    const before = [...writers.values()].map((writer) => [writer, writer.writes]);
    await until(() => {
      for (const { error } of writers.values()) if (error) throw error;
      return before.every(([writer, writes]) => writer.writes > writes);
    }, 'every writer to go on');
  }

  async function openPages() {
    for (const [i, { origin }] of sites.entries()) pages[i] = await session.visit(origin);
    panel = await session.openPanel(pages[1]);
  }

  const faults = {
    worker: () => session.stopWorker(),
    async panel() {
      stop(['person']);
      await session.closePanel(panel);
      panel = await session.openPanel(pages[1]);
      startPerson();
    },
    async browser() {
      stop();
      await session.crashAndRestart();
      await openPages();
      for (const page of pages) await until(async () => (await toolsOn(page)).includes('sideboard_create_view'));
      pages.forEach(startAgent);
      startPerson();
    },
  };

  try {
    await openPages();
    for (const page of pages) {
      await page.bringToFront();
      await shareWith(panel, page);
    }
    // The click gives the canvas the keyboard.
    await panel.mouse.click(20, 500);
    await personWrite(panel, 'person 0');
    pages.forEach(startAgent);
    startPerson();
    for (let round = 0; round < rounds; round++) {
      for (const [, kind] of kinds.map((each) => [random(), each]).sort(([a], [b]) => a - b)) {
        await allHaveWritten();
        await delay(random() * LATEST_FAULT_MS);
        await faults[kind]();
        tally[kind]++;
      }
    }
    await allHaveWritten();
    stop();
    await Promise.all([...writers.values()].map(({ done }) => done));
    const byPerson = [...acknowledged].filter((tag) => tag.startsWith('person')).length;
    return { ...tally, acknowledged: acknowledged.size, byPerson, ...audit(await readTables(panel), acknowledged) };
  } finally {
    stop();
    for (const site of sites) site.close();
    await session.close();
  }
}
