/** The last words of a note, which a closing panel has no time to store. The next panel does. */
import type { Note } from '@/lib/notes/schema';
import { typedDraft } from '@/stores/typed-draft';

const typed = typedDraft('typed-note');

/** Null once the words are stored. */
export function keepTyped(note: Note, text: string | null): void {
  typed.value = text === null ? '' : JSON.stringify([note, text]);
}

export async function storeTyped(): Promise<void> {
  if (!typed.value) return;
  const [note, text] = JSON.parse(typed.value) as [Note, string];
  const { writeInNote } = await import('@/lib/notes/editing');
  await writeInNote(note, text.trim());
  typed.value = '';
}
