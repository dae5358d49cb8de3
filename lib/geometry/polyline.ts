import { boxAround, type Box } from './box';
import { between, clamp, distance, type Point } from './point';

export type Segment = readonly [Point, Point];

/** Boxes that cover a segment in equal pieces, since the bounds of a long slant may hold half the board. */
export const boxesAlong = ([from, to]: Segment, count: number): Box[] =>
  Array.from({ length: count }, (_, i) =>
    boxAround([between(from, to, i / count), between(from, to, (i + 1) / count)]),
  );

export function segmentsOf(points: readonly Point[], closed = false): Segment[] {
  const segments = points.slice(1).map((point, i): Segment => [points[i]!, point]);
  if (closed && points.length > 2) segments.push([points.at(-1)!, points[0]!]);
  return segments;
}

export const lengthOf = (points: readonly Point[]): number =>
  segmentsOf(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);

/** The point at a share, 0 to 1, of the way along. */
export function pointAlong(points: readonly Point[], share: number): Point {
  let left = lengthOf(points) * share;
  for (const [a, b] of segmentsOf(points)) {
    const length = distance(a, b);
    if (left <= length) return between(a, b, length ? left / length : 0);
    left -= length;
  }
  return points.at(-1)!;
}

export function distanceToSegment(point: Point, [a, b]: Segment): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(a, b, clamp(share, 0, 1)));
}

export function distanceToPolyline(point: Point, points: readonly Point[], closed = false): number {
  return segmentsOf(points, closed).reduce(
    (nearest, segment) => Math.min(nearest, distanceToSegment(point, segment)),
    distance(point, points[0]!),
  );
}

export function polygonContains(polygon: readonly Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  let a = polygon.at(-1)!;
  for (const b of polygon) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
    a = b;
  }
  return inside;
}

/** The same line with points added evenly, at most `step` apart. */
export function subdivided(points: readonly Point[], step: number): Point[] {
  const pieces = segmentsOf(points).flatMap(([a, b]) => {
    const length = Math.ceil(distance(a, b) / step);
    return Array.from({ length }, (_, i) => between(a, b, i / length));
  });
  return [...pieces, points.at(-1)!];
}

/** Where the ray from `from` through `via` meets the segment a-b, in multiples of from-via; Infinity if nowhere. */
function rayReach(from: Point, via: Point, a: Point, b: Point): number {
  const rayX = via[0] - from[0];
  const rayY = via[1] - from[1];
  const sideX = b[0] - a[0];
  const sideY = b[1] - a[1];
  const cross = rayX * sideY - rayY * sideX;
  if (cross === 0) return Infinity;
  const reach = ((a[0] - from[0]) * sideY - (a[1] - from[1]) * sideX) / cross;
  const onSide = ((a[0] - from[0]) * rayY - (a[1] - from[1]) * rayX) / cross;
  return reach >= 0 && onSide >= -1e-9 && onSide <= 1 + 1e-9 ? reach : Infinity;
}

export const segmentsCross = (a: Segment, b: Segment): boolean => rayReach(a[0], a[1], b[0], b[1]) <= 1;

/** The first point of the polygon's edge on the ray from `from` through `via`. */
export function firstHit(polygon: readonly Point[], from: Point, via: Point): Point | null {
  let nearest = Infinity;
  let previous = polygon.at(-1)!;
  for (const corner of polygon) {
    nearest = Math.min(nearest, rayReach(from, via, previous, corner));
    previous = corner;
  }
  return nearest === Infinity ? null : between(from, via, nearest);
}

/** Samples a Catmull-Rom spline through the points. */
export function smooth(points: readonly Point[]): readonly Point[] {
  if (points.length < 3) return points;
  const SAMPLES = 12;
  const curve = [points[0]!];
  segmentsOf(points).forEach(([from, to], i) => {
    const [before, after] = [points[i - 1] ?? from, points[i + 2] ?? to];
    for (let step = 1; step <= SAMPLES; step++) {
      const t = step / SAMPLES;
      const at = (axis: 0 | 1): number => {
        const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
      };
      curve.push([at(0), at(1)]);
    }
  });
  return curve;
}
