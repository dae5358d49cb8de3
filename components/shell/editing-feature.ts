import { watch } from 'vue';
import { deleteSelection } from '@/lib/editor/actions';
import { copyText } from '@/lib/editor/clipboard';
import { useBoardStore } from '@/stores/board';
import { useFileJobStore } from '@/stores/file-job';
import { guardUnfinishedTyping } from '@/stores/unfinished-typing';
import { useViewStore } from '@/stores/view';
import { editorCommands } from '../toolbar/editor-commands';
import { bindKeyboard } from '../toolbar/keyboard';
import type { Command, Feature } from './feature';
import { commands, runCommand } from './registry';
import { isForBoard } from './transfer-events';

function copy(event: ClipboardEvent): void {
  const { editor } = useBoardStore();
  if (!isForBoard(event) || editor.state.selection.size === 0 || getSelection()?.toString()) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', copyText(editor));
  if (event.type === 'cut') deleteSelection(editor);
}

function showStyle(row: string): void {
  Object.assign(useViewStore(), { tab: 'style', wantedStyle: row });
}

/** It takes its turn before its code loads, so that two quick flips keep their order and the second builds on the first. */
function flipImages(axis: 'x' | 'y', ids: readonly string[]): Promise<void> {
  const { editor } = useBoardStore();
  return useFileJobStore().run('Flipping…', async () =>
    (await import('./flip-images')).flipWithImages(editor, axis, ids),
  );
}

/** A switch that is thrown by its key says so, since some of them show nowhere else. */
async function runByKey(command: Command): Promise<void> {
  await runCommand(command);
  if (command.checked) useViewStore().say(`${command.label}: ${command.checked() ? 'on' : 'off'}`);
}

export const editingFeature: Feature = {
  commands: [
    ...editorCommands(() => useBoardStore().editor, flipImages),
    { id: 'stroke', label: 'Choose the stroke', group: 'Edit', keys: ['S'], run: () => showStyle('Stroke') },
    { id: 'fill', label: 'Choose the fill', group: 'Edit', keys: ['G'], run: () => showStyle('Fill') },
  ],
  start() {
    const board = useBoardStore();
    bindKeyboard(
      () => board.editor,
      () => commands.value,
      runByKey,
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
