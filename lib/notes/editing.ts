/** The person's own changes to page notes. */
import type { Anchor } from '../anchors/schema';
import { PERSON } from '../board/records';
import { commitAsPerson, personsChange } from '../db/boards';
import { commit } from '../db/commit';
import { openDocument } from '../db/replica';
import { addNote, draftNotesOf, type Scope } from './note';
import type { Note } from './schema';
import { askPage, requireReadable, type TabPage } from './tab';

/** Asks the page for the selection, or has the person pick an element. Null if they gave up. */
async function anchorOn(page: TabPage, scope: 'text' | 'element'): Promise<Anchor | null> {
  requireReadable(page);
  if (scope === 'element') return askPage(page.tabId, 'pickElement');
  const selection = await askPage(page.tabId, 'selection');
  if ('missing' in selection) throw new Error(selection.missing);
  await askPage(page.tabId, 'deselect');
  return selection;
}

export async function hasSelection({ tabId, barrier }: TabPage): Promise<boolean> {
  return !barrier && !('missing' in (await askPage(tabId, 'selection')));
}

export async function pinNote(page: TabPage, scope: Scope, text = ''): Promise<Note | null> {
  const anchor = scope === 'text' || scope === 'element' ? await anchorOn(page, scope) : undefined;
  if (anchor === null) return null;
  const draft = await draftNotesOf(page.url);
  const note = addNote(draft, page, PERSON, { note: text, anchor: anchor ?? null, wholeSite: scope === 'site' });
  await commitAsPerson(draft, 'Pin a note');
  return note;
}

export async function changeNote(
  { id, url }: Pick<Note, 'id' | 'url'>,
  fields: Partial<Note>,
  label: string,
): Promise<void> {
  const draft = await draftNotesOf(url);
  draft.update(id, fields);
  await commitAsPerson(draft, label);
}

/** A note that an agent took back while the person was writing in it returns, so that their words are not lost. */
export async function writeInNote(note: Note, text: string): Promise<void> {
  const draft = await draftNotesOf(note.url);
  if (draft.get(note.id)) draft.update(note.id, { note: text });
  else if (text !== note.note) draft.add({ ...note, note: text });
  await commitAsPerson(draft, 'Edit a note');
}

/** Gives the revision of the step, for undoing just that one. */
export async function deleteNote({ id, url }: Note): Promise<number> {
  const draft = await draftNotesOf(url);
  draft.remove(id);
  const outcome = await commit(await openDocument(draft.document), personsChange(draft, 'Delete a note'));
  return outcome.status === 'committed' ? outcome.revision : 0;
}

/** Moves a note to the selection or, if there is none, to an element that the person picks. */
export async function pinAgain(note: Note, page: TabPage): Promise<void> {
  const anchor = await anchorOn(page, (await hasSelection(page)) ? 'text' : 'element');
  const { url, title, canonical } = page;
  if (anchor) await changeNote(note, { anchor, url, title, canonical, wholeSite: false }, 'Pin a note again');
}
