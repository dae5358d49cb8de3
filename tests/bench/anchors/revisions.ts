/** Seeded quotes on one revision of a page, and where a word diff says that they are in the next. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import search from 'approx-string-match';
import { diffArrays } from 'diff';
import { marked } from 'marked';
import { CORPUS } from '../../support/corpus';

export function revisionPairs() {
  return readdirSync(join(CORPUS, 'pages')).map((name) => {
    const folder = join(CORPUS, 'pages', name);
    const html = (revision) => {
      const file = readdirSync(folder).find((each) => each.startsWith(revision));
      const source = readFileSync(join(folder, file), 'utf8');
      return file.endsWith('.md') ? `<!doctype html><meta charset="utf-8"><body>${marked.parse(source)}` : source;
    };
    return { name, old: html('old'), new: html('new') };
  });
}

export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const wordsOf = (text) =>
  [...text.matchAll(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+|\S/gu)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));

const LENGTHS = [
  [1, 3],
  [4, 8],
  [9, 20],
  [21, 60],
];
/** A diff also pairs stray words in rewritten text. A word counts as kept in a run of at least this many. */
const SHORTEST_RUN = 3;

export function compare(oldText, newText) {
  const [before, after] = [wordsOf(oldText), wordsOf(newText)];
  const partners = new Array(before.length).fill(null);
  let [i, j] = [0, 0];
  for (const { added, removed, count } of diffArrays(
    before.map(({ word }) => word),
    after.map(({ word }) => word),
  )) {
    if (!added && !removed)
      for (let k = 0; k < count; k++) partners[i + k] = { at: j + k, sure: count >= SHORTEST_RUN };
    if (!added) i += count;
    if (!removed) j += count;
  }

  function truthOf(first, count) {
    const own = partners.slice(first, first + count);
    const kept = own.filter((partner) => partner?.sure).map(({ at }) => at);
    const reach = kept.length && kept.at(-1) - kept[0] + 1;
    const share = kept.length / Math.max(count, reach);
    const kind = share === 1 ? 'unchanged' : share >= 0.7 ? 'edited' : share > 0 ? 'rewritten' : 'gone';
    // What stands between the kept words on either side is what became of the quote.
    const previous = partners.slice(0, first).findLast((partner) => partner?.sure);
    const next = partners.slice(first + count).find((partner) => partner?.sure);
    const place =
      share >= 0.7
        ? { start: after[kept[0]].start, end: after[kept.at(-1)].end }
        : { start: previous ? after[previous.at].end : 0, end: next ? after[next.at].start : newText.length };
    return { kind, place };
  }

  return (total, random) =>
    Array.from({ length: total }, (_, n) => {
      const [least, most] = LENGTHS[n % LENGTHS.length];
      const count = least + Math.floor(random() * (most - least + 1));
      let first;
      do first = Math.floor(random() * (before.length - count));
      while (!/[\p{L}\p{N}]/u.test(before[first].word));
      const span = { start: before[first].start, end: before[first + count - 1].end };
      return { span, quote: oldText.slice(span.start, span.end), ...truthOf(first, count) };
    });
}

/** "right", "lost", "wrong", or "moved": a diff cannot follow text that moved, so that is counted apart. */
export function judge({ quote, span, kind, place }, found, oldText, newText) {
  if (!found) return 'lost';
  const shared = Math.min(found.end, place.end) - Math.max(found.start, place.start);
  const length = found.end - found.start;
  const needed = kind === 'unchanged' || kind === 'edited' ? Math.max(length, place.end - place.start) : length;
  if (shared >= needed / 2) return 'right';
  if (kind === 'unchanged') return 'wrong';
  // Moved: the quote with its surroundings, 60 characters at least, is nearer to this place than to any other in either revision.
  const margin = Math.max(0, Math.ceil((60 - quote.length) / 2));
  const around = (text, { start, end }) => text.slice(Math.max(0, start - margin), end + margin);
  const nearest = (text, pattern, target) => {
    const matches = search(text, pattern, Math.floor(pattern.length * 0.3));
    return matches.length > 0 && matches.every(({ start, end }) => start < target.end && target.start < end);
  };
  return nearest(newText, around(oldText, span), found) && nearest(oldText, around(newText, found), span)
    ? 'moved'
    : 'wrong';
}

/** Plain best-match fuzzy search: errors up to half the quote, and 32 characters of context as the tie-break. */
export function baseline({ quote, span }, oldText, newText) {
  const [prefix, suffix] = [
    oldText.slice(Math.max(0, span.start - 32), span.start),
    oldText.slice(span.end, span.end + 32),
  ];
  const errors = (text, pattern) => search(text, pattern, pattern.length)[0]?.errors ?? pattern.length;
  const misfit = ({ start, end }) =>
    errors(newText.slice(Math.max(0, start - 32), start), prefix) + errors(newText.slice(end, end + 32), suffix);
  return search(newText, quote, Math.floor(quote.length / 2))
    .map((match) => ({ ...match, misfit: misfit(match) }))
    .sort((a, b) => a.misfit - b.misfit)[0];
}
