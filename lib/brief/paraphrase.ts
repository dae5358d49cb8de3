/** Compares a step with a label in other words. It accepts more than `likeness`, so it is tried only on what is left. */
import { SYNONYMS, VAGUE } from './synonyms';
import { conflict, stemsOf, withWords, type Phrase, type Word } from './words';

/** Shorter words are too often one letter away from another word. */
const SHORTEST_WITH_TYPO = 5;
/** The share of a word's letters, or of a step's words, that passes for all of them. */
const MOST = 0.75;

let tables: { senses: Map<string, string[]>; vague: Set<string> } | undefined;

function lookUp(): NonNullable<typeof tables> {
  if (tables) return tables;
  const senses = new Map<string, string[]>();
  for (const set of SYNONYMS) for (const word of set.split(' ')) senses.set(word, [...(senses.get(word) ?? []), set]);
  return (tables = { senses, vague: new Set(VAGUE.split(/\s+/).flatMap(stemsOf)) });
}

/** The phrase with each word's synonyms among its stems. */
export function withSynonyms(phrase: Phrase): Phrase {
  const { senses } = lookUp();
  const sensesOf = (stem: string): string[] => senses.get(stem) ?? senses.get(`${stem}e`) ?? [];
  return withWords(
    phrase,
    phrase.words.map((word) => [...word, ...word.flatMap(sensesOf)]),
  );
}

function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** A letter left out, or two swapped. A letter changed is more often another word, as in "picking" and "packing". */
function isTypoOf(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < SHORTEST_WITH_TYPO || a[0] !== b[0]) return false;
  const at = commonLength(a, b);
  const [restA, restB] = [a.slice(at), b.slice(at)];
  return restA.slice(1) === restB || restA === restB.slice(1) || restA === `${restB[1]}${restB[0]}${restB.slice(2)}`;
}

/** Two forms of one word, by an ending that is not listed. */
function shareRoot(a: string, b: string): boolean {
  const length = commonLength(a, b);
  return length >= SHORTEST_WITH_TYPO && length >= MOST * Math.max(a.length, b.length);
}

const initialsOf = (words: readonly Word[]): string => words.map(([spelled]) => spelled![0]).join('');

/** "PR" beside "pull request". A longer word could be initials only by chance. */
const abbreviates = ([spelled]: Word, words: readonly Word[]): boolean =>
  /^[a-z]{2,3}$/.test(spelled!) && initialsOf(words).includes(spelled!);

const isAmong = (word: Word, { stems, words }: Phrase): boolean =>
  word.some((stem) => stems.has(stem)) ||
  abbreviates(word, words) ||
  words.some((other) => isTypoOf(word[0]!, other[0]!) || shareRoot(word[0]!, other[0]!));

/**
 * Whether a label can be a step. They share a telling word, and one of them adds only
 * words that are vague or that other steps on the board have too (`topic`). "Triage ticket" is "support triages it";
 * "Billing address" is not "delivery address".
 */
export function couldParaphrase(step: Phrase, label: Phrase, topic: ReadonlySet<string>): boolean {
  if (step.words.length === 0 || conflict(step, label)) return false;
  const { vague } = lookUp();
  const isVague = (word: Word): boolean => word.some((stem) => vague.has(stem));
  const shared = step.words.filter((word) => isAmong(word, label));
  const leftOut = step.words.filter((word) => !shared.includes(word));
  const added = label.words.filter((word) => !isAmong(word, step));
  const isGiven = (word: Word): boolean => isVague(word) || word.some((stem) => topic.has(stem));
  return (
    shared.length >= MOST * step.words.length ||
    (!shared.every(isGiven) && (leftOut.every(isGiven) || added.every(isGiven)))
  );
}
