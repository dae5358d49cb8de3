import type { Point } from './point';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;
export const centreOf = (box: Box): Point => [box.x + box.width / 2, box.y + box.height / 2];

export function cornersOf(box: Box): Point[] {
  return [
    [box.x, box.y],
    [rightOf(box), box.y],
    [rightOf(box), bottomOf(box)],
    [box.x, bottomOf(box)],
  ];
}

export function boxAt([x, y]: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grow(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

/** Touching counts. */
export function intersects(a: Box, b: Box): boolean {
  return a.x <= rightOf(b) && b.x <= rightOf(a) && a.y <= bottomOf(b) && b.y <= bottomOf(a);
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner)
  );
}

export function containsPoint(box: Box, [x, y]: Point): boolean {
  return x >= box.x && x <= rightOf(box) && y >= box.y && y <= bottomOf(box);
}

export function boxAround(points: readonly Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function join(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.max(rightOf(a), rightOf(b)) - x, height: Math.max(bottomOf(a), bottomOf(b)) - y };
}

/** It has no width or no height where the two are apart. */
export function overlapOf(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const [right, bottom] = [Math.min(rightOf(a), rightOf(b)), Math.min(bottomOf(a), bottomOf(b))];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export function union(boxes: readonly Box[]): Box | null {
  return boxes.length ? boxes.reduce(join) : null;
}
