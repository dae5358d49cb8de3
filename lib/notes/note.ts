import { isSamePage, siteOf } from '../anchors/page-identity';
import type { Anchor } from '../anchors/schema';
import { wordsOf } from '../anchors/text';
import { Draft } from '../board/draft';
import { newRecordId } from '../board/ids';
import type { Actor } from '../board/records';
import { Refused } from '../board/refusal';
import { openDocument } from '../db/replica';
import { LIMITS } from '../limits';
import type { Note } from './schema';

export type NotedPage = Pick<Note, 'url' | 'title' | 'canonical'>;

export const draftNotesOf = async (url: string): Promise<Draft> => new Draft((await openDocument(siteOf(url))).board);

/** Adds a note to a draft of its site's document. */
export function addNote(
  draft: Draft,
  { url, title, canonical }: NotedPage,
  actor: Actor,
  fields: Partial<Pick<Note, 'note' | 'anchor' | 'wholeSite'>>,
): Note {
  if (url.length > LIMITS.urlLength) {
    throw new Refused(
      'TOO_LARGE',
      `This page’s address is over ${LIMITS.urlLength} characters long.`,
      'Pin to another page.',
    );
  }
  if (draft.count('note') >= LIMITS.notesPerSite) {
    throw new Refused('TOO_LARGE', `A site holds at most ${LIMITS.notesPerSite} notes.`, 'Delete some first.');
  }
  const blank = { note: '', anchor: null, wholeSite: false, resolved: false };
  return draft.add({
    type: 'note',
    id: newRecordId(),
    ...blank,
    actor,
    createdAt: Date.now(),
    url,
    title,
    canonical,
    ...fields,
  });
}

const withoutFinalSlash = (address: string): string => address.replace(/^([^?#]*[^/?#])\/(?=[?#]|$)/, '$1');

/** A note on the whole site shows on each of its pages. */
export function showsOn(note: Note, url: string): boolean {
  if (note.wholeSite) return siteOf(note.url) === siteOf(url);
  // An agent that never saw the page may have written its address in the form that the site redirects from.
  const isGuessed = note.anchor?.seen === null && !note.anchor.element;
  return isGuessed ? isSamePage(withoutFinalSlash(note.url), withoutFinalSlash(url)) : isSamePage(note.url, url);
}

/** Filed under another address that the site calls the same page. Sites get that wrong, so it is only ever a hint. */
export function mayBeAbout(note: Note, { url, canonical }: NotedPage): boolean {
  if (showsOn(note, url)) return false;
  return [note.url, note.canonical].some(
    (own) => own && [url, canonical].some((other) => other && isSamePage(own, other)),
  );
}

export type Scope = 'text' | 'element' | 'page' | 'site';

export function scopeOf({ anchor, wholeSite }: Note): Scope {
  if (anchor) return anchor.element ? 'element' : 'text';
  return wholeSite ? 'site' : 'page';
}

/** What a note is pinned to, in words. */
export function quoteOf(anchor: Anchor | null): string {
  if (!anchor?.element) return anchor ? wordsOf(anchor) : '';
  return wordsOf(anchor) || anchor.element.label || `<${anchor.element.tag}>`;
}
