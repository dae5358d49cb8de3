import { watch } from 'vue';
import type { Camera } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { preference } from './preference';

const REMEMBERED_CAMERAS = 50;
/** The header and the row of tabs. The canvas measures itself once it is in the page. */
const CHROME_HEIGHT = 88;

const cameras = preference<[board: string, camera: Camera, width: number][]>('cameras', []);
const aids = preference('drawing-aids', { grid: false, snapping: true });

/** A side panel starts loading before the browser gives it a size, and no camera can be chosen until then. */
export async function windowHasSize(): Promise<void> {
  while (!innerWidth || !innerHeight)
    await new Promise((resolve) => addEventListener('resize', resolve, { once: true }));
}

/** Keeps an editor's camera and drawing aids between visits. Gives true if the camera was put back where it was. */
export function rememberView(editor: Editor, signal: AbortSignal): boolean {
  const { state } = editor;
  const board = editor.scene.document;
  Object.assign(state, aids.value);
  signal.addEventListener(
    'abort',
    watch([() => state.grid, () => state.snapping], ([grid, snapping]) => (aids.value = { grid, snapping })),
  );

  function keepCamera(): void {
    const others = cameras.value.filter(([id]) => id !== board).slice(-REMEMBERED_CAMERAS);
    cameras.value = [...others, [board, state.camera, innerWidth]];
  }
  window.addEventListener('pagehide', keepCamera, { signal });
  signal.addEventListener('abort', keepCamera);

  // A camera from a view of another width, or one that now shows nothing, is no help.
  const [, camera, width] = cameras.value.find(([id]) => id === board) ?? [];
  state.viewport = { width: innerWidth, height: innerHeight - CHROME_HEIGHT };
  if (!camera || width !== innerWidth) return false;
  state.camera = camera;
  return editor.scene.hasAnythingIn(editor.visible);
}
