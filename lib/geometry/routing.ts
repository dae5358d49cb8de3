import type { Draft } from '../board/draft';
import { lineGeometry } from './placement';

/** Chooses the waypoints and sides of these arrows again. An arrow that the person bent by hand keeps its route. */
export function routeArrows(draft: Draft, ids: Iterable<string>): void {
  for (const id of ids) {
    const arrow = draft.element(id);
    if (arrow?.kind !== 'arrow' || arrow.manual || arrow.locked || !arrow.from || !arrow.to) continue;
    if (arrow.geometry.points?.length === 2) continue;
    const path = draft.outlineOf(arrow);
    draft.update(id, {
      geometry: lineGeometry([path[0]!, path.at(-1)!]),
      from: { id: arrow.from.id, anchor: null },
      to: { id: arrow.to.id, anchor: null },
    });
  }
}
