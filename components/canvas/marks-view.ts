import { computed, type ComputedRef } from 'vue';
import type { Camera } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { contains, grow, type Box } from '@/lib/geometry/box';

/** What marks over the board are laid out for. It stays behind in a pan, while `SlidingMarks` moves them as one. */
export interface MarksView {
  camera: Camera;
  /** The part of the board that needs marks. */
  area: Box;
  /** How far that reaches past the view, in screen pixels. */
  slack: number;
}

const SLACK_IN_A_PAN = 400;

export const useMarksView = (editor: Editor): ComputedRef<MarksView> =>
  computed((previous) => {
    const { camera, restedCamera } = editor.state;
    const pans = camera !== restedCamera && camera.zoom === previous?.camera.zoom;
    if (pans && contains(previous.area, editor.visible)) return previous;
    const slack = pans ? SLACK_IN_A_PAN : 0;
    return { camera, area: grow(editor.visible, slack / camera.zoom), slack };
  });
