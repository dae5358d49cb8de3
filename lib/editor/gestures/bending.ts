import type { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { assignFrames } from '../../board/operations/frames';
import type { Arrow, Element } from '../../board/records';
import { anchorAt, lineGeometry } from '../../geometry/placement';
import { between, type Point } from '../../geometry/point';
import { distanceToSegment } from '../../geometry/polyline';
import { routeArrows } from '../../geometry/routing';
import type { Editor } from '../editor';
import { controlPoints } from '../handles';
import { onEvenAngle, Snapper } from '../snapping';
import type { Pointer } from '../state';
import { endOn, shapeUnder } from './attaching';
import { Drafting } from './drafting';

/** Drags one point of a line or arrow. An end can attach; a bend dropped in line with its neighbours goes away. */
export class Bending extends Drafting {
  protected readonly label: string;
  private readonly points: Point[];
  private readonly snapper: Snapper;

  constructor(
    editor: Editor,
    private readonly element: Element,
    private readonly handle: { index: number; insert: boolean; at: Point },
  ) {
    super(editor);
    this.label = `Reshape ${nameOf(element)}`;
    this.points = controlPoints(editor.scene, element);
    this.snapper = new Snapper(editor, handle.at);
  }

  protected build(draft: Draft, pointer: Pointer): string[] {
    const { element, editor } = this;
    const { index, insert } = this.handle;
    const point = pointer.shift
      ? onEvenAngle(this.points[index ? index - 1 : 1]!, pointer.point)
      : this.snapper.snap(pointer.point, pointer);
    if (element.kind === 'arrow' && element.route === 'elbow' && insert)
      return this.slideSegment(draft, element, point);

    let points = this.points.toSpliced(index, insert ? 0 : 1, point);
    const isEnd = index === 0 || index === points.length - 1;
    if (!isEnd && distanceToSegment(point, [points[index - 1]!, points[index + 1]!]) < editor.tolerance())
      points.splice(index, 1);
    if (element.kind === 'arrow' && isEnd) {
      const shape = shapeUnder(editor, pointer);
      editor.state.target = shape?.id ?? null;
      if (!element.manual) points = [points[0]!, points.at(-1)!];
      const other = index ? element.from : element.to;
      const kept = other && !element.manual ? { ...other, anchor: null } : other;
      draft.update(element.id, index ? { from: kept, to: endOn(shape) } : { from: endOn(shape), to: kept });
    } else if (element.kind === 'arrow') draft.update(element.id, { manual: points.length > 2 });
    draft.update(element.id, { geometry: lineGeometry(points) });
    return [element.id];
  }

  /** An elbow's segment moves sideways as a whole. One that touches a shape keeps a stub there. */
  private slideSegment(draft: Draft, arrow: Arrow, [x, y]: Point): string[] {
    const { points } = this;
    const { index } = this.handle;
    const [a, b] = [points[index - 1]!, points[index]!];
    const slid = (point: Point): Point =>
      Math.abs(a[0] - b[0]) < Math.abs(a[1] - b[1]) ? [x, point[1]] : [point[0], y];
    const [first, last] = [index === 1, index === points.length - 1];
    const [from, to] = [first ? between(a, b, 0.2) : a, last ? between(a, b, 0.8) : b];
    const route = [
      ...(first ? [a, from] : points.slice(0, index - 1)),
      slid(from),
      slid(to),
      ...(last ? [to, b] : points.slice(index + 1)),
    ];
    const pinned = (end: Arrow['from'], at: Point): Arrow['from'] => {
      const shape = end && draft.element(end.id);
      return shape ? { id: shape.id, anchor: anchorAt(shape.geometry, at) } : null;
    };
    draft.update(arrow.id, {
      geometry: lineGeometry(route),
      manual: true,
      from: pinned(arrow.from, points[0]!),
      to: pinned(arrow.to, points.at(-1)!),
    });
    return [arrow.id];
  }

  protected complete(draft: Draft, ids: string[]): void {
    assignFrames(draft, ids);
    routeArrows(draft, ids);
  }
}
