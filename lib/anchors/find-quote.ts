/** Finds text that an agent quotes. It may have read the page with other white space and plainer punctuation. */
import type { Quote } from './candidates';
import { collapse, occurrences, splitsWord, type Span } from './text';

const plain = (text: string): string =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—]/g, '-');
const bare = (text: string): string => plain(text).replace(/[\s\u00ad\u200b]+/g, '');

/** The places of a quote whose spaces differ from the page's. */
function looseCopies(text: string, quote: string): Span[] {
  const wanted = bare(quote);
  const starts = occurrences(bare(text), wanted);
  if (starts.length === 0) return [];
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at++) if (!' \u00ad\u200b'.includes(text[at]!)) offsets.push(at);
  return starts.map((start) => ({ start: offsets[start]!, end: offsets[start + wanted.length - 1]! + 1 }));
}

/** Every place where the quote stands between its prefix and suffix. More than one means that it is ambiguous. */
export function findQuote(text: string, wanted: Quote): Span[] {
  const quote = collapse(wanted.quote);
  const [prefix, suffix] = [bare(wanted.prefix), bare(wanted.suffix)];
  const inContext = ({ start, end }: Span): boolean =>
    bare(text.slice(Math.max(0, start - 3 * prefix.length), start)).endsWith(prefix) &&
    bare(text.slice(end, end + 3 * suffix.length)).startsWith(suffix);
  const literal = occurrences(text, quote)
    .map((start) => ({ start, end: start + quote.length }))
    .filter(inContext);
  const found = literal.length ? literal : looseCopies(text, quote).filter(inContext);
  const words = found.filter(({ start, end }) => !splitsWord(text, start) && !splitsWord(text, end));
  return words.length ? words : found;
}
