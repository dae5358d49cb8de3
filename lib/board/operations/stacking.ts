import { generateNKeysBetween } from 'fractional-indexing';
import type { Draft } from '../draft';
import { byStacking, type Element } from '../records';
import { withMarks } from './marks';

export type LayerAction = 'front' | 'back' | 'forward' | 'backward';

/** Restacks elements and their marks as one block. A step passes the next element that they overlap, so that it shows. */
export function layerElements(draft: Draft, ids: readonly string[], action: LayerAction): void {
  const movingIds = new Set(withMarks(draft, ids));
  const moving = draft.elementsOf(movingIds).sort(byStacking);
  const upwards = action === 'front' || action === 'forward';
  const all = upwards ? draft.elements() : draft.elements().toReversed();
  const others = all.filter(({ id }) => !movingIds.has(id));
  const ahead = all.slice(all.findIndex(({ id }) => movingIds.has(id))).filter(({ id }) => !movingIds.has(id));
  if (moving.length === 0 || ahead.length === 0) return;

  const overlapped = (): Element | undefined => {
    const near = new Set(moving.flatMap((element) => draft.search(draft.boxOf(element))).map(({ id }) => id));
    return ahead.find(({ id }) => near.has(id));
  };
  const passed = action === 'front' || action === 'back' ? ahead.at(-1)! : (overlapped() ?? ahead[0]!);
  const beyond = others.slice(others.indexOf(passed)).find(({ index }) => index !== passed.index)?.index ?? null;
  const indexes = upwards
    ? generateNKeysBetween(passed.index, beyond, moving.length)
    : generateNKeysBetween(beyond, passed.index, moving.length);
  moving.forEach(({ id }, i) => draft.update(id, { index: indexes[i]! }));
}
