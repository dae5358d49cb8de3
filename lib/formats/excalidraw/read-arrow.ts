/** Joins an arrow to its shapes so that it keeps the course that it was drawn with. */
import { deepEqual } from 'fast-equals';
import type { Arrow, Element } from '../../board/records';
import { centreOf, containsPoint, grow } from '../../geometry/box';
import { anchorAt, boardPoints } from '../../geometry/placement';
import { add, rotate, type Point } from '../../geometry/point';
import { lengthOf } from '../../geometry/polyline';
import { geometryThrough } from './geometry';
import { isSkeleton, type Source } from './source';

/** Agents guess at points. One further than this from its shape is ignored, and the arrow aims at the middle. */
const NEAR = 24;

function anchorOn(shape: Element, point: Point, source: Source): Point | null {
  const { geometry } = shape;
  const isNear = containsPoint(grow(geometry, NEAR), rotate(point, centreOf(geometry), -geometry.angle));
  if (isSkeleton(source) && !(isNear && source.points)) return null;
  const [across, down] = anchorAt(geometry, point);
  return [Number(across.toFixed(4)), Number(down.toFixed(4))];
}

export function attachArrow(arrow: Arrow, source: Source, from?: Element, to?: Element): Arrow {
  const stored = source.customData?.sideboard?.route;
  const own = stored && stored.points.length > 1 && deepEqual(stored.drawn, source.points) ? stored : null;
  const points = own?.points.map((point) => add(point, [source.x ?? 0, source.y ?? 0])) ?? boardPoints(arrow.geometry);
  const end = (shape: Element | undefined, side: 0 | 1): Arrow['from'] =>
    shape ? { id: shape.id, anchor: own ? own.anchors[side] : anchorOn(shape, points.at(-side)!, source) } : null;
  return { ...arrow, geometry: own ? geometryThrough(points) : arrow.geometry, from: end(from, 0), to: end(to, 1) };
}

/** Excalidraw sets a label on the middle point or the middle segment, and a bent arrow was bent on purpose. */
export function withCourse(arrow: Arrow): Arrow {
  const points = arrow.geometry.points!;
  if (points.length < 3) return arrow;
  const upTo = (last: number): number => lengthOf(points.slice(0, last + 1));
  const middle = (points.length - 1) / 2;
  const share = (upTo(Math.floor(middle)) + upTo(Math.ceil(middle))) / 2 / (lengthOf(points) || 1);
  return { ...arrow, manual: arrow.route !== 'elbow', labelAt: arrow.text ? Number(share.toFixed(3)) : arrow.labelAt };
}
