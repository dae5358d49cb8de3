/** Parked edits, cut into the pieces that a person can accept or reject one by one. */
import { routeArrows } from '../geometry/routing';
import { combine, differingFields, noEdits, touchedIds, type Edits, type Update } from './change';
import { Draft } from './draft';
import { nameOf, plural } from './naming';
import { referencesOf, supportsOf, type DocumentRecord } from './records';
import { isRerouted } from './revert';
import type { Scene } from './scene';

export interface Item {
  /** The id of the record that the item is about. */
  id: string;
  op: 'add' | 'move' | 'update' | 'remove';
  /** Includes what merely follows, such as the arrows of a removed shape. */
  edits: Edits;
  /** Removed by another item, but they would go with this one too, as an arrow does with either end. */
  shared?: DocumentRecord[];
  /** Items without which this one cannot apply. */
  needs: string[];
  status: 'pending' | 'accepted' | 'rejected' | 'stale';
  /** The revision of the board that it was built on. */
  builtAt: number;
}

export function splitIntoItems(scene: Scene, edits: Edits): Item[] {
  const after = Draft.of(scene, edits);
  const added = new Set(edits.added.map(({ id }) => id));
  const removed = new Set(edits.removed.map(({ id }) => id));
  const updates = new Map(edits.updated.map((update) => [update.id, update]));
  const moved = new Set(edits.updated.filter((update) => 'geometry' in update.after).map(({ id }) => id));

  /** The record whose arrival, removal or move made this one change. */
  const causeOf = (id: string): string | undefined => {
    const record = scene.get(id);
    if (!record) return undefined;
    if (removed.has(id)) return supportsOf(record).find((support) => removed.has(support));
    const { after: fields } = updates.get(id)!;
    const newFrame = 'frame' in fields && Object.keys(fields).length === 1 ? fields.frame : undefined;
    if (newFrame && (added.has(newFrame) || moved.has(newFrame))) return newFrame;
    const follows = moved.has(id) || newFrame !== undefined || isRerouted(record, fields as Partial<DocumentRecord>);
    return referencesOf(record).find((target) => removed.has(target) || (follows && moved.has(target)));
  };
  const items = new Map<string, Item>();
  const itemFor = (id: string): Item => {
    const cause = causeOf(id);
    if (cause) return itemFor(cause);
    const op = added.has(id) ? 'add' : removed.has(id) ? 'remove' : moved.has(id) ? 'move' : 'update';
    if (!items.has(id))
      items.set(id, { id, op, edits: noEdits(), needs: [], status: 'pending', builtAt: scene.revision });
    return items.get(id)!;
  };

  for (const record of edits.added) itemFor(record.id).edits.added.push(record);
  for (const record of edits.removed) itemFor(record.id).edits.removed.push(record);
  for (const update of edits.updated) itemFor(update.id).edits.updated.push(update);
  for (const item of items.values()) {
    const records = touchedIds(item.edits).flatMap((id) => after.get(id) ?? []);
    item.needs = [...new Set(records.flatMap(referencesOf))].filter((id) => added.has(id) && id !== item.id);
    if (item.op === 'remove') item.shared = sharedBy(scene, item.edits);
  }
  return [...items.values()];
}

const supportedBy = (scene: Scene, id: string): DocumentRecord[] =>
  scene.dependentsOf(id).filter((record) => supportsOf(record).includes(id));

function sharedBy(scene: Scene, edits: Edits): DocumentRecord[] {
  const own = new Set(touchedIds(edits));
  const going = new Set(edits.removed);
  for (const { id } of going) for (const record of supportedBy(scene, id)) if (!own.has(record.id)) going.add(record);
  return [...going].slice(edits.removed.length);
}

function isOvertaken(scene: Scene, { id, before }: Pick<Update, 'id' | 'before'>): boolean {
  const record = scene.get(id);
  return (
    !record || (differingFields(record, before).length > 0 && !isRerouted(record, before as Partial<DocumentRecord>))
  );
}

/** The board no longer holds what the item was built on. */
export function isStale(scene: Scene, { id, edits, needs, shared = [] }: Item): boolean {
  const removed = [...edits.removed, ...shared];
  // What merely follows the item, and has gone since, leaves nothing to do.
  const earlier = [...removed.map((record) => ({ id: record.id, before: record })), ...edits.updated];
  const changed = earlier.some((each) => (each.id === id || scene.get(each.id)) && isOvertaken(scene, each));
  const lostSupport = edits.added.some((record) =>
    supportsOf(record).some((support) => !scene.get(support) && !needs.includes(support)),
  );
  const known = new Set([...touchedIds(edits), ...shared.map((record) => record.id)]);
  const takesMore = removed.some((gone) => supportedBy(scene, gone.id).some((record) => !known.has(record.id)));
  return changed || lostSupport || takesMore;
}

export const editsOf = (items: readonly Item[]): Edits => combine(items.map((item) => item.edits));

/**
 * The scene with some of a proposal's items applied. Routes were planned for the whole proposal on the board as it
 * was, so unless both still hold, each arrow that has an end outside these items is routed again.
 */
export function withItems(scene: Scene, chosen: readonly Item[], all: readonly Item[]): Draft {
  const edits = editsOf(chosen);
  const draft = Draft.of(scene, edits);
  if (chosen.length === all.length && chosen.every(({ builtAt }) => builtAt === scene.revision)) return draft;
  const moved = edits.updated.filter(({ after }) => 'geometry' in after);
  const placed = new Set([...edits.added, ...moved].map(({ id }) => id));
  const arrows = draft.elementsOf(placed).flatMap((each) => (each.kind === 'arrow' ? each : draft.arrowsOf(each.id)));
  const adrift = arrows.filter((arrow) => !supportsOf(arrow).every((end) => placed.has(end)));
  routeArrows(draft, new Set(adrift.map(({ id }) => id)));
  return draft;
}

const VERBS = { add: 'Add', move: 'Move', update: 'Edit', remove: 'Remove' } as const;

/** Such as "Move “Table 3”". `after` is the scene with the proposal applied. */
export function describeItem({ id, op, edits }: Item, before: Scene, after: Scene): string {
  const record = before.get(id) ?? after.get(id) ?? edits.removed.find((each) => each.id === id);
  if (!record) return `${VERBS[op]} an element that has been deleted`;
  if (record.type !== 'element')
    return `${VERBS[op]} ${record.type === 'header' ? 'the board’s settings' : `a ${record.type}`}`;
  const scene = before.get(id) ? before : after;
  const ends = scene.elementsOf(supportsOf(record)).map(nameOf);
  const name = ends.length === 2 ? `the arrow from ${ends[0]} to ${ends[1]}` : nameOf(record);
  const renamed = after.element(id);
  if (op !== 'add' && renamed && renamed.text !== record.text)
    return `${VERBS[op]} ${name}, to read ${nameOf(renamed)}`;
  const others = edits.removed.length - 1;
  return `${VERBS[op]} ${name}${op === 'remove' && others > 0 ? `, with ${plural(others, 'attachment')}` : ''}`;
}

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
