/** Where Excalidraw and Sideboard measure the same figure differently. */
import type { Geometry } from '../../board/records';
import { boxAround, centreOf, type Size } from '../../geometry/box';
import { anchorPoint, boardPoints, lineGeometry, shifted } from '../../geometry/placement';
import { rotate, round, subtract, type Point } from '../../geometry/point';
import { smooth } from '../../geometry/polyline';

export const roundedPoint = ([x, y]: Point): Point => [round(x), round(y)];

export function tidyGeometry({ x, y, width, height, angle, points }: Geometry): Geometry {
  return { x: round(x), y: round(y), width: round(width), height: round(height), angle, points };
}

/** Rounded first, so that reading what was written gives the very same numbers. */
export const geometryThrough = (points: readonly Point[]): Geometry =>
  tidyGeometry(lineGeometry(points.map(roundedPoint)));

/** Another size, with one place on it, given as shares of its sides, staying where it is. */
export function resizedAbout(geometry: Geometry, { width, height }: Size, still: Point): Geometry {
  const next = { ...geometry, width, height };
  return tidyGeometry(shifted(next, subtract(anchorPoint(geometry, still), anchorPoint(next, still))));
}

/** Excalidraw turns a curve about the middle of the curve, and Sideboard about the middle of its points. */
export function curveShift(geometry: Geometry): Point {
  if (geometry.angle === 0) return [0, 0];
  const theirs = centreOf(boxAround(smooth(boardPoints({ ...geometry, angle: 0 }))));
  const ours = centreOf(geometry);
  return roundedPoint(subtract(rotate(ours, theirs, geometry.angle), ours));
}
