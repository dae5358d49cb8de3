/** Notes through the built extension: how many survive a real edit of their page, and what they cost the page. */
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'vite';
import { BUILT_EXTENSION, launch } from '../../scripts/launch';
import { hasCorpus } from '../support/corpus';
import { baseline, compare, judge, revisionPairs, seeded } from './anchors/revisions';

if (!hasCorpus) {
  console.log('Skipped: set SIDEBOARD_CORPUS to a folder with pages/<name>/old.* and new.*.');
  process.exit(0);
}

const QUOTES_PER_PAGE = Number(process.env.QUOTES ?? 100);
const SEED = Number(process.env.SEED ?? 2027);
const LONG_PAGE = { characters: 300_000, notes: 350, runs: 3 };

let served = '';
const server = createServer((_request, response) => {
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'",
    'cache-control': 'no-store',
  });
  response.end(served);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: {
    write: false,
    lib: {
      entry: join(import.meta.dirname, '../../lib/page/annotator/page-text.ts'),
      name: 'reader',
      formats: ['iife'],
    },
  },
});

const { browser, extensionId } = await launch({ headless: true });
const extension = await browser.newPage();
await extension.goto(`chrome-extension://${extensionId}/welcome.html`);
const page = await browser.newPage();

/** Gives the page's text, with the offsets that the extension uses. */
async function open(path, html) {
  served = html;
  await page.bringToFront();
  await page.goto(origin + path);
  return page.evaluate(`${output[0].code};
    { const work = reader.PageText.read(document.documentElement); let step; while (!(step = work.next()).done); step.value.text }`);
}

const tabId = () => extension.evaluate(async (url) => (await chrome.tabs.query({ url }))[0].id, 'http://127.0.0.1/*');

/** Gives each note's id, or null where even its context does not tell a quote from its twin. */
async function pin(text, spans) {
  const inputs = spans.map(({ start, end }) => ({
    quote: text.slice(start, end),
    prefix: text.slice(Math.max(0, start - 1_000), start),
    suffix: text.slice(end, end + 1_000),
    note: 'A note',
  }));
  return extension.evaluate(
    async (inputs, tabId) => {
      const ids = [];
      for (const input of inputs) {
        const payload = { agent: 'console', id: crypto.randomUUID(), name: 'pin_to_page', input, tabId };
        const { result } = (await chrome.runtime.sendMessage({ name: 'callFromPanel', payload })).value;
        if (!result.ok && !result.matches) throw new Error(result.message);
        ids.push(result.pin?.id ?? null);
      }
      return ids;
    },
    inputs,
    await tabId(),
  );
}

async function places() {
  await page.waitForFunction(() => CSS.highlights.size > 0, { polling: 20 });
  const ask = async (tabId) => (await chrome.tabs.sendMessage(tabId, { type: 'annotator', name: 'sync' })).value;
  return extension.evaluate(ask, await tabId());
}

const results = [];
const oldTexts = [];
for (const pair of revisionPairs()) {
  const newText = await open('/unpinned', pair.new);
  const oldText = await open(`/${pair.name}`, pair.old);
  oldTexts.push(oldText);
  const cases = compare(oldText, newText)(QUOTES_PER_PAGE, seeded(SEED));
  const ids = await pin(
    oldText,
    cases.map(({ span }) => span),
  );
  await open(`/${pair.name}`, pair.new);
  const found = await places();
  for (const [i, each] of cases.entries()) {
    const place = found[ids[i]];
    const ours = place?.text ? { start: place.position, end: place.position + place.text.length } : null;
    const verdictOf = (span) => judge(each, span, oldText, newText);
    results.push({
      kind: each.kind,
      Sideboard: verdictOf(ours),
      baseline: verdictOf(baseline(each, oldText, newText)),
    });
  }
}

function shareOf(kind, ...verdicts) {
  const among = results.filter((result) => !kind || result.kind === kind);
  const figure = (method) => {
    const count = among.filter((result) => verdicts.includes(result[method])).length;
    return `${((100 * count) / among.length).toFixed(2)}% (${count} of ${among.length})`;
  };
  return { Sideboard: figure('Sideboard'), baseline: figure('baseline') };
}
console.table({
  'unchanged, in the right place': shareOf('unchanged', 'right'),
  'lightly edited, in the right place': shareOf('edited', 'right'),
  'wrong, of all': shareOf(null, 'wrong'),
  'moved, of all': shareOf(null, 'moved'),
});

const random = seeded(SEED);
// The pages fall short of the length, so their words follow once more, backwards.
const prose = oldTexts.join(' ');
const paragraphs = `${prose} ${prose.split(' ').reverse().join(' ')}`
  .slice(0, LONG_PAGE.characters)
  .match(/.{400,600}(?: |$)|.{1,600}/gsu);
const htmlOf = (texts) =>
  `<!doctype html><body>${texts.map((text) => `<p>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}`).join('')}`;
const longText = await open('/long', htmlOf(paragraphs));
const noted = paragraphs
  .map((text) => ({ text, order: random(), start: longText.indexOf(text.trim()) + 50 }))
  .filter(({ text }) => text.length > 400)
  .sort((a, b) => a.order - b.order)
  .slice(0, LONG_PAGE.notes);
await pin(
  longText,
  noted.map(({ start }) => ({ start, end: start + 20 + Math.floor(random() * 280) })),
);
const gone = new Set(noted.filter((_, i) => i % 3 === 0).map(({ text }) => text));
const rewritten = paragraphs.map((text) => (gone.has(text) ? [...text].reverse().join('') : text));

const runs = [];
for (let run = 0; run < LONG_PAGE.runs; run++) {
  // The page is laid out under another address first, so that only the notes' own work is timed.
  await open('/unpinned', htmlOf(rewritten));
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    const started = performance.now();
    let last = started;
    window.timing = { longest: 0, firstHighlight: 0 };
    // The longest wait of a timer that is always due is at least the longest task.
    setInterval(() => {
      const now = performance.now();
      timing.longest = Math.max(timing.longest, now - last);
      if (CSS.highlights.size) timing.firstHighlight ||= now - started;
      timing.total = (last = now) - started;
    });
    history.pushState(null, '', '/long');
  });
  const states = Object.values(await places()).map(({ state }) => state);
  const { longest, firstHighlight, total } = await page.evaluate(() => timing);
  runs.push({
    characters: longText.length,
    notes: states.length,
    lost: states.filter((state) => state === 'lost').length,
    'longest task, ms': Math.round(longest),
    'first highlights, ms': Math.round(firstHighlight),
    'all settled, ms': Math.round(total),
  });
}
console.table(runs);

for (const script of ['page.js', 'annotator.js']) {
  console.log(`${script}: ${(statSync(join(BUILT_EXTENSION, script)).size / 1000).toFixed(1)} kB`);
}
await browser.close();
server.close();
