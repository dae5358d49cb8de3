import type { Arrow, Element } from '../../board/records';
import { elementAt } from '../../geometry/hit-test';
import { shapeOf } from '../../shapes/table';
import type { Editor } from '../editor';
import type { Pointer } from '../state';

/** The shape that an arrow's end would attach to here. Holding Ctrl or Cmd leaves the end free. */
export function shapeUnder(editor: Editor, { point, touch, mod }: Pointer): Element | undefined {
  return mod
    ? undefined
    : elementAt(editor.scene, point, 2 * editor.tolerance(touch), (element) => shapeOf(element).connectable);
}

export const endOn = (shape: Element | undefined): Arrow['from'] => (shape ? { id: shape.id, anchor: null } : null);
