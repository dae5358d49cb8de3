/** The one search, in the panel, over 500 boards of 100 elements and 10,000 notes on 200 sites. */
import { newElement } from '../../lib/board/operations/create';
import { newHeader, PERSON } from '../../lib/board/records';
import { chord, startSession } from '../support/session';

const blankRecords = {
  row: { revision: 1, createdAt: 1, updatedAt: 1, trashedAt: null, createdBy: PERSON.id, undoable: {}, redoable: [] },
  header: newHeader(),
  element: newElement({ nextIndex: () => 'a0' }, 'sticky'),
  note: {
    type: 'note',
    actor: PERSON,
    resolved: false,
    createdAt: 1,
    title: 'A page',
    canonical: null,
    wholeSite: false,
  },
};

const session = await startSession();
const seeding = await session.openTab();
// The TypeScript runner wraps named functions in a helper that the page lacks.
await seeding.evaluate('globalThis.__name = (each) => each');
await seeding.evaluate(async (template) => {
  const done = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));
  const opening = indexedDB.open('sideboard');
  await done(opening, 'success');
  const transaction = opening.result.transaction(['documents', 'bundles'], 'readwrite');
  const words = 'harbour ferry tide market invoice review launch budget schedule design customer payment'.split(' ');
  let count = 0;
  const sentence = (length) =>
    `${Array.from({ length }, () => words[Math.floor(Math.random() * words.length)]).join(' ')} n${count++}x`;
  const store = (id, kind, records) => {
    transaction.objectStore('documents').put({ ...template.row, id, kind });
    // One bundle for each record, as on boards drawn one shape at a time: the slowest case to read.
    for (const record of records) {
      transaction
        .objectStore('bundles')
        .put({ records: JSON.stringify([record]), clips: [] }, `${id} ${record.id.slice(0, -1)}`);
    }
  };
  for (let board = 0; board < 500; board++) {
    const elements = Array.from({ length: 100 }, (_, i) => ({ ...template.element, id: `e${i}x`, text: sentence(6) }));
    store(`b${board}`, 'board', [template.header, ...elements]);
  }
  for (let site = 0; site < 200; site++) {
    const origin = `https://site${site}.test`;
    const anchor = () => ({
      quote: sentence(12),
      prefix: sentence(30),
      suffix: sentence(30),
      seen: null,
      element: null,
    });
    store(
      origin,
      'notes',
      Array.from({ length: 50 }, (_, i) => ({
        ...template.note,
        id: `n${i}x`,
        url: `${origin}/${i}`,
        note: sentence(12),
        anchor: anchor(),
      })),
    );
  }
  await done(transaction, 'complete');
}, blankRecords);
await seeding.close();

const panel = await session.openTab();
const statusIs = (pattern) =>
  panel.waitForFunction(
    (source) => new RegExp(source).test(document.querySelector('.search-pane [role=status]')?.textContent),
    { polling: 'mutation' },
    pattern,
  );
await panel.focus('.surface');
const started = performance.now();
await chord(panel, 'Control+f');
await panel.locator('[role=combobox]').fill('ferry');
await statusIs('[1-9]\\d* result');
const first = performance.now() - started;
await statusIs('^\\d+ results');
const complete = performance.now() - started;

const keystrokes = await panel.evaluate(async () => {
  const [field, query, times] = [document.querySelector('[role=combobox]'), 'harbour budget n4999x', []];
  for (let length = 1; length <= query.length; length++) {
    await new Promise(requestAnimationFrame);
    const before = performance.now();
    field.value = query.slice(0, length);
    field.dispatchEvent(new Event('input'));
    await Promise.resolve();
    void document.body.offsetHeight;
    times.push(performance.now() - before);
  }
  return times.sort((a, b) => a - b);
});
console.table({
  'first results after opening, ms': Math.round(first),
  'all read after opening, ms': Math.round(complete),
  'keystroke to laid-out results, median, ms': Math.round(keystrokes[keystrokes.length >> 1]),
  'keystroke to laid-out results, worst, ms': Math.round(keystrokes.at(-1)),
});
await session.close();
