import { addImages } from '@/lib/bridge/view/files';
import type { ViewSession } from '@/lib/bridge/view/session';
import { deleteSelection } from '@/lib/editor/actions';
import { CLIPBOARD_MARK, copyText } from '@/lib/editor/clipboard';
import { pasteElements, pasteText } from '@/lib/editor/pasting';
import { isTyping } from '../../ui/keys';

/** Copy, cut, paste and drop in the inline view. What comes in lands in the middle of it. */
export function bindTransfer(session: ViewSession, attempt: (action: () => unknown) => void): void {
  function take(event: Event, data: DataTransfer | null): void {
    if (!data || isTyping(event)) return;
    // Even when read-only: a dropped file would otherwise replace the view.
    event.preventDefault();
    if (!session.isEditable) return;
    const { shown } = session.state;
    const [text, files, at] = [data.getData('text/plain'), [...data.files], shown.editor.centre];
    if (text.startsWith(CLIPBOARD_MARK)) attempt(() => pasteElements(shown.editor, text, at));
    else if (files.length) attempt(() => addImages(shown, files, at));
    else if (text.trim()) attempt(() => pasteText(shown.editor, text, at));
  }

  function give(event: ClipboardEvent): void {
    const { editor } = session.state.shown;
    if (isTyping(event) || editor.state.selection.size === 0 || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copyText(editor));
    if (event.type === 'cut' && session.isEditable) deleteSelection(editor);
  }

  document.addEventListener('copy', give);
  document.addEventListener('cut', give);
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
}
