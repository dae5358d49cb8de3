/** The plain string work that anchoring shares. */

export interface Span {
  start: number;
  end: number;
}

/** Characters kept on each side of a quote. It is more than is usual, so that some of it outlives an edit. */
export const CONTEXT_LENGTH = 240;

export const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export function occurrences(text: string, wanted: string, most = Infinity): number[] {
  const found: number[] = [];
  if (!wanted) return found;
  for (let at = text.indexOf(wanted); at >= 0 && found.length < most; at = text.indexOf(wanted, at + 1)) found.push(at);
  return found;
}

/** One character of Chinese, Japanese or Korean says about as much as this many letters. */
const IDEOGRAPH_WEIGHT = 2.5;
const FIRST_IDEOGRAPH = 0x2e80;

/** How much a stretch of text says, in letters. */
export function weightOf(text: string, start = 0, end = text.length): number {
  let weight = 0;
  for (let i = start; i < end; i++) weight += text.charCodeAt(i) >= FIRST_IDEOGRAPH ? IDEOGRAPH_WEIGHT : 1;
  return weight;
}

const LETTER = /[\p{L}\p{M}\p{N}]/u;
const isLetter = (text: string, at: number): boolean => text.charCodeAt(at) < FIRST_IDEOGRAPH && LETTER.test(text[at]!);

/** Whether an offset lies inside a word of a script that puts spaces between words. */
export const splitsWord = (text: string, at: number): boolean => isLetter(text, at - 1) && isLetter(text, at);

const LONGEST_WORD = 30;

/** The span without spaces at its ends, and grown to whole words. */
export function wholeWords(text: string, { start, end }: Span): Span {
  while (start < end && text[start] === ' ') start++;
  while (end > start && text[end - 1] === ' ') end--;
  for (let i = 0; i < LONGEST_WORD && splitsWord(text, start); i++) start--;
  for (let i = 0; i < LONGEST_WORD && splitsWord(text, end); i++) end++;
  return { start, end };
}

/** Binary search: the first index below `length` that has reached something, or `length`. */
export function firstIndex(length: number, hasReached: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (hasReached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** An anchor's quote as a reader saw it. */
export const wordsOf = ({ quote, shown }: { quote: string; shown?: string }): string => shown ?? quote;
