import { bottomOf, centreOf, join, rightOf, type Box } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import type { Segment } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';
import type { Editor } from './editor';
import type { Pointer } from './state';

const NEIGHBOURS = 60;

const marksOf = (box: Box, axis: 0 | 1): number[] =>
  axis ? [centreOf(box)[1], box.y, bottomOf(box)] : [centreOf(box)[0], box.x, rightOf(box)];

/** Pulls a box onto the grid or into line with its neighbours, and shows the guides. */
export class Snapper {
  private readonly neighbours: Box[];

  constructor(
    private readonly editor: Editor,
    near: Point,
    ignored: ReadonlySet<string> = new Set(),
  ) {
    const { scene, state } = editor;
    const others = state.snapping && !editor.gridStep ? scene.search(editor.visible) : [];
    this.neighbours = others
      .filter((element) => !ignored.has(element.id) && !shapeOf(element).linear)
      .map((element) => scene.boxOf(element))
      .map((box) => ({ box, far: distance(centreOf(box), near) }))
      .sort((a, b) => a.far - b.far)
      .slice(0, NEIGHBOURS)
      .map(({ box }) => box);
  }

  /** The small move that snaps the box. Holding Ctrl or Cmd turns guides off. */
  nudgeFor(box: Box, { mod }: Pointer): Point {
    const step = this.editor.gridStep;
    if (step) return [Math.round(box.x / step) * step - box.x, Math.round(box.y / step) * step - box.y];
    const [across, down] = mod ? [] : [this.closest(box, 0), this.closest(box, 1)];
    const nudge: Point = [across?.shift ?? Math.round(box.x) - box.x, down?.shift ?? Math.round(box.y) - box.y];
    const snapped = { ...box, x: box.x + nudge[0], y: box.y + nudge[1] };
    const guides: Segment[] = [];
    if (across)
      guides.push([
        [across.mark, join(snapped, across.other).y],
        [across.mark, bottomOf(join(snapped, across.other))],
      ]);
    if (down)
      guides.push([
        [join(snapped, down.other).x, down.mark],
        [rightOf(join(snapped, down.other)), down.mark],
      ]);
    if (guides.length || this.editor.state.guides.length) this.editor.state.guides = guides;
    return nudge;
  }

  snap([x, y]: Point, pointer: Pointer): Point {
    const [dx, dy] = this.nudgeFor({ x, y, width: 0, height: 0 }, pointer);
    return [x + dx, y + dy];
  }

  private closest(box: Box, axis: 0 | 1): { shift: number; mark: number; other: Box } | undefined {
    let best: ReturnType<Snapper['closest']>;
    let reach = this.editor.tolerance();
    const own = marksOf(box, axis);
    for (const other of this.neighbours) {
      for (const mark of marksOf(other, axis)) {
        for (const mine of own) {
          if (Math.abs(mark - mine) >= reach) continue;
          reach = Math.abs(mark - mine);
          best = { shift: mark - mine, mark, other };
        }
      }
    }
    return best;
  }
}

/** The point at the same distance from `from`, on the nearest multiple of 15 degrees. */
export function onEvenAngle(from: Point, to: Point): Point {
  const STEP = Math.PI / 12;
  const angle = Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / STEP) * STEP;
  return [from[0] + Math.cos(angle) * distance(from, to), from[1] + Math.sin(angle) * distance(from, to)];
}
