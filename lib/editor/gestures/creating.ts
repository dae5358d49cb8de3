import { Draft } from '../../board/draft';
import { newRecordId } from '../../board/ids';
import { nameOf } from '../../board/naming';
import { geometryFor, newElement } from '../../board/operations/create';
import { addElement } from '../../board/operations/edit';
import type { Element, ElementFields } from '../../board/records';
import { boxAround, boxAt, centreOf, type Box } from '../../geometry/box';
import { elementAt } from '../../geometry/hit-test';
import { add, distance, subtract, type Point } from '../../geometry/point';
import { SHAPES, shapeOf } from '../../shapes/table';
import type { Editor } from '../editor';
import { Snapper } from '../snapping';
import type { Gesture, Pointer, ShapeTool } from '../state';
import { styleAt } from '../styling';
import { startEditing, startNewText } from '../text-editing';
import { hasDragged } from './pointing';

const SMALLEST_SIDE = 8;
/** In screen pixels. */
const LABEL_REACH = 32;

function shapeIn(editor: Editor, draft: Draft, kind: ShapeTool, box: Box, id = newRecordId()): Element {
  const text = kind === 'frame' ? `Frame ${editor.scene.count('frame') + 1}` : '';
  return {
    ...newElement(draft, kind, {
      ...styleAt(editor, kind, centreOf(box)),
      text,
      geometry: geometryFor(kind, box),
    } as ElementFields),
    id,
  };
}

/** Places a shape in a box, or at its usual size around a point. */
export function placeShape(editor: Editor, kind: ShapeTool, where: Box | Point, id?: string): void {
  const usual = (centre: Point): Box => {
    const { x, y, width, height } = boxAt(centre, SHAPES[kind].size);
    const step = editor.gridStep || 1;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step, width, height };
  };
  if (kind === 'text') {
    editor.toolDone([]);
    return 'width' in where ? startNewText(editor, [where.x, where.y], where.width) : startNewText(editor, where);
  }
  const element = shapeIn(editor, new Draft(editor.scene), kind, 'width' in where ? where : usual(where), id);
  editor.edit(`Add ${nameOf(element)}`, (draft) => addElement(draft, element));
  editor.toolDone([element.id]);
  if (kind === 'sticky') startEditing(editor, element);
}

/** What a click with the text tool means to edit: text, an arrow's label, or a shape near its middle. */
function textUnder(editor: Editor, { point, touch }: Pointer): Element | undefined {
  const element = elementAt(editor.scene, point, editor.tolerance(touch));
  if (!element || element.locked || !shapeOf(element).textArea || shapeOf(element).picture) return undefined;
  const central = distance(point, centreOf(element.geometry)) * editor.state.camera.zoom <= LABEL_REACH;
  return central || ['text', 'sticky', 'arrow'].includes(element.kind) ? element : undefined;
}

/** Drag for a size, or click for the usual one. Shift makes it square, and Alt draws from the centre. */
export class Creating implements Gesture {
  readonly scrolls = true;
  private readonly id = newRecordId();
  private readonly snapper: Snapper;
  private readonly corner: Point;
  private box: Box | null = null;

  constructor(
    private readonly editor: Editor,
    private readonly kind: ShapeTool,
    private readonly start: Pointer,
  ) {
    this.snapper = new Snapper(editor, start.point);
    this.corner = this.snapper.snap(start.point, start);
  }

  move(pointer: Pointer): void {
    if (!this.box && !hasDragged(this.start, pointer)) return;
    const [dx, dy] = subtract(this.snapper.snap(pointer.point, pointer), this.corner);
    const side = Math.max(Math.abs(dx), Math.abs(dy));
    const reach: Point = pointer.shift ? [dx < 0 ? -side : side, dy < 0 ? -side : side] : [dx, dy];
    const box = boxAround([pointer.alt ? subtract(this.corner, reach) : this.corner, add(this.corner, reach)]);
    this.box = { ...box, width: Math.max(SMALLEST_SIDE, box.width), height: Math.max(SMALLEST_SIDE, box.height) };
    if (this.kind === 'text') return void (this.editor.state.marquee = this.box);
    const draft = new Draft(this.editor.scene);
    draft.add(shapeIn(this.editor, draft, this.kind, this.box, this.id));
    this.editor.show(draft);
  }

  release(): void {
    const written = this.kind === 'text' && !this.box && textUnder(this.editor, this.start);
    if (written) {
      this.editor.toolDone([]);
      return startEditing(this.editor, written);
    }
    placeShape(this.editor, this.kind, this.box ?? this.start.point, this.id);
  }
}
