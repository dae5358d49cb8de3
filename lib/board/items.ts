/** Parked edits, cut into the pieces that a person can accept or reject one by one. */
import { combine, differingFields, noEdits, touchedIds, type Edits } from './change';
import { Draft } from './draft';
import { referencesOf, supportsOf } from './records';
import type { Scene } from './scene';

export interface Item {
  /** The id of the record that the item is about. */
  id: string;
  op: 'add' | 'move' | 'update' | 'remove';
  /** Includes what merely follows, such as the arrows of a removed shape. */
  edits: Edits;
  /** Items without which this one cannot apply. */
  needs: string[];
  status: 'pending' | 'accepted' | 'rejected' | 'stale';
}

export function splitIntoItems(scene: Scene, edits: Edits): Item[] {
  const after = Draft.of(scene, edits);
  const added = new Set(edits.added.map(({ id }) => id));
  const removed = new Set(edits.removed.map(({ id }) => id));
  const moved = new Set(edits.updated.filter((update) => 'geometry' in update.after).map(({ id }) => id));

  /** The record whose removal or move made this one change. */
  const causeOf = (id: string): string | undefined => {
    const record = scene.get(id);
    if (!record) return undefined;
    if (removed.has(id)) return supportsOf(record).find((support) => removed.has(support));
    return referencesOf(record).find((target) => removed.has(target) || (moved.has(id) && moved.has(target)));
  };
  const items = new Map<string, Item>();
  const itemFor = (id: string): Item => {
    const cause = causeOf(id);
    if (cause) return itemFor(cause);
    const op = added.has(id) ? 'add' : removed.has(id) ? 'remove' : moved.has(id) ? 'move' : 'update';
    if (!items.has(id)) items.set(id, { id, op, edits: noEdits(), needs: [], status: 'pending' });
    return items.get(id)!;
  };

  for (const record of edits.added) itemFor(record.id).edits.added.push(record);
  for (const record of edits.removed) itemFor(record.id).edits.removed.push(record);
  for (const update of edits.updated) itemFor(update.id).edits.updated.push(update);
  for (const item of items.values()) {
    const records = touchedIds(item.edits).flatMap((id) => after.get(id) ?? []);
    item.needs = [...new Set(records.flatMap(referencesOf))].filter((id) => added.has(id) && id !== item.id);
  }
  return [...items.values()];
}

/** The board no longer holds what the item was built on. */
export function isStale(scene: Scene, { edits, needs }: Item): boolean {
  const changed = [...edits.removed.map((record) => ({ id: record.id, before: record })), ...edits.updated].some(
    ({ id, before }) => {
      const record = scene.get(id);
      return !record || differingFields(record, before).length > 0;
    },
  );
  const lostSupport = edits.added.some((record) =>
    supportsOf(record).some((id) => !scene.get(id) && !needs.includes(id)),
  );
  return changed || lostSupport;
}

export const editsOf = (items: readonly Item[]): Edits => combine(items.map((item) => item.edits));

/** These items and, in turn, the pending items that they need. */
export function withNeeded(items: readonly Item[], ids: Iterable<string>): Set<string> {
  const byId = new Map(items.filter((item) => item.status === 'pending').map((item) => [item.id, item]));
  const found = new Set([...ids].filter((id) => byId.has(id)));
  for (const id of found) for (const needed of byId.get(id)!.needs) if (byId.has(needed)) found.add(needed);
  return found;
}

/** These items and, in turn, the pending items that need them. */
export function withDependent(items: readonly Item[], ids: Iterable<string>): Set<string> {
  const pending = items.filter((item) => item.status === 'pending');
  const found = new Set(ids);
  for (let size = -1; size !== found.size;) {
    size = found.size;
    for (const item of pending) if (item.needs.some((id) => found.has(id))) found.add(item.id);
  }
  return found;
}
