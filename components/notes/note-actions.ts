import { siteOf } from '@/lib/anchors/page-identity';
import type { Cue } from '@/lib/notes/cue';
import { changeNote, deleteNote, pinAgain, pinNote } from '@/lib/notes/editing';
import { showsOn, type Scope } from '@/lib/notes/note';
import type { Note } from '@/lib/notes/schema';
import { askPage } from '@/lib/notes/tab';
import { visit } from '@/lib/notes/visit';
import { download } from '@/lib/platform/download';
import { useBoardStore } from '@/stores/board';
import { useNotesStore } from '@/stores/notes';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import { pageBeside, whilePicking } from './page-beside';

const PICK_ELEMENT = 'Pick an element on the page.';

export function showInList(id: string, edit = false): void {
  const notes = useNotesStore();
  useViewStore().tab = 'notes';
  notes.focused = { id };
  if (edit) notes.editing = id;
}

export async function followCue({ note, clip, message, command }: Cue): Promise<void> {
  if (note) showInList(note.id, note.edit);
  if (message) useViewStore().say(message, { error: !note });
  if (command) await runCommand(command);
  if (!clip) return;
  const board = useBoardStore();
  await board.source.replica.sync();
  await board.show([clip.id], clip.board);
}

export async function pin(scope: Scope): Promise<void> {
  const note = await (scope === 'element'
    ? whilePicking(PICK_ELEMENT, (page) => pinNote(page, scope))
    : pinNote(await pageBeside(), scope));
  if (note) showInList(note.id, true);
}

export const repin = (note: Note): Promise<void> => whilePicking(PICK_ELEMENT, (page) => pinAgain(note, page));

/** Scrolls to a note's place, on another page too. */
export async function reveal(note: Note): Promise<void> {
  const { page } = useNotesStore();
  const isHere = page && showsOn(note, page.url);
  const revealed = isHere
    ? note.anchor && (await askPage(page.tabId, 'revealNote', note.id))
    : await visit(note.url, note.anchor);
  if (revealed === 'lost') useViewStore().say('What this note was pinned to is no longer on the page.');
  if (revealed === 'hidden') useViewStore().say('This note is in a part of the page that is hidden just now.');
}

export const toggleResolved = (note: Note): Promise<void> =>
  changeNote(note, { resolved: !note.resolved }, note.resolved ? 'Reopen a note' : 'Resolve a note');

export async function remove(note: Note): Promise<void> {
  const revision = await deleteNote(note);
  const view = useViewStore();
  const run = (): Promise<void> => useBoardStore().undo(revision, siteOf(note.url)).catch(view.complain);
  view.say('Note deleted', { action: { label: 'Restore', run } });
}

export async function exportListed(): Promise<void> {
  const { listed, places } = useNotesStore();
  const { notesAsMarkdown } = await import('@/lib/notes/markdown');
  await download(new Blob([notesAsMarkdown(listed, places)], { type: 'text/markdown' }), 'sideboard-notes.md');
}
