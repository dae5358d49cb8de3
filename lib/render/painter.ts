/** The one painter behind the screen, PNG and SVG. */
import { byStacking, type Element } from '../board/records';
import { paintRoom } from '../floor/room';
import { centreOf, type Box } from '../geometry/box';
import { shapeOf } from '../shapes/table';
import type { Brush } from './brush';
import { groundOf } from './ground';

/** Below this scale ink is too thin to be worth a search for what it lies on. */
const INK_SCALE = 0.1;

export function paintElement(brush: Brush, element: Element): void {
  const { geometry, opacity } = element;
  const transformed = geometry.angle !== 0 || opacity < 1;
  if (transformed) brush.surface.push(centreOf(geometry), geometry.angle, opacity);
  const paper = brush.scale < INK_SCALE ? brush.paper : groundOf(brush, element);
  shapeOf(element).paint(paper === brush.paper ? brush : { ...brush, paper }, element);
  if (transformed) brush.surface.pop();
}

export function paintElements(brush: Brush, elements: readonly Element[]): void {
  for (const element of elements.toSorted(byStacking)) paintElement(brush, element);
}

/** What lies between the paper and the elements. */
export function paintBackdrop(brush: Brush, area: Box): void {
  if (brush.scene.header.floor) paintRoom(brush, area);
}
