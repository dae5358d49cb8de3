import { generateKeyBetween } from 'fractional-indexing';
import type { Draft } from '../../board/draft';
import type { Element } from '../../board/records';

/** Gives the elements this order, bottom to top, by moving as few of them as it can. */
export function restack(draft: Draft, ids: readonly string[], isNew: (id: string) => boolean): void {
  const elements = draft.elementsOf(ids);
  const staying = longestRun(elements.filter(({ id }) => !isNew(id)));
  let below: string | null = null;
  for (const element of elements) {
    const above = staying.at(-1);
    if (element === above) below = staying.pop()!.index;
    else {
      // Two writers can mint the same index, and nothing fits between those.
      below = generateKeyBetween(below, above && (below === null || above.index > below) ? above.index : null);
      draft.update(element.id, { index: below });
    }
  }
}

/** The most elements that are already in stacking order, topmost first. */
function longestRun(elements: readonly Element[]): Element[] {
  const ends: Element[] = [];
  const before = new Map<Element, Element | undefined>();
  for (const element of elements) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle]!.index <= element.index) low = middle + 1;
      else high = middle;
    }
    before.set(element, ends[low - 1]);
    ends[low] = element;
  }
  const run: Element[] = [];
  for (let element = ends.at(-1); element; element = before.get(element)) run.push(element);
  return run;
}
