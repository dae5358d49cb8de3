/** The one painter behind the screen, PNG and SVG. */
import { byStacking, type Element } from '../board/records';
import { paintRoom } from '../floor/room';
import { centreOf, type Box } from '../geometry/box';
import { shapeOf } from '../shapes/table';
import type { Work } from '../work';
import type { Brush } from './brush';
import { groundOf } from './ground';

/** Below this scale ink is too thin to be worth a search for what it lies on. */
const INK_SCALE = 0.1;
const SLICE = 250;
/** To sort more elements than this takes longer than to pick them from the whole board's order. */
const CROWD = 3_000;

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

/** Pauses wherever it yields, so that a crowd is spread over several frames. */
export function* paintInSlices(
  brush: Brush,
  elements: Element[],
  shows: (element: Element) => boolean = () => true,
): Work<void> {
  const crowd = elements.length > CROWD ? new Set(elements.map(({ id }) => id)) : null;
  if (crowd) yield;
  const stacked = crowd ? brush.scene.elements().filter(({ id }) => crowd.has(id)) : elements.sort(byStacking);
  for (const [i, element] of stacked.entries()) {
    if (i % SLICE === SLICE - 1) yield;
    if (shows(element)) paintElement(brush, element);
  }
}

/** What lies between the paper and the elements. */
export function paintBackdrop(brush: Brush, area: Box): void {
  if (brush.scene.header.floor) paintRoom(brush, area);
}
