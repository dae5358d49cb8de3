/**
 * A panel can close between an edit and its commit. Such work is kept in `localStorage`, which is written at once,
 * and is stored when the board next opens. A Change's id keeps it from applying twice.
 */
import type { Change } from '@/lib/board/change';
import type { StoredSource } from '@/lib/db/stored-source';
import type { Editor } from '@/lib/editor/editor';

export function guardUnfinishedWork(editor: Editor, source: StoredSource, signal: AbortSignal): void {
  const key = `unsaved ${source.replica.id}`;
  const kept = (): Change[] => JSON.parse(localStorage.getItem(key) ?? '[]') as Change[];
  for (const change of kept()) source.send(change);
  localStorage.removeItem(key);

  function keepChanges(): void {
    editor.finishGesture();
    const changes = source.live.pending.filter(({ id }) => !source.unsavedFiles.has(id));
    if (changes.length) localStorage.setItem(key, JSON.stringify([...kept(), ...changes]));
  }

  window.addEventListener('pagehide', keepChanges, { signal });
}
