import type { Arrow, Arrowhead } from '../board/records';
import { boxAt, type Box } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import type { Brush } from './brush';
import { legibleOn } from './colours';
import { traceEllipse, tracePolyline } from './surface';

/** In head lengths: x runs back from the tip along the shaft, y across it. `ring` is the x of a small circle. */
type Figure = { strokes: Point[][]; ring?: number } | { polygon: Point[] | 'circle'; hollow: boolean };

// prettier-ignore
const TRIANGLE: Point[] = [[0, 0], [1, 0.45], [1, -0.45]];
// prettier-ignore
const DIAMOND: Point[] = [[0, 0], [0.65, 0.4], [1.3, 0], [0.65, -0.4]];
// prettier-ignore
const CROWS_FOOT: Point[] = [[0, 0.6], [1.1, 0], [0, -0.6]];
// prettier-ignore
const FIGURES: Record<Exclude<Arrowhead, 'none'>, Figure> = {
  arrow: { strokes: [[[0.9, 0.48], [0, 0], [0.9, -0.48]]] },
  bar: { strokes: [[[0.3, 0.6], [0.3, -0.6]]] },
  cross: { strokes: [[[0.2, 0.4], [1, -0.4]], [[0.2, -0.4], [1, 0.4]]] },
  many: { strokes: [CROWS_FOOT] },
  'one-or-many': { strokes: [CROWS_FOOT, [[1.3, 0.6], [1.3, -0.6]]] },
  'zero-or-many': { strokes: [CROWS_FOOT], ring: 1.5 },
  'zero-or-one': { strokes: [[[0.5, 0.6], [0.5, -0.6]]], ring: 1.3 },
  triangle: { polygon: TRIANGLE, hollow: false },
  'hollow-triangle': { polygon: TRIANGLE, hollow: true },
  diamond: { polygon: DIAMOND, hollow: false },
  'hollow-diamond': { polygon: DIAMOND, hollow: true },
  dot: { polygon: 'circle', hollow: false },
  'hollow-dot': { polygon: 'circle', hollow: true },
};

/** A hand draws larger heads. */
export const headLength = ({ strokeWidth, look }: { strokeWidth: number; look?: Arrow['look'] }): number =>
  (look === 'sketch' ? 14 : 7) + 2 * strokeWidth;

/** Paints a head at the first point of the route. */
export function paintArrowhead(
  { surface, paper }: Brush,
  arrow: Arrow,
  head: Arrowhead,
  route: readonly Point[],
): void {
  const tip = route[0]!;
  const length = headLength(arrow);
  const behind = route.find((point) => distance(point, tip) >= length / 2);
  if (head === 'none' || !arrow.stroke || !behind) return;
  const stretch = length / distance(behind, tip);
  const [alongX, alongY] = [(behind[0] - tip[0]) * stretch, (behind[1] - tip[1]) * stretch];
  const place = ([x, y]: Point): Point => [tip[0] + x * alongX - y * alongY, tip[1] + x * alongY + y * alongX];
  const colour = legibleOn(paper, arrow.stroke);
  const figure = FIGURES[head];
  const circleAt = (x: number): Box => boxAt(place([x, 0]), { width: 0.8 * length, height: 0.8 * length });
  if ('strokes' in figure && figure.ring) {
    traceEllipse(surface.path(), circleAt(figure.ring));
    surface.fill(paper);
    surface.stroke(colour, arrow.strokeWidth);
  }
  const pen = surface.path();
  if ('strokes' in figure) for (const stroke of figure.strokes) tracePolyline(pen, stroke.map(place));
  else {
    if (figure.polygon === 'circle') traceEllipse(pen, circleAt(0.4));
    else tracePolyline(pen, figure.polygon.map(place), true);
    surface.fill(figure.hollow ? paper : colour);
  }
  surface.stroke(colour, arrow.strokeWidth);
}
