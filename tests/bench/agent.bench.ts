/** An agent's small write, from the call in the page to the commit, against an extension that does nothing else. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, serveSite, shareWith, startSession, until } from '../support/session';
import { heading, median, repeat, row, show } from './contenders';
import { seededScene } from './scenes';

const CALLS = 200;
const EMPTY_EXTENSION = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Empty',
    version: '1',
    background: { service_worker: 'worker.js' },
    content_scripts: [{ matches: ['http://*/*'], js: ['page.js'] }],
  }),
  'page.js': `document.modelContext.registerTool({ name: 'empty', description: 'One write.', execute: (input) => chrome.runtime.sendMessage(input) });`,
  'worker.js': `const opening = new Promise((resolve) => {
    const request = indexedDB.open('empty');
    request.onupgradeneeded = () => request.result.createObjectStore('rows');
    request.onsuccess = () => resolve(request.result);
  });
  chrome.runtime.onMessage.addListener((input, sender, respond) => {
    opening.then((database) => {
      const transaction = database.transaction('rows', 'readwrite', { durability: 'strict' });
      transaction.objectStore('rows').put(input, 1);
      transaction.oncomplete = () => respond({ ok: true });
    });
    return true;
  });`,
};

const session = await startSession();
const folder = join(session.scratch, 'empty');
mkdirSync(folder);
for (const [name, text] of Object.entries(EMPTY_EXTENSION)) writeFileSync(join(folder, name), text);
const emptyId = await session.browser.installExtension(folder);
const page = await session.visit((await serveSite()).origin);

/** The median time of one call for each input. */
const callTime = async (name, inputs, pauseMs = 0) =>
  median(
    await page.evaluate(
      async (wanted, all, pause) => {
        const tool = (await document.modelContext.getTools()).find((each) => each.name === wanted);
        const times = [];
        for (const input of all) {
          const start = performance.now();
          const result = await document.modelContext.executeTool(tool, input);
          times.push(performance.now() - start);
          if (!JSON.parse(result).ok) throw new Error(result);
          if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
        }
        return times;
      },
      name,
      inputs,
      pauseMs,
    ),
  );

async function coldTime(extensionId, name, input) {
  const isWorker = (target) => target.type() === 'service_worker' && target.url().includes(extensionId);
  const times = await repeat(7, async (run) => {
    await (await (await session.browser.waitForTarget(isWorker)).worker()).close();
    await until(() => !session.browser.targets().some(isWorker));
    return callTime(name, [input(run)]);
  });
  return median(times);
}

const many = (input) => Array.from({ length: CALLS }, (_, i) => input(i));
/** A model takes a while between calls, so the panel has done with one before the next comes. */
const pausedTime = (name, input) => callTime(name, many(input).slice(0, 40), 100);
heading(
  'Through WebMCP, ms',
  'Relabel',
  'Add',
  'Move',
  'Relabel with the panel open',
  'The same, with pauses between calls',
  'First call after the worker stopped',
);
row(
  'An empty extension with one write',
  show(
    await callTime(
      'empty',
      many((i) => ({ i })),
    ),
  ),
  '',
  '',
  '',
  show(await pausedTime('empty', (i) => ({ i }))),
  show(await coldTime(emptyId, 'empty', (i) => ({ i }))),
);
for (const count of [100, 10_000]) {
  const panel = await session.openPanel(page);
  await execute(panel, 'open_board');
  await execute(panel, 'import_diagram', { text: JSON.stringify(seededScene(count)) });
  const [box] = (await execute(panel, 'list_elements')).elements;
  await shareWith(panel, page);
  const relabel = (word) => (i) => ({ id: box.id, text: `${word} ${i}` });
  const withPanel = await callTime('sideboard_update_element', many(relabel('Seen')));
  const paused = await pausedTime('sideboard_update_element', relabel('Paused'));
  await session.closePanel(panel);
  const cold = await coldTime(session.extensionId, 'sideboard_update_element', relabel('Cold'));
  const times = [
    await callTime('sideboard_update_element', many(relabel('Warm'))),
    await callTime('sideboard_add_element', many((i) => ({ kind: 'sticky', text: `Note ${i}` })).slice(0, 50)),
    await callTime(
      'sideboard_move_element',
      many((i) => ({ id: box.id, x: box.x + (i % 7), y: box.y + (i % 5) })),
    ),
  ];
  row(`Sideboard, board of ${count.toLocaleString('en')}`, ...[...times, withPanel, paused, cold].map(show));
}
await session.close();
