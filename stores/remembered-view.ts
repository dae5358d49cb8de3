/** What a view keeps in `localStorage`, which is written at once and so survives a panel that closes without warning. */
import { watch } from 'vue';
import type { Element } from '@/lib/board/records';
import type { Camera } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import type { TextEdit } from '@/lib/editor/state';
import { commitText, typedElement } from '@/lib/editor/text-editing';
import { preference } from './preference';

const REMEMBERED_CAMERAS = 50;

export const lastBoard = preference<string | null>('last-board', null);
const cameras = preference<[board: string, camera: Camera, width: number][]>('cameras', []);
const aids = preference('drawing-aids', { grid: false, snapping: true });

/** Gives true if the camera was put back where it was. */
export function rememberView(editor: Editor, signal: AbortSignal): boolean {
  const { state } = editor;
  const board = editor.scene.document;
  lastBoard.value = board;
  Object.assign(state, aids.value);

  const typingKey = `typing ${board}`;
  const interrupted = JSON.parse(localStorage.getItem(typingKey) ?? 'null') as [TextEdit, Element] | null;
  if (interrupted) commitText(editor, ...interrupted);
  localStorage.removeItem(typingKey);

  const stops = [
    watch(
      () => state.editing,
      (editing) =>
        editing
          ? localStorage.setItem(typingKey, JSON.stringify([editing, typedElement(editor)]))
          : localStorage.removeItem(typingKey),
    ),
    watch([() => state.grid, () => state.snapping], ([grid, snapping]) => (aids.value = { grid, snapping })),
  ];
  const keepCamera = (): void => {
    const others = cameras.value.filter(([id]) => id !== board).slice(-REMEMBERED_CAMERAS);
    cameras.value = [...others, [board, state.camera, innerWidth]];
  };
  window.addEventListener('pagehide', keepCamera, { signal });
  signal.addEventListener('abort', () => {
    keepCamera();
    for (const stop of stops) stop();
  });

  // A camera from a view of another width, or one that now shows nothing, is no help.
  const [, camera, width] = cameras.value.find(([id]) => id === board) ?? [];
  state.viewport = { width: innerWidth, height: innerHeight - 2 * 44 };
  if (!camera || width !== innerWidth) return false;
  state.camera = camera;
  return editor.scene.hasAnythingIn(editor.visible);
}
