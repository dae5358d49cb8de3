/** What the objectives that move tables share. */
import { Draft } from '../../board/draft';
import { moveEach } from '../../board/operations/edit';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { centreOf } from '../../geometry/box';
import { subtract } from '../../geometry/point';
import type { Judge } from '../judge';
import { tablesOf } from '../metrics';

/** Tables that are moved one by one are taken this many at a time, the worst placed first. */
export const TABLES_PER_PASS = 100;

/** In reading order, which does not depend on ids or on the order in which they were stored. */
export const movableTables = (judge: Judge): Element[] =>
  tablesOf(judge.scene)
    .filter((table) => judge.mayMove(table))
    .sort((a, b) => a.geometry.y - b.geometry.y || a.geometry.x - b.geometry.x);

/** The draft that takes tables to where they stand in `arranged`, with their arrows. */
export function draftOfMoves(scene: Scene, arranged: Scene): { draft: Draft; moved: number } {
  const moves = tablesOf(scene)
    .map(({ id, geometry }) => ({
      ids: [id],
      offset: subtract(centreOf(arranged.element(id)?.geometry ?? geometry), centreOf(geometry)),
    }))
    .filter(({ offset }) => Math.hypot(...offset) > 0.01)
    .map(({ ids, offset }) => ({ ids, offset: offset.map((by) => Math.round(by * 1e6) / 1e6) as [number, number] }));
  const draft = new Draft(scene);
  moveEach(draft, moves);
  return { draft, moved: moves.length };
}
