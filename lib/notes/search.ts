/**
 * One search over page notes and the text of all boards. It scans folded text and keeps no word index: that finds
 * parts of words and text without spaces, and a scan of 60,000 entries takes a few milliseconds.
 */
import { occurrences } from '../anchors/text';
import { HEADER_ID } from '../board/ids';
import type { DocumentRecord, Header } from '../board/records';
import { db } from '../db/database';
import type { DocumentRow } from '../db/rows';
import { SHAPES } from '../shapes/table';
import { Library } from './library';
import { quoteOf } from './note';
import type { Note } from './schema';

type Target = { note: Note } | { board: string; element: string | null };

export interface Entry {
  key: string;
  /** Such as "Sticky note", and the board or page that it is on. */
  what: string;
  where: string;
  text: string;
  folded: string;
  target: Target;
}

export interface Excerpt {
  text: string;
  matches: boolean;
}

/** Without case and accents. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

const termsOf = (query: string): string[] =>
  [...fold(query).matchAll(/"([^"]+)"|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);

function entriesOf(records: DocumentRecord[], { id: board }: DocumentRow): Entry[] {
  const title = (records.find(({ id }) => id === HEADER_ID) as Header | undefined)?.title ?? '';
  const entries: Entry[] = [];
  const add = (id: string, what: string, where: string, texts: (string | undefined)[], target: Target): void => {
    const text = texts.filter(Boolean).join(' · ').replace(/\s+/g, ' ');
    if (text) entries.push({ key: `${board} ${id}`, what, where, text, folded: fold(text), target });
  };
  for (const record of records) {
    const { id } = record;
    if (record.type === 'note') {
      const { note, anchor, url } = record;
      add(id, 'Page note', record.title || url, [note, quoteOf(anchor), record.title, url], { note: record });
    } else if (record.type === 'header') add(id, 'Board', title, [title, record.brief], { board, element: null });
    else if (record.type === 'pin') add(id, 'Pin', title, [record.note], { board, element: record.element });
    else if (record.type === 'element') {
      const source = record.kind === 'clip' ? record.source : null;
      add(id, SHAPES[record.kind].name, title, [record.text, source?.title, source?.url], { board, element: id });
    }
  }
  return entries;
}

const library = new Library(entriesOf);

/** Every document outside the trash, the latest changed first. */
export const searchableRows = async (): Promise<DocumentRow[]> =>
  (await db.documents.toArray())
    .filter(({ trashedAt }) => trashedAt === null)
    .sort((a, b) => b.updatedAt - a.updatedAt);

/** The entries of each document. `onSome` gets what is at hand while the rest is read. */
export const readEntries = (rows: readonly DocumentRow[], onSome?: (entries: Entry[][]) => void): Promise<Entry[][]> =>
  library.read(rows, onSome);

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const RANKS = 4;

/** Lower is better: the whole text, the phrase from the start of a word, the phrase anywhere, the words apart. */
function rankOf(folded: string, phrase: string): number {
  const at = folded.indexOf(phrase);
  if (at < 0) return 3;
  if (folded.length === phrase.length) return 0;
  return WORD_CHARACTER.test(folded[at - 1] ?? '') ? 2 : 1;
}

/** The entries that hold every word of the query; words in double quotes must stand together. */
export function search(documents: readonly Entry[][], query: string): Entry[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  const phrase = terms.join(' ');
  const ranked = Array.from({ length: RANKS }, (): Entry[] => []);
  for (const entries of documents) {
    for (const entry of entries) {
      if (terms.every((term) => entry.folded.includes(term))) ranked[rankOf(entry.folded, phrase)]!.push(entry);
    }
  }
  return ranked[0]!.concat(...ranked.slice(1));
}

const EXCERPT = { before: 24, length: 140 };

/** The text around the first match, cut into pieces that match and pieces that do not. */
export function excerptOf({ text }: Entry, query: string): Excerpt[] {
  const characters = [...text];
  // Folding can change a character's length, so each folded one remembers where it came from.
  const folded = characters.map(fold);
  const origins = folded.flatMap((each, i) => Array<number>(each.length).fill(i));
  const whole = folded.join('');
  const matching = new Set<number>();
  for (const term of termsOf(query)) {
    for (const at of occurrences(whole, term, EXCERPT.length))
      for (const i of origins.slice(at, at + term.length)) matching.add(i);
  }
  const first = characters.findIndex((_, i) => matching.has(i));
  const start = first > 2 * EXCERPT.before ? first - EXCERPT.before : 0;
  const pieces: Excerpt[] = start ? [{ text: '…', matches: false }] : [];
  characters.slice(start, start + EXCERPT.length).forEach((character, i) => {
    const [matches, last] = [matching.has(start + i), pieces.at(-1)];
    if (last?.matches === matches) last.text += character;
    else pieces.push({ text: character, matches });
  });
  return pieces;
}
