import type { Arrow, Arrowhead } from '../board/records';
import { boxAt } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import type { Brush } from './brush';
import { legibleOn } from './colours';
import { traceEllipse, tracePolyline } from './surface';

/** In head lengths: x runs back from the tip along the shaft, y across it. */
type Figure = { strokes: Point[][] } | { polygon: Point[] | 'circle'; hollow: boolean };

// prettier-ignore
const TRIANGLE: Point[] = [[0, 0], [1, 0.45], [1, -0.45]];
// prettier-ignore
const DIAMOND: Point[] = [[0, 0], [0.65, 0.4], [1.3, 0], [0.65, -0.4]];
// prettier-ignore
const FIGURES: Record<Exclude<Arrowhead, 'none'>, Figure> = {
  arrow: { strokes: [[[0.9, 0.48], [0, 0], [0.9, -0.48]]] },
  bar: { strokes: [[[0.3, 0.6], [0.3, -0.6]]] },
  cross: { strokes: [[[0.2, 0.4], [1, -0.4]], [[0.2, -0.4], [1, 0.4]]] },
  many: { strokes: [[[0, 0.6], [1.1, 0], [0, -0.6]]] },
  triangle: { polygon: TRIANGLE, hollow: false },
  'hollow-triangle': { polygon: TRIANGLE, hollow: true },
  diamond: { polygon: DIAMOND, hollow: false },
  'hollow-diamond': { polygon: DIAMOND, hollow: true },
  dot: { polygon: 'circle', hollow: false },
  'hollow-dot': { polygon: 'circle', hollow: true },
};

export const headLength = ({ strokeWidth }: { strokeWidth: number }): number => 7 + 2 * strokeWidth;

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
  const pen = surface.path();
  if ('strokes' in figure) for (const stroke of figure.strokes) tracePolyline(pen, stroke.map(place));
  else {
    if (figure.polygon === 'circle')
      traceEllipse(pen, boxAt(place([0.4, 0]), { width: 0.8 * length, height: 0.8 * length }));
    else tracePolyline(pen, figure.polygon.map(place), true);
    surface.fill(figure.hollow ? paper : colour);
  }
  surface.stroke(colour, arrow.strokeWidth);
}
