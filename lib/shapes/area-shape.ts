/** The common build of a closed shape with text inside. */
import type { Element, Geometry } from '../board/records';
import { boxAt, centreOf, cornersOf, type Box, type Size } from '../geometry/box';
import { anchorPoint } from '../geometry/placement';
import { paintFigure } from '../render/figure';
import { paintLabel } from '../render/label';
import { traceBox, type Pen } from '../render/surface';
import type { ShapeDefinition } from './definition';

/** A word longer than this is broken, since a long address should not stretch its shape across the board. */
const WIDEST_WORD = 320;

export const strokeOverhang = ({ strokeWidth, look }: Element): number => strokeWidth / 2 + (look === 'sketch' ? 6 : 1);

export function traceRectangle(pen: Pen, { geometry, rounded, look }: Element): void {
  const radius = Math.min(look === 'sketch' ? 24 : 10, geometry.width / 4, geometry.height / 4);
  traceBox(pen, geometry, rounded ? radius : 0);
}

/** Another size with the top-left corner where it was, on a turned shape too. */
export function resized(geometry: Geometry, size: Size): Geometry {
  if (size.width === geometry.width && size.height === geometry.height) return geometry;
  const next = { ...geometry, width: size.width, height: size.height };
  const [before, after] = [anchorPoint(geometry, [0, 0]), anchorPoint(next, [0, 0])];
  return { ...next, x: next.x + before[0] - after[0], y: next.y + before[1] - after[1] };
}

interface AreaShape extends Partial<ShapeDefinition> {
  name: string;
  size: Size;
  defaults: ShapeDefinition['defaults'];
  trace?: (pen: Pen, element: Element) => void;
  /** The share of each side that the largest box inside the outline takes. */
  inscribed?: number;
  padding?: number;
  /** More room to keep clear of text, on each side. */
  margin?: (element: Element) => Size | undefined;
}

export function areaShape(shape: AreaShape): ShapeDefinition {
  const { trace = traceRectangle, inscribed = 1, padding = 8, margin, ...own } = shape;
  const clear = (element: Element, side: keyof Size): number => 2 * (padding + (margin?.(element)?.[side] ?? 0));
  const inner = (element: Element, side: keyof Size, length = element.geometry[side]): number =>
    Math.max(1, length * inscribed - clear(element, side));
  const outer = (element: Element, side: keyof Size, length: number): number =>
    Math.max(element.geometry[side], Math.ceil((length + clear(element, side)) / inscribed));
  const textArea = (element: Element): Box =>
    boxAt(centreOf(element.geometry), { width: inner(element, 'width'), height: inner(element, 'height') });
  return {
    linear: false,
    connectable: true,
    container: false,
    resize: 'free',
    outline: ({ geometry }) => cornersOf(geometry),
    overhang: strokeOverhang,
    textArea,
    fit(element, typesetter) {
      const { geometry, text } = element;
      if (!text) return geometry;
      const width = outer(element, 'width', Math.min(WIDEST_WORD, typesetter.longestWord(text, element)));
      const height = outer(element, 'height', typesetter.layout(text, element, inner(element, 'width', width)).height);
      return resized(geometry, { width, height });
    },
    paint(brush, element) {
      paintFigure(brush, element, (pen) => trace(pen, element));
      if (element.text) paintLabel(brush, element, textArea(element));
    },
    ...own,
  };
}
