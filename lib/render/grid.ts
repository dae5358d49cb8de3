import { bottomOf, rightOf, type Box } from '../geometry/box';
import type { Brush } from './brush';
import { inkOn } from './colours';

/** In device pixels. */
const CLOSEST_LINES = 10;

/** The editing grid. It is on screen only, never in an export. */
export function paintGrid({ surface, paper, scale }: Brush, area: Box, step: number): void {
  while (step * scale < CLOSEST_LINES) step *= 5;
  // Each line on its own, so that crossings look the same however the area is cut.
  const line = (fromX: number, fromY: number, toX: number, toY: number): void => {
    const pen = surface.path();
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
    surface.stroke(`${inkOn(paper)}16`, 1 / scale);
  };
  for (let x = Math.ceil(area.x / step) * step; x <= rightOf(area); x += step) line(x, area.y, x, bottomOf(area));
  for (let y = Math.ceil(area.y / step) * step; y <= bottomOf(area); y += step) line(area.x, y, rightOf(area), y);
}
