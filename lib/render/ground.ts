import { byStacking, type Element } from '../board/records';
import type { Scene } from '../board/scene';
import { centreOf, contains } from '../geometry/box';
import { polygonContains } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';
import { coveringFillOf, isDark } from './colours';

/**
 * The colour that an element's ink lies on. Dark paper lightens ink, which would then vanish on a light shape, so
 * there it is the fill of the topmost shape wholly under the element. A change to that shape repaints all of the ink.
 */
export function groundOf(
  { scene, paper, shown }: { scene: Scene; paper: string; shown?: ReadonlySet<string> },
  element: Element,
): string {
  if (coveringFillOf(element) || !isDark(paper)) return paper;
  const box = scene.boxOf(element);
  const centre = centreOf(box);
  const isUnder = (other: Element): boolean =>
    !!coveringFillOf(other) &&
    !shapeOf(other).linear &&
    byStacking(other, element) < 0 &&
    (shown?.has(other.id) ?? true) &&
    contains(scene.boundsOf(other), box) &&
    polygonContains(scene.outlineOf(other), centre);
  const under = scene
    .search({ x: centre[0], y: centre[1], width: 0, height: 0 })
    .filter(isUnder)
    .sort(byStacking)
    .at(-1);
  return under && under.opacity > 0.5 ? under.fill! : paper;
}
