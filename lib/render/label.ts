import type { Element } from '../board/records';
import type { Box } from '../geometry/box';
import type { Brush } from './brush';
import { coveringFillOf, inkOn, legibleOn } from './colours';
import { traceBox } from './surface';
import { LINE_HEIGHT, type Line, type TextBlock, type Typesetter } from './typesetter';

/** Text smaller than this, in device pixels, cannot be read and is drawn as faint bars. */
const READABLE_SIZE = 3.5;
/** A label smaller than this is left out. Free text never is, having no shape to stand for it. */
const VISIBLE_SIZE = 1.5;

/** From the middle of a line down to its baseline, in ems; the same as CSS gives each bundled font. */
const BASELINE: Record<Element['font'], number> = { sans: 0.364, hand: 0.35, mono: 0.36 };

const blocks = new WeakMap<Element, { maxWidth: number; block: TextBlock }>();

export function textBlockOf(typesetter: Typesetter, element: Element, maxWidth: number): TextBlock {
  const known = blocks.get(element);
  if (known?.maxWidth === maxWidth) return known.block;
  const block = typesetter.layout(element.text, element, maxWidth);
  blocks.set(element, { maxWidth, block });
  return block;
}

export function inkOf(element: Element, paper: string): string {
  const background = coveringFillOf(element) ?? paper;
  return element.ink ? legibleOn(background, element.ink) : inkOn(background);
}

/** The top of a block of text within its area. */
export function textTop({ verticalAlign }: Element, area: Box, height: number): number {
  return area.y + (area.height - height) * { top: 0, middle: 0.5, bottom: 1 }[verticalAlign];
}

function lineLeft({ align }: Element, area: Box, line: Line): number {
  const share = align === 'center' ? 0.5 : Number((align === 'end') !== line.rightToLeft);
  return area.x + (area.width - line.width) * share;
}

export function paintLabel({ surface, scene, paper, scale }: Brush, element: Element, area: Box): void {
  const { font, fontSize: size } = element;
  if (!element.text || (size * scale < VISIBLE_SIZE && element.kind !== 'text')) return;
  const block = textBlockOf(scene.typesetter, element, area.width);
  const colour = inkOf(element, paper);
  const top = textTop(element, area, block.height);
  const bars = size * scale < READABLE_SIZE ? surface.path() : null;
  block.lines.forEach((line, i) => {
    const x = lineLeft(element, area, line);
    const middle = top + (i + 0.5) * size * LINE_HEIGHT;
    if (bars) traceBox(bars, { x, y: middle - size / 4, width: line.width, height: Math.max(size / 2, 1 / scale) });
    else if (line.text) surface.text({ ...line, font, size, colour, x, y: middle + size * BASELINE[font] });
  });
  if (bars) surface.fill(`${colour.slice(0, 7)}70`);
}
