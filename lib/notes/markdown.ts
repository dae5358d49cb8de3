import { pageKeyOf, siteOf } from '../anchors/page-identity';
import { wordsOf } from '../anchors/text';
import { block, inline, linked } from '../formats/markdown-text';
import { webOriginOf } from '../platform/origin';
import type { Places } from './marks';
import { quoteOf } from './note';
import type { Note } from './schema';

/** A longer quote is linked by its first and last words. */
const LINKED_LENGTH = 80;
const LINKED_WORDS = 4;

/** The page's address with a text fragment, so that a browser without Sideboard also opens it at the quote. */
function addressOf({ url, anchor }: Note): string {
  if (!anchor?.quote) return url;
  const quote = wordsOf(anchor);
  const words = quote.toWellFormed().split(' ');
  const isLong = quote.length > LINKED_LENGTH && words.length > 2 * LINKED_WORDS;
  const parts = isLong ? [words.slice(0, LINKED_WORDS), words.slice(-LINKED_WORDS)] : [words];
  const directive = parts.map((part) => encodeURIComponent(part.join(' ')).replaceAll('-', '%2D')).join(',');
  // The page may itself have been opened at some text, as from a search result.
  const page = url.replace(/(#.*?):~:.*/, '$1');
  return `${page}${page.includes('#') ? '' : '#'}:~:text=${directive}`;
}

function entryOf(note: Note, places: Places): string {
  const { actor, resolved, createdAt, anchor, url, id } = note;
  const facts = [
    webOriginOf(url) ? linked('Source', addressOf(note)) : inline(url),
    new Date(createdAt).toJSON()?.slice(0, 10),
    actor.kind === 'agent' && 'Agent',
    resolved && 'Resolved',
    places[id]?.state === 'lost' && 'No longer on the page',
  ];
  return [anchor && `> ${inline(quoteOf(anchor))}`, block(note.note), facts.filter(Boolean).join(' · ')]
    .filter(Boolean)
    .join('\n\n');
}

/** Page by page, and down each page: by where a note is now if its page is open, else by where it was pinned. */
export function notesAsMarkdown(notes: readonly Note[], places: Places = {}): string {
  const positionOf = ({ id, anchor }: Note): number =>
    anchor ? (places[id]?.position ?? anchor.seen?.position ?? Number.MAX_SAFE_INTEGER) : -1;
  const pages = new Map<string, Note[]>();
  for (const note of notes.toSorted((a, b) => positionOf(a) - positionOf(b) || a.createdAt - b.createdAt)) {
    const key = note.wholeSite ? siteOf(note.url) : pageKeyOf(note.url);
    if (!pages.get(key)?.push(note)) pages.set(key, [note]);
  }
  const sections = [...pages.keys()].sort().flatMap((key) => {
    const own = pages.get(key)!;
    const title = own[0]!.wholeSite ? `All of ${key}` : (own.find((note) => note.title)?.title ?? key);
    return [`## ${inline(title)}`, own.map((note) => entryOf(note, places)).join('\n\n---\n\n')];
  });
  return `${['# Notes', ...sections].join('\n\n')}\n`;
}
