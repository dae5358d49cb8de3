import type { Style } from '../board/records';
import type { Box } from '../geometry/box';
import type { Point } from '../geometry/point';

/** The part of the canvas path API that shapes draw with. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  bezierCurveTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, tilt: 0, from: 0, to: number): void;
  closePath(): void;
}

export interface Face {
  font: Style['font'];
  size: number;
  bold: boolean;
}

export interface TextRun extends Face {
  text: string;
  /** The left edge and the baseline. */
  x: number;
  y: number;
  width: number;
  rightToLeft: boolean;
  colour: string;
}

/** What the painter draws on: the screen, a PNG or an SVG. */
export interface Surface {
  /** Starts a path, which `fill` and `stroke` then paint. */
  path(): Pen;
  fill(colour: string): void;
  stroke(colour: string, width: number, dashes?: readonly number[]): void;
  text(run: TextRun): void;
  /** False if the picture is not at hand. */
  image(file: string, box: Box): boolean;
  /** Turns and fades what is drawn until `pop`. */
  push(centre: Point, angle: number, opacity: number): void;
  pop(): void;
}

export function tracePolyline(pen: Pen, points: readonly Point[], closed = false): void {
  points.forEach((point, i) => (i ? pen.lineTo(point[0], point[1]) : pen.moveTo(point[0], point[1])));
  if (closed) pen.closePath();
}

export function traceEllipse(pen: Pen, { x, y, width, height }: Box): void {
  pen.moveTo(x + width, y + height / 2);
  pen.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
}

export const traceBox = (pen: Pen, { x, y, width, height }: Box, radius = 0): void =>
  pen.roundRect(x, y, width, height, Math.min(radius, width / 2, height / 2));
