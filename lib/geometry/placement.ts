import type { Geometry } from '../board/records';
import { boxAround, centreOf, type Box } from './box';
import { rotate, round, type Point } from './point';

export const boxGeometry = ({ x, y, width, height }: Box): Geometry => ({
  x,
  y,
  width,
  height,
  angle: 0,
  points: null,
});

/** The geometry of a line through these board points. */
export function lineGeometry(points: readonly Point[]): Geometry {
  const { x, y, width, height } = boxAround(points);
  return { x, y, width, height, angle: 0, points: points.map((point) => [round(point[0] - x), round(point[1] - y)]) };
}

/** A line's stored points, on the board and turned by its angle. */
export function boardPoints(geometry: Geometry): Point[] {
  const points = (geometry.points ?? []).map((point): Point => [geometry.x + point[0], geometry.y + point[1]]);
  return turned(geometry, points);
}

export function turned(geometry: Geometry, points: Point[]): Point[] {
  if (geometry.angle === 0) return points;
  const centre = centreOf(geometry);
  return points.map((point) => rotate(point, centre, geometry.angle));
}

export const shifted = (geometry: Geometry, [dx, dy]: Point): Geometry => ({
  ...geometry,
  x: geometry.x + dx,
  y: geometry.y + dy,
});

/** The same figure stretched to fill another box. */
export function stretched(geometry: Geometry, { x, y, width, height }: Box): Geometry {
  const [scaleX, scaleY] = [width / (geometry.width || 1), height / (geometry.height || 1)];
  const points = geometry.points?.map((point): Point => [round(point[0] * scaleX), round(point[1] * scaleY)]) ?? null;
  return { x, y, width, height, angle: geometry.angle, points };
}

/** An anchor is a place on a shape as shares of its width and height, so it follows moves, resizes and turns. */
export function anchorPoint(geometry: Geometry, [across, down]: Point): Point {
  const point: Point = [geometry.x + geometry.width * across, geometry.y + geometry.height * down];
  return geometry.angle ? rotate(point, centreOf(geometry), geometry.angle) : point;
}

export function anchorAt(geometry: Geometry, point: Point): Point {
  const upright = geometry.angle ? rotate(point, centreOf(geometry), -geometry.angle) : point;
  return [(upright[0] - geometry.x) / (geometry.width || 1), (upright[1] - geometry.y) / (geometry.height || 1)];
}
