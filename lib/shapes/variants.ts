/** The other outlines that a rectangle can take. To everything but the painter it stays a rectangle. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, cornersOf, rightOf, type Box, type Size } from '../geometry/box';
import type { Point } from '../geometry/point';
import { textBlockOf, textTop } from '../render/label';
import { traceBox, tracePolyline, type Pen } from '../render/surface';
import { LINE_HEIGHT } from '../render/typesetter';

export interface Variant {
  /** What the outline takes from the room for text, on each side. */
  margin: Size;
  outline(box: Box): Point[];
  /** Where the outline has curves that a polygon would only approach. */
  trace?(pen: Pen, box: Box): void;
  /** Lines inside the outline. */
  details?(element: Element, textArea: Box, scene: Scene): Point[][];
}

const SLANT = 14;
const LID = 7;
const RAIL = 8;
const ARC_STEPS = 16;

/** Half of an ellipse, clockwise from an angle given in quarter turns. */
const halfEllipse = ([x, y]: Point, radiusX: number, radiusY: number, quarter: number): Point[] =>
  Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const angle = Math.PI * (quarter / 2 + step / ARC_STEPS);
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });

const lid = ({ x, y, width, height }: Box, end: 'top' | 'bottom', quarter: number): Point[] => {
  const depth = Math.min(LID, height / 4);
  return halfEllipse([x + width / 2, end === 'top' ? y + depth : y + height - depth], width / 2, depth, quarter);
};

/** A polygon from shares of the box, each corner moved sideways by so many slants. */
const slanted = (corners: [across: number, down: number, slants: number][]): Variant => ({
  margin: { width: SLANT / 2, height: 0 },
  outline: ({ x, y, width, height }) =>
    corners.map(([across, down, slants]) => [
      x + across * width + slants * Math.min(SLANT, width / 4),
      y + down * height,
    ]),
});

// prettier-ignore
export const VARIANTS = {
  pill: {
    margin: { width: 8, height: 0 },
    outline({ x, y, width, height }) {
      const radius = Math.min(width, height) / 2;
      const [first, last]: [Point, Point] = [[x + radius, y + radius], [x + width - radius, y + height - radius]];
      const quarter = width >= height ? 1 : 2;
      return [...halfEllipse(first, radius, radius, quarter), ...halfEllipse(last, radius, radius, quarter + 2)];
    },
    trace: (pen, box) => traceBox(pen, box, Infinity),
  },
  cylinder: {
    margin: { width: 0, height: 1.5 * LID },
    outline: (box) => [...lid(box, 'top', 2), ...lid(box, 'bottom', 0)],
    details: ({ geometry }) => [lid(geometry, 'top', 0)],
  },
  hexagon: slanted([[0, 0, 1], [1, 0, -1], [1, 0.5, 0], [1, 1, -1], [0, 1, 1], [0, 0.5, 0]]),
  parallelogram: slanted([[0, 0, 1], [1, 0, 0], [1, 1, -1], [0, 1, 0]]),
  trapezoid: slanted([[0, 0, 1], [1, 0, -1], [1, 1, 0], [0, 1, 0]]),
  flag: slanted([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0.5, 0.8]]),
  subroutine: {
    margin: { width: RAIL, height: 0 },
    outline: cornersOf,
    details({ geometry }) {
      const inset = Math.min(RAIL, geometry.width / 4);
      return [geometry.x + inset, rightOf(geometry) - inset].map((x) => [[x, geometry.y], [x, bottomOf(geometry)]]);
    },
  },
  /** Each empty line of its text is drawn as a rule, so a class or a table is one shape with one text. */
  compartments: {
    margin: { width: 4, height: 0 },
    outline: cornersOf,
    details(element, area, { typesetter }) {
      const { lines, height } = textBlockOf(typesetter, element, area.width);
      const top = textTop(element, area, height);
      return lines.flatMap(({ text }, i): Point[][] => {
        const y = top + (i + 0.5) * element.fontSize * LINE_HEIGHT;
        return text || lines.length === 1 ? [] : [[[element.geometry.x, y], [rightOf(element.geometry), y]]];
      });
    },
  },
} satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;

export function traceVariant(pen: Pen, variant: Variant, box: Box): void {
  if (variant.trace) variant.trace(pen, box);
  else tracePolyline(pen, variant.outline(box), true);
}
