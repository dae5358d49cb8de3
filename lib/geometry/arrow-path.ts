/** The drawn route of an arrow, from its stored waypoints and the two shapes that it joins, and nothing else. */
import type { Arrow, Geometry } from '../board/records';
import { boxAround, centreOf, rightOf, type Box } from './box';
import { anchorPoint, boardPoints } from './placement';
import { distance, type Point } from './point';
import { firstHit, polygonContains, smooth } from './polyline';
import { onAxis, spanOf } from './ports';

export interface AttachedShape {
  geometry: Geometry;
  outline: readonly Point[];
}

interface End {
  /** The point that the arrow heads for; the outline stops it short. */
  aim: Point;
  outline: readonly Point[] | null;
  /** The axis along which an elbow must leave, if an anchor fixes it. */
  axis: 0 | 1 | null;
  /** Its anchor lies off the shape, as in imported drawings, so the arrow keeps that gap. */
  standsOff?: boolean;
}

const LOOP_REACH = 28;
const ALIGNED = 0.5;

export function arrowPath(arrow: Arrow, from: AttachedShape | null, to: AttachedShape | null): readonly Point[] {
  const stored = boardPoints(arrow.geometry);
  const start = endOf(from, arrow.from?.anchor ?? null, stored[0]!);
  const end = endOf(to, arrow.to?.anchor ?? null, stored.at(-1)!);
  let points = [start.aim, ...stored.slice(1, -1), end.aim];
  if (points.length === 2 && from && arrow.from?.id === arrow.to?.id) points = loopAround(boxAround(from.outline));
  else if (arrow.route === 'elbow')
    points = points.length === 2 ? elbowBetween(start, end) : squared(points, start, end);
  const isLoop = arrow.from?.id === arrow.to?.id;
  stopAtOutline(points, start, isLoop);
  stopAtOutline(points.reverse(), end, isLoop);
  points.reverse();
  return arrow.route === 'curved' ? smooth(points) : points;
}

function endOf(shape: AttachedShape | null, anchor: Point | null, free: Point): End {
  if (!shape) return { aim: free, outline: null, axis: null };
  if (!anchor) return { aim: centreOf(shape.geometry), outline: shape.outline, axis: null };
  const axis = Math.abs(anchor[0] - 0.5) >= Math.abs(anchor[1] - 0.5) ? 0 : 1;
  const standsOff = anchor.some((share) => share < 0 || share > 1);
  return { aim: anchorPoint(shape.geometry, anchor), outline: shape.outline, axis, standsOff };
}

function stopAtOutline(points: Point[], { outline, standsOff }: End, isLoop: boolean): void {
  if (!outline) return;
  // From a frame to something in it, the whole route lies inside the outline.
  const staysInside = points.length > 2 && !isLoop && polygonContains(outline, points.at(-1)!);
  while (!staysInside && points.length > 2 && polygonContains(outline, points[1]!)) points.shift();
  const [aim, next] = [points[0]!, points[1]!];
  const hit = firstHit(outline, next, aim);
  if (standsOff && !(hit && distance(next, hit) < distance(next, aim))) return;
  points[0] = hit ?? firstHit(outline, aim, centreOf(boxAround(outline))) ?? aim;
}

function loopAround(box: Box): Point[] {
  const [x, y] = centreOf(box);
  const [outX, outY] = [rightOf(box) + LOOP_REACH, box.y - LOOP_REACH];
  const [leaveY, enterX] = [y - box.height / 6, x + box.width / 4];
  return [
    [x, leaveY],
    [outX, leaveY],
    [outX, outY],
    [enterX, outY],
    [enterX, y],
  ];
}

function elbowBetween(start: End, end: End): Point[] {
  const [a, b] = [boxAround(start.outline ?? [start.aim]), boxAround(end.outline ?? [end.aim])];
  /** The stretch that both boxes cover on an axis; it runs backwards across a gap. */
  const shared = (axis: 0 | 1): Point => {
    const [first, second] = [spanOf(a, axis), spanOf(b, axis)];
    return [Math.max(first[0], second[0]), Math.min(first[1], second[1])];
  };
  const gap = (axis: 0 | 1): number => shared(axis)[0] - shared(axis)[1];
  const middle = (axis: 0 | 1): number => (shared(axis)[0] + shared(axis)[1]) / 2;
  const axis = start.axis ?? end.axis ?? (gap(0) >= gap(1) ? 0 : 1);
  const other = axis ? 0 : 1;
  if (Math.abs(start.aim[other] - end.aim[other]) < ALIGNED) return [start.aim, end.aim];
  if (end.axis === other) return [start.aim, onAxis(axis, end.aim[axis], start.aim[other]), end.aim];
  if (start.axis === null && end.axis === null && gap(other) < -20) {
    return [onAxis(axis, start.aim[axis], middle(other)), onAxis(axis, end.aim[axis], middle(other))];
  }
  return [start.aim, onAxis(axis, middle(axis), start.aim[other]), onAxis(axis, middle(axis), end.aim[other]), end.aim];
}

/** Adds a corner wherever two neighbours are not in line. */
function squared(points: Point[], start: End, end: End): Point[] {
  const result = [points[0]!];
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [result.at(-1)!, points[i]!];
    const [dx, dy] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
    if (dx > ALIGNED && dy > ALIGNED) {
      let sidewaysFirst = dx >= dy;
      if (i === 1 && start.axis !== null) sidewaysFirst = start.axis === 0;
      else if (i === points.length - 1 && end.axis !== null) sidewaysFirst = end.axis === 1;
      result.push(sidewaysFirst ? [b[0], a[1]] : [a[0], b[1]]);
    }
    if (distance(a, b) > 0 || result.length === 1) result.push(b);
  }
  return result;
}
