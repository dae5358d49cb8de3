import { isFloorObject } from '../../floor/catalogue';
import { copyLabeller } from '../../floor/placing';
import { lineGeometry, boardPoints, shifted } from '../../geometry/placement';
import type { Point } from '../../geometry/point';
import type { Draft } from '../draft';
import { newId, newRecordId } from '../ids';
import { byStacking, type Arrow, type Element } from '../records';
import type { Scene } from '../scene';
import { assignFrames } from './frames';
import { withCargo } from './marks';

/** These elements and their cargo as a set that stands alone: an arrow to something left out ends where it is drawn. */
export function extract(scene: Scene, ids: Iterable<string>): Element[] {
  const elements = withCargo(scene, ids).sort(byStacking);
  const inside = new Set(elements.map(({ id }) => id));
  return elements.map((element) => {
    if (element.kind !== 'arrow') return element;
    const keep = (end: Arrow['from']): Arrow['from'] => (end && inside.has(end.id) ? end : null);
    const path = scene.outlineOf(element);
    const geometry = lineGeometry([path[0]!, ...boardPoints(element.geometry).slice(1, -1), path.at(-1)!]);
    return { ...element, from: keep(element.from), to: keep(element.to), geometry };
  });
}

/** Adds copies, in the given order, with fresh ids. Gives the new id of each element. */
function insertCopies(draft: Draft, elements: readonly Element[], offset: Point): Map<string, string> {
  const ids = new Map(elements.map(({ id }) => [id, newRecordId()]));
  const names = new Map<string, string>();
  const renamed = (name: string): string => names.get(name) ?? names.set(name, newId()).get(name)!;
  const end = (old: Arrow['from']): Arrow['from'] => (old && ids.has(old.id) ? { ...old, id: ids.get(old.id)! } : null);
  for (const element of elements) {
    const copy = {
      ...element,
      id: ids.get(element.id)!,
      index: draft.nextIndex(),
      geometry: shifted(element.geometry, offset),
      frame: (element.frame && ids.get(element.frame)) ?? null,
      groups: element.groups?.map(renamed) ?? null,
      part: element.part && { ...element.part, of: renamed(element.part.of) },
    };
    draft.add(copy.kind === 'arrow' ? { ...copy, from: end(copy.from), to: end(copy.to) } : copy);
  }
  return ids;
}

export const DUPLICATE_OFFSET: Point = [24, 24];

/** Adds unlocked copies where the person or an agent asked for them. Gives the new id of each element. */
export function pasteElements(draft: Draft, elements: readonly Element[], offset: Point): Map<string, string> {
  const ids = insertCopies(
    draft,
    elements.map((element) => ({ ...element, locked: false })),
    offset,
  );
  const renumber = copyLabeller(draft);
  for (const copy of draft.elementsOf(ids.values()).filter(isFloorObject))
    draft.update(copy.id, { text: renumber(copy) });
  assignFrames(
    draft,
    draft
      .elementsOf(ids.values())
      .filter(({ frame }) => !frame)
      .map(({ id }) => id),
  );
  return ids;
}
