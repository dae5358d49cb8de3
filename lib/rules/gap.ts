/** Distances between true outlines: a round table is a circle, a turned shape is turned, a line is its route. */
import type { Element, Kind } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, centreOf, cornersOf, rightOf, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import { distanceToPolyline, segmentsOf } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';
import { TOLERANCE } from './rule';

/** All the points within `radius` of a core. A circle's core is its centre. */
export interface Body {
  /** The core, or the box around it. */
  box: Box;
  radius: number;
  /** The core as convex pieces, unless it is `box` itself. */
  pieces: readonly (readonly Point[])[] | null;
}

const ROUND_KINDS: ReadonlySet<Kind> = new Set(['round_table', 'ellipse']);
const bodies = new WeakMap<Element, Body>();

export const boxBody = (box: Box): Body => ({ box, radius: 0, pieces: null });

export const circleBody = ([x, y]: Point, radius: number): Body => ({
  box: { x, y, width: 0, height: 0 },
  radius,
  pieces: null,
});

function measure(scene: Scene, element: Element): Body {
  const { geometry } = element;
  if (ROUND_KINDS.has(element.kind) && Math.abs(geometry.width - geometry.height) < TOLERANCE) {
    return circleBody(centreOf(geometry), geometry.width / 2);
  }
  const [outline, box] = [scene.outlineOf(element), scene.boxOf(element)];
  if (shapeOf(element).linear) return { box, radius: 0, pieces: outline.length > 1 ? segmentsOf(outline) : [outline] };
  const isAt = (value: number, low: number, high: number): boolean =>
    Math.min(Math.abs(value - low), Math.abs(value - high)) < TOLERANCE;
  const isUpright = outline.every(([x, y]) => isAt(x, box.x, rightOf(box)) && isAt(y, box.y, bottomOf(box)));
  return { box, radius: 0, pieces: isUpright ? null : [outline] };
}

export function bodyOf(scene: Scene, element: Element): Body {
  // An arrow's route depends on other records.
  if (element.kind === 'arrow') return measure(scene, element);
  let body = bodies.get(element);
  if (!body) bodies.set(element, (body = measure(scene, element)));
  return body;
}

/** As `separation`, for two upright boxes. */
export function boxSeparation(a: Box, b: Box): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
}

/** How far apart the shadows of two convex pieces are on one axis. */
function shadowGap(a: readonly Point[], b: readonly Point[], [x, y]: Point): number {
  const [first, second] = [a, b].map((piece) => piece.map((point) => point[0] * x + point[1] * y));
  return Math.max(Math.min(...first!) - Math.max(...second!), Math.min(...second!) - Math.max(...first!));
}

function pieceSeparation(a: readonly Point[], b: readonly Point[]): number {
  // The two upright axes tell apart pieces that have no edges, or only edges in one line.
  let widest = Math.max(shadowGap(a, b, [1, 0]), shadowGap(a, b, [0, 1]));
  for (const [from, to] of [...segmentsOf(a, true), ...segmentsOf(b, true)]) {
    if (widest > 0) break;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length) widest = Math.max(widest, shadowGap(a, b, [(from[1] - to[1]) / length, (to[0] - from[0]) / length]));
  }
  if (widest <= 0) return widest;
  return Math.min(
    ...a.map((point) => distanceToPolyline(point, b, true)),
    ...b.map((point) => distanceToPolyline(point, a, true)),
  );
}

/** The gap between two bodies. Below zero they overlap, by how far one must move to part them. */
export function separation(a: Body, b: Body): number {
  if (!a.pieces && !b.pieces) return boxSeparation(a.box, b.box) - a.radius - b.radius;
  let least = Infinity;
  for (const first of a.pieces ?? [cornersOf(a.box)]) {
    for (const second of b.pieces ?? [cornersOf(b.box)]) least = Math.min(least, pieceSeparation(first, second));
  }
  return least - a.radius - b.radius;
}

export const separationOf = (scene: Scene, a: Element, b: Element): number =>
  separation(bodyOf(scene, a), bodyOf(scene, b));

/** Zero if they touch or overlap. */
export const gapBetween = (scene: Scene, a: Element, b: Element): number => Math.max(0, separationOf(scene, a, b));
