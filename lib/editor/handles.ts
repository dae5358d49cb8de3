import type { Element, Geometry } from '../board/records';
import type { Scene } from '../board/scene';
import { centreOf, grow } from '../geometry/box';
import { anchorPoint, boardPoints } from '../geometry/placement';
import { between, distance, rotate, type Point } from '../geometry/point';
import { distanceToSegment, segmentsOf } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';

export type Handle = { at: Point } & (
  | { type: 'resize'; /** The corner or side, as an anchor. */ side: Point }
  | { type: 'rotate' }
  | { type: 'connect'; direction: Point }
  /** A point of a line or arrow. With `insert`, dragging it makes a new point at that index. */
  | { type: 'point'; index: number; insert: boolean }
);

// prettier-ignore
const CORNERS: Point[] = [[0, 0], [1, 0], [1, 1], [0, 1]];
// prettier-ignore
const SIDES: Point[] = [[0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]];

/** In screen pixels. */
export const FRAME_MARGIN = 4;
const OUTER_MARGIN = 22;
const SHORTEST_SPLIT = 48;
const SMALLEST_WITH_OUTER_HANDLES = 56;

export const padded = (frame: Geometry, margin: number): Geometry => ({ ...frame, ...grow(frame, margin) });

/** The points that the person can drag: a line's own, and an arrow's ends where they are drawn. */
export function controlPoints(scene: Scene, element: Element): Point[] {
  const stored = boardPoints(element.geometry);
  if (element.kind !== 'arrow') return stored;
  const path = scene.outlineOf(element);
  return element.route === 'elbow' ? [...path] : [path[0]!, ...stored.slice(1, -1), path.at(-1)!];
}

function pointHandles(scene: Scene, element: Element, zoom: number): Handle[] {
  const points = controlPoints(scene, element);
  const elbow = element.kind === 'arrow' && element.route === 'elbow';
  const own = points.map((at, index): Handle => ({ type: 'point', at, index, insert: false }));
  const middles = segmentsOf(points).flatMap(([a, b], i): Handle[] =>
    // A label sits at the middle, and should stay easy to pick.
    distance(a, b) * zoom < SHORTEST_SPLIT
      ? []
      : [{ type: 'point', at: between(a, b, element.text ? 0.25 : 0.5), index: i + 1, insert: true }],
  );
  return [...(elbow ? [own[0]!, own.at(-1)!] : own), ...middles];
}

export function handlesOf(scene: Scene, elements: readonly Element[], frame: Geometry | null, zoom: number): Handle[] {
  if (!frame || elements.some(({ locked }) => locked)) return [];
  const only = elements.length === 1 ? elements[0] : undefined;
  if (only && (only.kind === 'arrow' || only.kind === 'line')) return pointHandles(scene, only, zoom);
  const [inner, outer] = [padded(frame, FRAME_MARGIN / zoom), padded(frame, OUTER_MARGIN / zoom)];
  const resizes = elements.every((element) => element.kind === 'arrow' || shapeOf(element).resize !== 'none');
  // Around a shape that is small on screen, the outer handles would bury its neighbours.
  const roomy = Math.max(frame.width, frame.height) * zoom >= SMALLEST_WITH_OUTER_HANDLES;
  const turns = roomy && !elements.some((element) => shapeOf(element).container);
  const connects = roomy && only && shapeOf(only).connectable && !scene.header.floor;
  return [
    ...(resizes ? [...CORNERS, ...SIDES] : []).map((side): Handle => ({
      type: 'resize',
      side,
      at: anchorPoint(inner, side),
    })),
    ...(turns ? [{ type: 'rotate', at: anchorPoint(outer, [1, 0]) } as const] : []),
    ...(connects ? SIDES : []).map(([x, y]): Handle => ({
      type: 'connect',
      direction: rotate([2 * x - 1, 2 * y - 1], [0, 0], frame.angle),
      at: anchorPoint(outer, [x, y]),
    })),
  ];
}

export const isSide = ([x, y]: Point): boolean => x === 0.5 || y === 0.5;

/** The nearest handle within reach. A whole side of the frame resizes, not only its middle. */
export function handleAt(
  handles: readonly Handle[],
  frame: Geometry | null,
  point: Point,
  reach: number,
): Handle | undefined {
  const nearest = handles.toSorted((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  // The middle of a tiny shape must still move it.
  if (
    !nearest ||
    !frame ||
    (nearest.type === 'resize' && distance(centreOf(frame), point) < distance(nearest.at, point))
  )
    return undefined;
  if (distance(nearest.at, point) <= 1.6 * reach) return nearest;
  return handles.find((handle) => {
    if (handle.type !== 'resize' || !isSide(handle.side)) return false;
    const [x, y] = handle.side;
    const edge = padded(frame, 0.8 * reach);
    const ends =
      x === 0.5
        ? ([
            [0, y],
            [1, y],
          ] as const)
        : ([
            [x, 0],
            [x, 1],
          ] as const);
    return distanceToSegment(point, [anchorPoint(edge, ends[0]), anchorPoint(edge, ends[1])]) <= 0.7 * reach;
  });
}
