export type Point = readonly [x: number, y: number];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The point `length` away from `from`, in the direction of `to`. */
export const towards = (from: Point, to: Point, length: number): Point =>
  between(from, to, length / (distance(from, to) || 1));

/** Turns clockwise on screen, by radians. */
export function rotate(point: Point, centre: Point, angle: number): Point {
  if (angle === 0) return point;
  const [dx, dy] = subtract(point, centre);
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [centre[0] + dx * cos - dy * sin, centre[1] + dx * sin + dy * cos];
}

/** The same direction, from 0 up to a full turn. What rounding leaves of a full turn is 0, so that it counts as upright. */
export function withinOneTurn(angle: number): number {
  const FULL = 2 * Math.PI;
  const wrapped = ((angle % FULL) + FULL) % FULL;
  return wrapped < 1e-9 || FULL - wrapped < 1e-9 ? 0 : wrapped;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Two decimals: finer than any screen shows, and short in results and files. */
export const round = (value: number): number => Math.round(value * 100) / 100 || 0;
