/** Every place that could be a quote, scored by how much of the quote and its context it still holds. */
import search from 'approx-string-match';
import { chainsOf, strongest } from './chains';
import { Context } from './context';
import type { Anchor } from './schema';
import { occurrences, overlaps, splitsWord, weightOf, wholeWords, type Span } from './text';
import type { Work } from '../work';
import type { TextIndex } from './text-index';

export type Quote = Pick<Anchor, 'quote' | 'prefix' | 'suffix'>;

interface Likeness extends Span {
  /** The share of the quote that is there, 0 to 1. */
  likeness: number;
  exact: boolean;
}

export interface Candidate extends Likeness {
  /** Letters of context on each side. */
  before: number;
  after: number;
  /** Those of them that stand unchanged right against it. */
  touchingBefore: number;
  touchingAfter: number;
  score: number;
}

const PLACES_TRIED = 4;
const LEAST_LIKENESS = 0.5;
/** Up to this length a quote may be too short to share runs with its edited self, and is compared letter by letter. */
const SHORT_QUOTE = 96;
/** This many letters on each side count extra for touching the place. */
const TOUCHING = 24;
const COPIES_IN_A_SLICE = 200;
const MOST_COPIES = 20_000;
/** Context is worth less the further it reaches: it must not outvote the words next to the quote. */
const discounted = (letters: number): number => 10 * Math.sqrt(letters + 25) - 50;

/** Best first: every copy of the quote, and the likeliest edited places. */
export function* candidatesFor(index: TextIndex, wanted: Quote): Work<Candidate[]> {
  const { text } = index;
  const { quote } = wanted;
  const prefix = yield* Context.find(index, wanted.prefix, 'prefix');
  const suffix = yield* Context.find(index, wanted.suffix, 'suffix');
  const copies = copiesOf(text, wanted).map((start) => ({
    start,
    end: start + quote.length,
    likeness: 1,
    exact: true,
  }));
  const edited = yield* editedPlaces(index, quote, prefix, suffix);
  const weight = weightOf(quote);
  const scored: Candidate[] = [];
  for (const place of [...copies, ...edited.filter((each) => !copies.some((copy) => overlaps(copy, each)))]) {
    const evidence = {
      ...place,
      before: prefix.support(place.start),
      after: suffix.support(place.end),
      touchingBefore: prefix.touching(place.start),
      touchingAfter: suffix.touching(place.end),
    };
    scored.push({ ...evidence, score: scoreOf(evidence, weight) });
    if (scored.length % COPIES_IN_A_SLICE === 0) yield;
  }
  const kept: Candidate[] = [];
  for (const candidate of scored.sort((a, b) => b.score - a.score)) {
    if (candidate.exact || !kept.some((better) => overlaps(better, candidate))) kept.push(candidate);
  }
  return kept;
}

function scoreOf(evidence: Omit<Candidate, 'score' | 'exact' | keyof Span>, weight: number): number {
  const { likeness, before, after, touchingBefore, touchingAfter } = evidence;
  const touching = Math.min(TOUCHING, touchingBefore) + Math.min(TOUCHING, touchingAfter);
  return (weight + 20) * likeness ** 2 + touching / 2 + discounted(before) + discounted(after);
}

/** The score of a place where nothing has changed. */
export function perfectScore({ quote, prefix, suffix }: Quote): number {
  const [before, after] = [weightOf(prefix), weightOf(suffix)];
  return scoreOf({ likeness: 1, before, after, touchingBefore: before, touchingAfter: after }, weightOf(quote));
}

/** Where the quote stands letter for letter. A whole word is not looked for inside other words. */
export function copiesOf(text: string, { quote, prefix, suffix }: Quote): number[] {
  const whole = prefix + quote + suffix;
  const [openStart, openEnd] = [splitsWord(whole, prefix.length), splitsWord(whole, prefix.length + quote.length)];
  return occurrences(text, quote, MOST_COPIES).filter(
    (start) => (openStart || !splitsWord(text, start)) && (openEnd || !splitsWord(text, start + quote.length)),
  );
}

function* editedPlaces(index: TextIndex, quote: string, prefix: Context, suffix: Context): Work<Likeness[]> {
  const { text } = index;
  const chains = yield* chainsOf(yield* index.runsOf(quote), weightOf(quote) / quote.length, quote.length + 40);
  const [starts, ends] = [prefix.expectedEdges(PLACES_TRIED), suffix.expectedEdges(PLACES_TRIED)];
  const places: Omit<Likeness, 'exact'>[] = [];
  const guesses = [...starts, ...ends.map((end) => end - quote.length)];
  for (const { first, last, covered } of strongest(chains, 2 * PLACES_TRIED)) {
    const span = { start: first.at, end: last.at + last.length };
    // Words that were replaced at either end still belong to the quote, if the context shows where it ends.
    const [head, tail] = [first.from, quote.length - last.from - last.length];
    const start = starts.find((edge) => head && edge < span.start && span.start - edge <= 2 * head + 8) ?? span.start;
    const end = ends.find((edge) => tail && edge > span.end && edge - span.end <= 2 * tail + 8) ?? span.end;
    const added = Math.max(0, span.end - span.start - quote.length);
    places.push({ start, end, likeness: covered / (quote.length + added / 3) });
    guesses.push(first.at - first.from);
  }
  if (quote.length <= SHORT_QUOTE) {
    const slack = 8 + (quote.length >> 1);
    for (const guess of new Set(guesses)) {
      const from = Math.max(0, guess - slack);
      const stretch = text.slice(from, Math.max(0, guess + quote.length + slack));
      for (const { start, end, errors } of search(stretch, quote, quote.length >> 1)) {
        const span = wholeWords(text, { start: from + start, end: from + end });
        const grown = Math.max(0, span.end - span.start - (end - start));
        places.push({ ...span, likeness: 1 - (errors + grown) / (quote.length + grown) });
      }
      yield;
    }
  }
  return places
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .map((place) => ({ ...place, ...wholeWords(text, place), exact: false }));
}
