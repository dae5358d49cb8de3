import type { Draft } from '../../board/draft';
import { namesOf } from '../../board/naming';
import { fitted, scaledFont } from '../../board/operations/create';
import { settle } from '../../board/operations/edit';
import { withContents } from '../../board/operations/frames';
import { carryMarks } from '../../board/operations/marks';
import type { Element, Geometry } from '../../board/records';
import { restOnFloor } from '../../floor/placing';
import { boxAt, centreOf } from '../../geometry/box';
import { anchorPoint, boardPoints, lineGeometry, stretched } from '../../geometry/placement';
import { add, clamp, rotate, subtract, withinOneTurn, type Point } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { shapeOf } from '../../shapes/table';
import type { Editor } from '../editor';
import { isSide } from '../handles';
import { Snapper } from '../snapping';
import type { Pointer } from '../state';
import { Drafting } from './drafting';

const SMALLEST_SIDE = 4;

abstract class Transforming extends Drafting {
  protected readonly ids: string[];
  protected readonly label: string;
  private readonly grasped: Element[];

  constructor(
    editor: Editor,
    verb: string,
    protected readonly frame: Geometry,
    protected readonly start: Pointer,
  ) {
    super(editor);
    const selected = editor.editable.map(({ id }) => id);
    this.ids = selected.length > 1 ? withContents(editor.scene, selected).map(({ id }) => id) : selected;
    this.grasped = editor.scene.elementsOf(this.ids).filter(({ kind }) => kind !== 'arrow');
    this.label = `${verb} ${namesOf(editor.editable)}`;
  }

  /** The handles were grasped on these shapes as they lay then, so a move by an agent meanwhile gives way. */
  protected restore(draft: Draft): void {
    for (const { id, geometry } of this.grasped)
      if (draft.element(id)?.geometry !== geometry) draft.update(id, { geometry });
  }

  protected complete(draft: Draft, ids: string[]): void {
    settle(draft, ids);
    restOnFloor(draft, ids);
  }
}

/** Shift keeps the proportions, and Alt the centre. */
export class Resizing extends Transforming {
  private readonly snapper: Snapper;

  constructor(
    editor: Editor,
    frame: Geometry,
    start: Pointer,
    private readonly side: Point,
  ) {
    super(editor, 'Resize', frame, start);
    this.snapper = new Snapper(editor, start.point, new Set(this.ids));
  }

  protected build(draft: Draft, pointer: Pointer): string[] {
    this.restore(draft);
    const { frame, side } = this;
    const elements = draft.elementsOf(this.ids);
    const fixed = anchorPoint(frame, pointer.alt ? [0.5, 0.5] : [1 - side[0], 1 - side[1]]);
    /** Offsets from the fixed point, along the frame's own sides. */
    const local = (point: Point): Point => subtract(rotate(point, fixed, -frame.angle), fixed);
    const grip = anchorPoint(frame, side);
    const dragged = add(grip, subtract(pointer.point, this.start.point));
    const [from, to] = [local(grip), local(frame.angle ? dragged : this.snapper.snap(dragged, pointer))];
    const scaleOn = (axis: 0 | 1, length: number): number =>
      side[axis] === 0.5 || length === 0
        ? 1
        : clamp(to[axis] / from[axis], SMALLEST_SIDE / length, LIMITS.elementSize / length);
    let [scaleX, scaleY] = [scaleOn(0, frame.width), scaleOn(1, frame.height)];
    const needsRatio = (element: Element): boolean =>
      shapeOf(element).resize === 'proportional' ||
      (element.kind === 'text' && side[1] !== 0.5) ||
      element.geometry.angle !== frame.angle;
    const keepsRatio = pointer.shift !== elements.some(needsRatio);
    if (keepsRatio) scaleX = scaleY = isSide(side) ? scaleX * scaleY : Math.max(scaleX, scaleY);

    const place = (point: Point): Point =>
      rotate(add(fixed, [local(point)[0] * scaleX, local(point)[1] * scaleY]), fixed, frame.angle);
    for (const element of elements) {
      const { geometry } = element;
      const box = boxAt(place(centreOf(geometry)), {
        width: geometry.width * scaleX,
        height: geometry.height * scaleY,
      });
      const scalesText = keepsRatio && (element.kind === 'text' || elements.length > 1);
      const fontSize = scalesText ? scaledFont(element, scaleX) : element.fontSize;
      const wraps = element.kind === 'text' && !keepsRatio && { wraps: true };
      draft.add(fitted({ ...element, ...wraps, fontSize, geometry: stretched(geometry, box) }, draft.typesetter));
    }
    return carryMarks(draft, this.editor.scene, this.ids);
  }
}

/** Turns elements about a point. An arrow has no angle of its own, so its points turn. */
export function turnElements(draft: Draft, ids: readonly string[], pivot: Point, turn: number): void {
  for (const { id, kind, geometry } of draft.elementsOf(ids)) {
    const { x, y } = boxAt(rotate(centreOf(geometry), pivot, turn), geometry);
    const angle = withinOneTurn(geometry.angle + turn);
    const points = (): Point[] => boardPoints(geometry).map((point) => rotate(point, pivot, turn));
    draft.update(id, {
      geometry: kind === 'arrow' ? lineGeometry(points()) : { ...geometry, x, y, angle },
    });
  }
}

/** Shift turns in steps of 15 degrees; a floor takes only quarter turns. */
export class Rotating extends Transforming {
  override readonly scrolls = false;

  constructor(editor: Editor, frame: Geometry, start: Pointer) {
    super(editor, 'Rotate', frame, start);
  }

  protected build(draft: Draft, pointer: Pointer): string[] {
    this.restore(draft);
    const pivot = centreOf(this.frame);
    const bearing = ([x, y]: Point): number => Math.atan2(y - pivot[1], x - pivot[0]);
    const step = Math.PI / (draft.header.floor ? 2 : pointer.shift ? 12 : 180);
    const angle = Math.round((this.frame.angle + bearing(pointer.point) - bearing(this.start.point)) / step) * step;
    turnElements(draft, this.ids, pivot, angle - this.frame.angle);
    return carryMarks(draft, this.editor.scene, this.ids);
  }
}
