/** Page notes as agents reach and see them. */
import { browser } from 'wxt/browser';
import type { Details } from '../../board/refusal';
import type { CallerRow } from '../../db/rows';
import { notesOn } from '../../notes/library';
import type { Place } from '../../notes/marks';
import { quoteOf, scopeOf } from '../../notes/note';
import type { Note } from '../../notes/schema';
import { pageIn, type TabPage } from '../../notes/tab';
import { webOriginOf } from '../../platform/origin';
import type { ToolContext } from '../tool';

/** A share reaches its own notes on its own origin, and the person's there only with their tick. */
export async function notesOpenTo({ share, actor }: CallerRow): Promise<Note[]> {
  if (!share) return notesOn();
  const mayRead = (note: Note): boolean => note.actor.id === actor.id || (share.notes && note.actor.kind === 'person');
  return (await notesOn(share.origin)).filter(mayRead);
}

/** The share's tab or the tab beside the panel; for a caller with neither, the tab that the person is looking at. */
export async function pageOf({ caller, tabId }: ToolContext): Promise<TabPage | null> {
  const id =
    tabId ?? (caller.share ? undefined : (await browser.tabs.query({ active: true, lastFocusedWindow: true }))[0]?.id);
  const page = id === undefined ? null : await pageIn(id).catch(() => null);
  return page && caller.share && webOriginOf(page.url) !== caller.share.origin ? null : page;
}

export function describeNote(note: Note, place?: Pick<Place, 'state' | 'text'>): Details {
  const { id, actor, resolved, url, anchor } = note;
  return {
    id,
    note: note.note,
    actor: actor.kind,
    resolved,
    url,
    quote: quoteOf(anchor),
    ...(scopeOf(note) !== 'text' && { scope: scopeOf(note) }),
    ...(place && { anchor: place.state, found_text: place.text }),
  };
}
