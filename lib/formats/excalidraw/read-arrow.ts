/** Joins an arrow to its shapes so that it keeps the course that it was drawn with. */
import { dequal } from 'dequal/lite';
import type { Arrow, Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { centreOf, containsPoint, grow } from '../../geometry/box';
import { anchorAt, boardPoints } from '../../geometry/placement';
import { add, between, distance, rotate, type Point } from '../../geometry/point';
import { firstHit, lengthOf } from '../../geometry/polyline';
import { geometryThrough } from './geometry';
import { isSkeleton, type Source } from './source';

/** Agents guess at points. One further than this from its shape is ignored, and the arrow aims at the middle. */
const NEAR = 24;

/** Excalidraw leaves a small gap at a bound end, which is closed. A wider one, or one before text, is part of the drawing. */
const USUAL_GAP = 16;

function anchorOn(scene: Scene, shape: Element, source: Source, tip: Point, before: Point): Point | null {
  const { geometry } = shape;
  const isNear = containsPoint(grow(geometry, NEAR), rotate(tip, centreOf(geometry), -geometry.angle));
  if (isSkeleton(source) && !(isNear && source.points)) return null;
  const hit = shape.kind === 'text' ? null : firstHit(scene.outlineOf(shape), before, tip);
  const touches = hit && (isSkeleton(source) || distance(hit, tip) <= USUAL_GAP);
  if (!touches && isSkeleton(source) && shape.kind !== 'text') return null;
  const [across, down] = anchorAt(geometry, touches ? hit : tip);
  return [Number(across.toFixed(4)) || 0, Number(down.toFixed(4)) || 0];
}

export function attachArrow(scene: Scene, arrow: Arrow, source: Source, from?: Element, to?: Element): Arrow {
  const own = source.customData?.sideboard?.route;
  const endAt = (shape: Element | undefined, anchor: (shape: Element) => Point | null): Arrow['from'] =>
    shape ? { id: shape.id, anchor: anchor(shape) } : null;
  if (own && own.points.length > 1 && dequal(own.drawn, source.points)) {
    const geometry = geometryThrough(own.points.map((point) => add(point, [source.x ?? 0, source.y ?? 0])));
    return { ...arrow, geometry, from: endAt(from, () => own.anchors[0]), to: endAt(to, () => own.anchors[1]) };
  }
  const points = boardPoints(arrow.geometry);
  // Without a point between its ends, an arrow from a shape to itself would be drawn as a loop.
  const staysStraight = from && from === to && points.length === 2 && !isSkeleton(source);
  return {
    ...arrow,
    ...(staysStraight && { geometry: geometryThrough([points[0]!, between(points[0]!, points[1]!, 0.5), points[1]!]) }),
    from: endAt(from, (shape) => anchorOn(scene, shape, source, points[0]!, points[1]!)),
    to: endAt(to, (shape) => anchorOn(scene, shape, source, points.at(-1)!, points.at(-2)!)),
  };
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
