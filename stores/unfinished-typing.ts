/** A panel can close in the middle of a word. The text is kept in `localStorage`, and is stored when the board next opens. */
import { watch } from 'vue';
import type { Element } from '@/lib/board/records';
import type { StoredSource } from '@/lib/db/stored-source';
import type { Editor } from '@/lib/editor/editor';
import type { TextEdit } from '@/lib/editor/state';
import { commitText, typedElement } from '@/lib/editor/text-editing';

export function guardUnfinishedTyping(editor: Editor, source: StoredSource, signal: AbortSignal): void {
  const key = `typing ${source.replica.id}`;
  const kept = localStorage.getItem(key);
  if (kept) commitText(editor, ...(JSON.parse(kept) as [TextEdit, Element]));
  localStorage.removeItem(key);

  function keepTyping(editing: TextEdit | null): void {
    if (editing) localStorage.setItem(key, JSON.stringify([editing, typedElement(editor)]));
    // The field also ends because the panel is closing, so its text stays here until it is stored.
    else
      void source.save().then(() => editor.state.editing || source.live.pending.length || localStorage.removeItem(key));
  }

  signal.addEventListener(
    'abort',
    watch(() => editor.state.editing, keepTyping),
  );
}
