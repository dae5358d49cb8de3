/**
 * Pins a quote to a page's text, and finds it again. A wrong place is worse than none, so a place must hold enough
 * of the quote and its context, lead the runner-up, and beat the look-alike that the page held when it was pinned.
 */
import { candidatesFor, copiesOf, perfectScore, type Candidate, type Quote } from './candidates';
import { findQuote } from './find-quote';
import type { Anchor } from './schema';
import { CONTEXT_LENGTH, occurrences, overlaps, weightOf, type Span } from './text';
import type { Work } from '../work';
import type { TextIndex } from './text-index';

export interface Located extends Span {
  state: 'exact' | 'changed';
}

/** All in letters. A quote that says this much, and occurs once, needs no context. */
const DISTINCTIVE = 24;
const LEAST_CONTEXT = 12;
const LEAD = 8;
/** The share of a perfect score at which a place is mostly as it was. */
const STRONG = 0.6;

type Seen = NonNullable<Anchor['seen']>;

const twinsOf = (text: string, { prefix, quote, suffix }: Quote): number[] =>
  occurrences(text, prefix + quote + suffix).map((start) => start + prefix.length);

/** A span with the text around it. A surrogate pair that it cuts in two is left out. */
function quoteAt(text: string, { start, end }: Span, within: Span): Quote {
  return {
    quote: text.slice(start, end),
    prefix: text.slice(Math.max(within.start, start - CONTEXT_LENGTH), start).replace(/^[\udc00-\udfff]/, ''),
    suffix: text.slice(end, Math.min(within.end, end + CONTEXT_LENGTH)).replace(/[\ud800-\udbff]$/, ''),
  };
}

export const isUniqueWithin = (text: string, span: Span, within: Span): boolean =>
  twinsOf(text, quoteAt(text, span, within)).length === 1;

/** Its context reaches no further than `within`. */
export function* anchorAt(
  index: TextIndex,
  span: Span,
  within: Span = { start: 0, end: index.text.length },
): Work<Anchor> {
  const { text } = index;
  const quote = quoteAt(text, span, within);
  const copies = copiesOf(text, quote);
  const rivals = (quote.quote ? yield* candidatesFor(index, quote) : []).filter((other) =>
    other.exact ? other.start !== span.start : !overlaps(other, span),
  );
  const reach = 2 * (span.end - span.start + CONTEXT_LENGTH);
  const neighbours = rivals.filter(({ exact, start }) => !exact && Math.abs(start - span.start) <= reach);
  const most = (field: 'score' | 'touchingBefore' | 'touchingAfter'): number =>
    Math.ceil(rivals.reduce((highest, rival) => Math.max(highest, rival[field]), 0));
  const seen = {
    position: span.start,
    copies: copies.length,
    copy: Math.max(0, copies.indexOf(span.start)),
    twins: twinsOf(text, quote).length,
    rival: {
      score: most('score'),
      before: most('touchingBefore'),
      after: most('touchingAfter'),
      likeness: Math.max(0, ...neighbours.map(({ likeness }) => likeness)),
    },
  };
  return { ...quote, seen, element: null };
}

/** The quick way, for a quote whose surroundings are as they were. */
export function locateUnchanged(text: string, anchor: Anchor): Located | null {
  const { quote, seen } = anchor;
  if (!seen) return null;
  const twins = twinsOf(text, anchor);
  if (twins.length < seen.twins) return null;
  const start = twins.length === 1 ? twins[0] : twins.find((each) => each === seen.position);
  return start === undefined ? null : { start, end: start + quote.length, state: 'exact' };
}

/** Null if the quote is lost. */
export function* locate(index: TextIndex, anchor: Anchor): Work<Located | null> {
  const unchanged = locateUnchanged(index.text, anchor);
  if (unchanged) return unchanged;
  if (!anchor.seen) {
    const [only, another] = findQuote(index.text, anchor);
    if (only) return another ? null : { ...only, state: 'exact' };
  }
  const best = chosen(yield* candidatesFor(index, anchor), anchor);
  return best ? { start: best.start, end: best.end, state: best.exact ? 'exact' : 'changed' } : null;
}

function chosen(candidates: readonly Candidate[], anchor: Anchor): Candidate | undefined {
  const { quote, seen } = anchor;
  const [best, second] = candidates;
  if (!best) return undefined;
  const weight = weightOf(quote);
  const leads = best.score >= (second?.score ?? 0) + LEAD;
  if (!seen) return leads && !best.exact && isSupported(best, weight) ? best : undefined;

  const copies = candidates.filter(({ exact }) => exact).sort((a, b) => a.start - b.start);
  const only = seen.copies === 1 && copies.length === 1 ? copies[0] : undefined;
  if (only === best && weight >= DISTINCTIVE) return only;
  if (only && isSupported(only, weight) && (only === best || beatsRivals(only, anchor, seen, false))) return only;
  if (leads && isSupported(best, weight) && beatsRivals(best, anchor, seen, copies.length < seen.copies)) return best;

  // Among look-alikes their order decides, but only while none has come or gone.
  const inOrder = copies.length === seen.copies ? copies[seen.copy] : undefined;
  // An item of a list must also still stand out from the others, since one may have come as another went.
  const perfect = perfectScore(anchor);
  const isItem = seen.twins === 1 && anchor.prefix.length + anchor.suffix.length < CONTEXT_LENGTH;
  const toBeat = isItem ? Math.min(seen.rival.score + LEAD, perfect) : 0;
  return inOrder && inOrder.score >= Math.max(best.score - LEAD, STRONG * perfect, toBeat) ? inOrder : undefined;
}

function beatsRivals(candidate: Candidate, { element }: Anchor, { rival }: Seen, aCopyHasGone: boolean): boolean {
  const [before, after] = [
    candidate.touchingBefore >= rival.before + LEAD,
    candidate.touchingAfter >= rival.after + LEAD,
  ];
  // No nearer than its neighbours were: the next item of a feed, unless it is text that both sides hold in place.
  if (!candidate.exact && candidate.likeness <= rival.likeness + 0.02) return before && after && !element;
  return before || after || candidate.score >= rival.score + (aCopyHasGone && candidate.exact ? 5 : 1) * LEAD;
}

/** The less of the quote is left, and the less it said, the more its context must vouch for the place. */
function isSupported(candidate: Candidate, weight: number): boolean {
  const { exact, likeness, before, after, touchingBefore, touchingAfter } = candidate;
  const [around, touching] = [before + after, touchingBefore + touchingAfter];
  const isHeld = Math.min(before, after) >= LEAST_CONTEXT;
  if (exact) return touching >= LEAST_CONTEXT || isHeld || (around >= LEAST_CONTEXT && weight >= DISTINCTIVE / 2);
  if (weight < DISTINCTIVE) return isHeld && likeness >= 0.6 && touching >= 2 * LEAST_CONTEXT;
  if (likeness < 0.7) return isHeld && touching >= LEAST_CONTEXT;
  return around >= 2 * LEAST_CONTEXT || (likeness >= 0.75 && weight * likeness >= 2 * DISTINCTIVE);
}
