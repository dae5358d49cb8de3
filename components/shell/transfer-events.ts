import { toBoard } from '@/lib/editor/camera';
import type { Point } from '@/lib/geometry/point';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import { isTyping } from '../ui/keys';
import type { Incoming } from './feature';

/** Copy, cut, paste and drop anywhere in the panel act on the board, unless a field or a dialog has them. */
export const isForBoard = (event: Event): boolean =>
  !event.defaultPrevented && !isTyping(event) && !useViewStore().dialog;

export function bindTransfer(): void {
  const [board, view] = [useBoardStore(), useViewStore()];

  function take(event: Event, data: DataTransfer | null, via: Incoming['via'], at: Point): void {
    if (!data || !isForBoard(event)) return;
    event.preventDefault();
    // The data can be read only until the event ends.
    const text = Object.fromEntries(
      data.types.filter((type) => type !== 'Files').map((type) => [type, data.getData(type)]),
    );
    const incoming = { via, at, text, files: [...data.files] };
    import('./transfer').then(({ receive }) => receive(incoming)).catch(view.complain);
  }

  document.addEventListener('paste', (event) =>
    take(event, event.clipboardData, 'paste', view.pointer.at ?? board.editor.centre),
  );
  document.addEventListener('dragover', (event) => isForBoard(event) && event.preventDefault());
  document.addEventListener('drop', (event) => {
    const canvas = (event.target as Element).closest('.board-canvas')?.getBoundingClientRect();
    const { editor } = board;
    take(
      event,
      event.dataTransfer,
      'drop',
      canvas ? toBoard(editor.state.camera, [event.clientX - canvas.x, event.clientY - canvas.y]) : editor.centre,
    );
  });
}
