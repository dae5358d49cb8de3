import { watch } from 'vue';
import { revealing, visibleArea, type Camera } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { roomBounds } from '@/lib/floor/room';
import { contains } from '@/lib/geometry/box';
import { useViewStore } from '@/stores/view';

/**
 * The sheet takes its room from the canvas. It must hide neither the selection nor a board that was wholly in view.
 * Such a board gets its view back when the sheet closes, unless the view has moved since.
 */
export function useRoomForSheet(editor: Editor): void {
  const [{ state }, view] = [editor, useViewStore()];
  let madeRoom: { from: Camera; to: Camera } | null = null;

  watch(
    () => state.viewport,
    (now, before) => {
      if (editor.gesture) return;
      if (madeRoom?.to !== state.camera) madeRoom = null;
      if (madeRoom && !view.tab) [state.camera, madeRoom] = [madeRoom.from, null];
      if (now.height >= before.height && now.width >= before.width) return;
      if (state.selection.size > 0) return editor.reveal(state.selection);

      const from = state.camera;
      const whole = roomBounds(editor.scene) ?? editor.scene.extent();
      if (!view.tab || state.editing || !whole || !contains(visibleArea(from, before), whole)) return;
      state.camera = revealing(from, whole, now);
      madeRoom = { from: madeRoom?.from ?? from, to: state.camera };
    },
  );
}
