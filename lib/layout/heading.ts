/** Keeps a title at the head of a diagram that grows. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, union } from '../geometry/box';
import { groupBy } from './collections';
import { TITLE_GAP } from './diagram-elements';
import { isBackwards, isSideways } from './layered/graph';
import type { Plan } from './plan';
import { isMovable } from './site';

/** Whether the flow goes on upwards from the top row of the nodes that are there. */
function growsUpwards(scene: Scene, { direction, arrows, pieces }: Plan, nodes: readonly Element[]): boolean {
  const top = union(nodes.map((node) => scene.boxOf(node)))?.y ?? -Infinity;
  const topRow = new Set(nodes.filter(({ geometry }) => geometry.y - geometry.height < top).map(({ id }) => id));
  const unplaced = new Set(pieces.flat().map(({ id }) => id));
  const [upper, lower] = isBackwards(direction) ? (['to', 'from'] as const) : (['from', 'to'] as const);
  // What hangs below an old node is a way back to the top row, not a step above it.
  const arrowsFrom = groupBy(arrows, (arrow) => arrow[upper]!.id);
  const below = new Set(nodes.map(({ id }) => id).filter((id) => !unplaced.has(id)));
  for (const id of below) for (const arrow of arrowsFrom.get(id) ?? []) below.add(arrow[lower]!.id);
  const isAbove = (id: string): boolean => unplaced.has(id) && !below.has(id);
  return !isSideways(direction) && arrows.some((arrow) => isAbove(arrow[upper]!.id) && topRow.has(arrow[lower]!.id));
}

/**
 * What is new stays below `ceiling`, so that the title need not move. Only where the flow needs its place is the
 * `title` given, to be placed again. Neither holds for a title that someone has put elsewhere.
 */
export function headingOf(
  scene: Scene,
  plan: Plan,
  existing: readonly Element[],
): { title?: Element; ceiling?: number } {
  const parts = scene.elementsOf(existing.map(({ id }) => id));
  const withRole = (...roles: string[]): Element[] => parts.filter(({ part }) => roles.includes(part!.role));
  const [title] = withRole('title');
  const body = union(withRole('node', 'group').map((each) => scene.boxOf(each)));
  if (!title || !body || bottomOf(title.geometry) > body.y) return {};
  const isFree = isMovable(scene, title.id) && !title.frame && scene.arrowsOf(title.id).length === 0;
  if (isFree && growsUpwards(scene, plan, withRole('node'))) return { title };
  return { ceiling: Math.min(body.y, bottomOf(title.geometry) + TITLE_GAP) };
}
