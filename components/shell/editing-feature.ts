import { watch } from 'vue';
import { deleteSelection } from '@/lib/editor/actions';
import { copyText } from '@/lib/editor/clipboard';
import { useBoardStore } from '@/stores/board';
import { guardUnfinishedTyping } from '@/stores/unfinished-typing';
import { editorCommands } from '../toolbar/editor-commands';
import { bindKeyboard } from '../toolbar/keyboard';
import type { Feature } from './feature';
import { commands, runCommand } from './registry';
import { isForBoard } from './transfer-events';

function copy(event: ClipboardEvent): void {
  const { editor } = useBoardStore();
  if (!isForBoard(event) || editor.state.selection.size === 0 || getSelection()?.toString()) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', copyText(editor));
  if (event.type === 'cut') deleteSelection(editor);
}

export const editingFeature: Feature = {
  commands: editorCommands(() => useBoardStore().editor),
  start() {
    const board = useBoardStore();
    bindKeyboard(
      () => board.editor,
      () => commands.value,
      runCommand,
      new AbortController().signal,
    );
    document.addEventListener('copy', copy);
    document.addEventListener('cut', copy);
    watch(
      () => board.opened!,
      ({ editor, source, lifetime }) => guardUnfinishedTyping(editor, source, lifetime.signal),
      { immediate: true, flush: 'sync' },
    );
  },
};
