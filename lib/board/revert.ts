/**
 * Undo as a new edit. It takes back only what still stands as the step left it, so whatever anyone did since survives.
 */
import { routeArrows } from '../geometry/routing';
import { differingFields, pickFields, type Edits } from './change';
import { Draft } from './draft';
import { referencesOf, type DocumentRecord } from './records';
import type { Scene } from './scene';

export interface Reverted {
  draft: Draft;
  /** The ids of records that keep a later edit. */
  kept: string[];
}

/** `steps` are in the order in which they were committed. */
export function revert(scene: Scene, steps: readonly Edits[]): Reverted {
  const draft = new Draft(scene);
  const kept = new Set<string>();
  for (const step of steps.toReversed()) {
    const updated = step.updated.flatMap(({ id, before, after }) => {
      const record = draft.get(id);
      if (!record) return [];
      const overwritten = differingFields(record, after);
      if (overwritten.length && !isRerouted(record, after)) kept.add(id);
      const names = Object.keys(after).filter((name) => !overwritten.includes(name));
      return [{ id, before: pickFields(after, names), after: pickFields(before, names) }];
    });
    draft.apply({ added: step.removed, updated, removed: [] });
    const staying = addedThatStay(draft, step.added);
    for (const { id } of step.added) {
      if (staying.has(id)) kept.add(id);
      else draft.remove(id);
    }
  }
  const moved = draft.edits().updated.filter(({ id, after }) => 'geometry' in after && draft.element(id));
  const restored = new Set(steps.flatMap((step) => [...step.updated, ...step.removed].map(({ id }) => id)));
  if (kept.size) {
    const arrows = moved.flatMap(({ id }) => draft.arrowsOf(id)).map(({ id }) => id);
    routeArrows(draft, new Set(arrows.filter((id) => kept.has(id) || !restored.has(id))));
  }
  return { draft, kept: [...kept].filter((id) => draft.get(id)) };
}

/** An added record stays if it was edited since, or if something that stays is attached to it. */
function addedThatStay(scene: Scene, added: readonly DocumentRecord[]): Set<string> {
  const addedIds = new Set(added.map(({ id }) => id));
  const staying = new Set<string>();
  for (const original of added) {
    const record = scene.get(original.id);
    if (!record) continue;
    const edited = differingFields(record, original).length > 0 && !isRerouted(record, original);
    const attachedTo = scene.dependentsOf(record.id).some(({ id }) => !addedIds.has(id));
    if (edited || attachedTo || record.type === 'header') staying.add(record.id);
  }
  // The set grows while it is walked, which follows chains such as pin, arrow, shape, frame.
  for (const id of staying) {
    for (const target of referencesOf(scene.get(id)!)) if (addedIds.has(target)) staying.add(target);
  }
  return staying;
}

const ROUTE_FIELDS = new Set(['geometry', 'from', 'to', 'labelAt', 'route']);

/** Following a moved shape is the app's doing, and does not count as someone's edit. */
export function isRerouted(record: DocumentRecord, earlier: Partial<DocumentRecord>): boolean {
  if (record.type !== 'element' || record.kind !== 'arrow' || record.manual || !record.from || !record.to) return false;
  const then = { ...record, ...earlier } as typeof record;
  const sameEnds = then.from?.id === record.from.id && then.to?.id === record.to.id;
  return sameEnds && differingFields(record, earlier).every((name) => ROUTE_FIELDS.has(name));
}
