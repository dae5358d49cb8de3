/**
 * A panel can close between an edit and its commit, or in the middle of a word. Such work is kept in `localStorage`,
 * which is written at once, and is stored when the board next opens. A Change's id keeps it from applying twice.
 */
import { watch } from 'vue';
import type { Change } from '@/lib/board/change';
import type { Element } from '@/lib/board/records';
import type { StoredSource } from '@/lib/db/stored-source';
import type { Editor } from '@/lib/editor/editor';
import { Nudging } from '@/lib/editor/gestures/moving';
import type { TextEdit } from '@/lib/editor/state';
import { commitText, typedElement } from '@/lib/editor/text-editing';

const read = <Value>(key: string): Value | null => JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null;

export function guardUnfinishedWork(editor: Editor, source: StoredSource, signal: AbortSignal): void {
  const [changesKey, typingKey] = [`unsaved ${source.replica.id}`, `typing ${source.replica.id}`];
  for (const change of read<Change[]>(changesKey) ?? []) source.send(change);
  const typing = read<[TextEdit, Element]>(typingKey);
  if (typing) commitText(editor, ...typing);
  for (const key of [changesKey, typingKey]) localStorage.removeItem(key);

  function keepTyping(editing: TextEdit | null): void {
    if (editing) localStorage.setItem(typingKey, JSON.stringify([editing, typedElement(editor)]));
    // The field also ends because the panel is closing, so its text stays here until it is stored.
    else
      void source
        .save()
        .then(() => editor.state.editing || source.live.pending.length || localStorage.removeItem(typingKey));
  }

  function keepChanges(): void {
    if (editor.gesture instanceof Nudging) editor.finishGesture();
    const changes = source.live.pending.filter(({ id }) => !source.unsavedFiles.has(id));
    if (changes.length)
      localStorage.setItem(changesKey, JSON.stringify([...(read<Change[]>(changesKey) ?? []), ...changes]));
  }

  signal.addEventListener(
    'abort',
    watch(() => editor.state.editing, keepTyping),
  );
  window.addEventListener('pagehide', keepChanges, { signal });
}
