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

export function traceRectangle(pen: Pen, { geometry, rounded }: Element): void {
  traceBox(pen, geometry, rounded ? Math.min(10, geometry.width / 4, geometry.height / 4) : 0);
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
}

export function areaShape({ trace = traceRectangle, inscribed = 1, padding = 8, ...own }: AreaShape): ShapeDefinition {
  const inner = (side: number): number => Math.max(1, side * inscribed - 2 * padding);
  const outer = (side: number): number => Math.ceil((side + 2 * padding) / inscribed);
  const textArea = ({ geometry }: Element): Box =>
    boxAt(centreOf(geometry), { width: inner(geometry.width), height: inner(geometry.height) });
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
      const width = Math.max(geometry.width, outer(Math.min(WIDEST_WORD, typesetter.longestWord(text, element))));
      const height = Math.max(geometry.height, outer(typesetter.layout(text, element, inner(width)).height));
      return resized(geometry, { width, height });
    },
    paint(brush, element) {
      paintFigure(brush, element, (pen) => trace(pen, element));
      if (element.text) paintLabel(brush, element, textArea(element));
    },
    ...own,
  };
}
