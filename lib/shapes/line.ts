import type { Element } from '../board/records';
import { boardPoints } from '../geometry/placement';
import { distance, type Point } from '../geometry/point';
import { smooth } from '../geometry/polyline';
import { paintFigure } from '../render/figure';
import { tracePolyline } from '../render/surface';
import { strokeOverhang } from './area-shape';
import type { ShapeDefinition } from './definition';

/** The stored points on the board, before the angle is applied. */
export const uprightPoints = ({ geometry }: Element): Point[] => boardPoints({ ...geometry, angle: 0 });

/** A line that ends where it began is a polygon, and takes a fill. */
export const isLoop = (points: readonly Point[]): boolean =>
  points.length > 3 && distance(points[0]!, points.at(-1)!) <= 8;

const routeOf = (element: Element): Point[] =>
  element.rounded ? [...smooth(uprightPoints(element))] : uprightPoints(element);

export const line: ShapeDefinition = {
  name: 'Line',
  size: { width: 160, height: 0 },
  defaults: { rounded: false },
  linear: true,
  connectable: false,
  container: false,
  resize: 'free',
  outline: routeOf,
  // A curve swings wide of its points.
  overhang: (element) =>
    strokeOverhang(element) + (element.rounded ? Math.max(element.geometry.width, element.geometry.height) / 8 : 0),
  paint(brush, element) {
    const route = routeOf(element);
    paintFigure(brush, element, (pen) => tracePolyline(pen, route), isLoop(route) ? element.fill : null);
  },
};
