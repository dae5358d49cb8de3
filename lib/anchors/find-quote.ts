/** Finds text that an agent quotes. It may have read the page with other white space, punctuation or capitals. */
import type { Quote } from './candidates';
import { collapse, occurrences, splitsWord, type Span } from './text';

/** Works letter by letter, so that a place in the folded text leads back to one in the page. */
type Fold = (text: string) => string;

const bare: Fold = (text) =>
  text
    .normalize('NFKD')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐–—−]/g, '-')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]+/gu, '');
/** A style can show text in capitals. */
const caseless: Fold = (text) => bare(text).toUpperCase();

/** For each unit of the folded text, where its letter starts in the page. */
function offsetsOf(text: string, fold: Fold): number[] {
  const lengths = new Map<string, number>();
  const offsets: number[] = [];
  let at = 0;
  for (const letter of text) {
    if (!lengths.has(letter)) lengths.set(letter, fold(letter).length);
    for (let left = lengths.get(letter)!; left > 0; left--) offsets.push(at);
    at += letter.length;
  }
  return offsets;
}

function looseCopies(text: string, wanted: Quote, fold: Fold): Span[] {
  const [prefix, quote, suffix] = [fold(wanted.prefix), fold(wanted.quote), fold(wanted.suffix)];
  const starts = quote ? occurrences(fold(text), prefix + quote + suffix) : [];
  const offsets = starts.length ? offsetsOf(text, fold) : [];
  return starts.map((start) => {
    const last = offsets[start + prefix.length + quote.length - 1]!;
    return { start: offsets[start + prefix.length]!, end: last + String.fromCodePoint(text.codePointAt(last)!).length };
  });
}

/** Every place where the quote stands between its prefix and suffix. More than one means that it is ambiguous. */
export function findQuote(text: string, wanted: Quote): Span[] {
  const quote = collapse(wanted.quote);
  const [prefix, suffix] = [bare(wanted.prefix), bare(wanted.suffix)];
  const inContext = ({ start, end }: Span): boolean =>
    bare(text.slice(Math.max(0, start - 3 * prefix.length), start)).endsWith(prefix) &&
    bare(text.slice(end, end + 3 * suffix.length)).startsWith(suffix);
  const isWhole = ({ start, end }: Span): boolean => !splitsWord(text, start) && !splitsWord(text, end);
  const literal = occurrences(text, quote)
    .map((start) => ({ start, end: start + quote.length }))
    .filter(inContext);
  const found = literal.length ? literal : looseCopies(text, wanted, bare);
  if (found.length === 0) return looseCopies(text, wanted, caseless).filter(isWhole);
  return found.some(isWhole) ? found.filter(isWhole) : found;
}
