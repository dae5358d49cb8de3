import { Draft } from '../../board/draft';
import { newRecordId } from '../../board/ids';
import { newElement } from '../../board/operations/create';
import { addElement, connect } from '../../board/operations/edit';
import type { Element, ElementFields } from '../../board/records';
import { lineGeometry } from '../../geometry/placement';
import { distance, type Point } from '../../geometry/point';
import { routeArrows } from '../../geometry/routing';
import { nameOf } from '../../board/naming';
import type { Editor } from '../editor';
import { addConnectedShape, shapeAfter } from '../next-shape';
import { onEvenAngle, Snapper } from '../snapping';
import type { Gesture, Pointer } from '../state';
import { styleAt, styleFor } from '../styling';
import { endOn, shapeUnder } from './attaching';
import { hasDragged } from './pointing';

/**
 * Draws a line or an arrow, by one drag or point by point. Clicking ends it on the last point, on the first
 * (which closes a line) or, for an arrow, on a shape.
 */
export class Linking implements Gesture {
  readonly scrolls = true;
  private readonly id = newRecordId();
  private readonly snapper: Snapper;
  private readonly points: Point[];
  private readonly from: Element | undefined;
  private clicking = false;

  constructor(
    private readonly editor: Editor,
    private readonly kind: 'arrow' | 'line',
    private readonly start: Pointer,
  ) {
    this.snapper = new Snapper(editor, start.point);
    this.points = [this.snapper.snap(start.point, start)];
    this.from = kind === 'arrow' ? shapeUnder(editor, start) : undefined;
  }

  move(pointer: Pointer): void {
    const draft = new Draft(this.editor.scene);
    const to = this.targetOf(pointer);
    this.editor.state.target = to?.id ?? null;
    draft.add(this.element(draft, [...this.points, this.pointOf(pointer)], to));
    this.editor.show(draft);
  }

  press(): void {}

  release(pointer: Pointer): 'continue' | void {
    const point = this.pointOf(pointer);
    const to = this.targetOf(pointer);
    const isAt = (other: Point): boolean => distance(pointer.point, other) <= 2 * this.editor.tolerance(pointer.touch);
    if (!this.clicking) {
      if (hasDragged(this.start, pointer)) return this.commit([...this.points, point], to);
      this.clicking = true;
    } else if (isAt(this.points.at(-1)!)) return this.finish();
    else if (this.kind === 'line' && this.points.length > 2 && isAt(this.points[0]!))
      return this.commit([...this.points, this.points[0]!]);
    else if (to) return this.commit([...this.points, point], to);
    else this.points.push(point);
    return 'continue';
  }

  finish(): void {
    if (this.points.length > 1) this.commit(this.points);
  }

  private pointOf(pointer: Pointer): Point {
    return pointer.shift ? onEvenAngle(this.points.at(-1)!, pointer.point) : this.snapper.snap(pointer.point, pointer);
  }

  private targetOf(pointer: Pointer): Element | undefined {
    return this.kind === 'arrow' ? shapeUnder(this.editor, pointer) : undefined;
  }

  private element(draft: Draft, points: readonly Point[], to?: Element): Element {
    const from = this.from && draft.element(this.from.id);
    // An arrow drawn within one shape points at something on it, such as a part of a screenshot.
    const within = points.length === 2 && from?.id === to?.id;
    const ends = this.kind === 'arrow' && !within && { from: endOn(from), to: endOn(to), manual: points.length > 2 };
    const style = ends && (from || to) ? styleFor(this.editor, this.kind) : styleAt(this.editor, this.kind, points[0]!);
    const fields = { ...style, ...ends, geometry: lineGeometry(points) } as ElementFields;
    return { ...newElement(draft, this.kind, fields), id: this.id };
  }

  private commit(points: readonly Point[], to?: Element): void {
    const joins = this.from && to && this.from !== to;
    this.editor.edit(joins ? `Connect ${nameOf(this.from)} to ${nameOf(to)}` : `Add ${this.kind}`, (draft) => {
      addElement(draft, this.element(draft, points, to));
      routeArrows(draft, [this.id]);
    });
    this.editor.toolDone([this.id]);
  }
}

/** Pulls an arrow from a shape's edge. Dropped on empty canvas, or just clicked, it brings the next shape. */
export class Pulling implements Gesture {
  readonly scrolls = true;

  constructor(
    private readonly editor: Editor,
    private readonly from: Element,
    private readonly direction: Point,
    private readonly start: Pointer,
  ) {}

  move(pointer: Pointer): void {
    const { editor } = this;
    const draft = new Draft(editor.scene);
    const to = shapeUnder(editor, pointer);
    editor.state.target = to?.id ?? null;
    if (hasDragged(this.start, pointer) && to?.id !== this.from.id) {
      const shape = to ?? draft.add({ ...shapeAfter(draft, this.from, pointer.point), opacity: 0.35, look: 'clean' });
      const fields = {
        ...styleFor(editor, 'arrow'),
        look: 'clean',
        from: endOn(this.from),
        to: endOn(shape),
      } as ElementFields;
      draft.add(newElement(draft, 'arrow', fields));
    }
    editor.show(draft);
  }

  release(pointer: Pointer): void {
    const { editor, direction } = this;
    const from = editor.scene.element(this.from.id);
    if (!from) return;
    if (!hasDragged(this.start, pointer)) return addConnectedShape(editor, from, { direction });
    const to = shapeUnder(editor, pointer);
    if (!to)
      return addConnectedShape(editor, from, { centre: [Math.round(pointer.point[0]), Math.round(pointer.point[1])] });
    if (to.id === from.id) return;
    editor.select([
      editor.edit(`Connect ${nameOf(from)} to ${nameOf(to)}`, (draft) =>
        connect(draft, from, to, styleFor(editor, 'arrow')),
      ).id,
    ]);
  }
}
