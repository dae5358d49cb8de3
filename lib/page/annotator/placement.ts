import { locate, locateUnchanged, type Located } from '../../anchors/locate';
import type { Anchor } from '../../anchors/schema';
import type { Work } from '../../work';
import { locateElement } from './element-anchor';
import { shownParent, type PageText } from './page-text';

/** Where an anchor is on the page now. It holds ranges and nodes, never pixels, so layout cannot move it. */
export interface Placement extends Located {
  ranges: Range[];
  element: Element | null;
}

export const placementOf = (page: PageText, located: Located | null): Placement | null =>
  located && { ...located, ranges: page.rangesOf(located), element: null };

export const placeUnchanged = (page: PageText, anchor: Anchor): Placement | null =>
  anchor.element ? null : placementOf(page, locateUnchanged(page.text, anchor));

export function* place(page: PageText, anchor: Anchor): Work<Placement | null> {
  if (!anchor.element) return placementOf(page, yield* locate(page.index, anchor));
  const found = yield* locateElement(page, anchor, anchor.element);
  return found && { ...found, ranges: [] };
}

/** Opens what folds a placement away, and brings it to the middle of the window through every scroller around it. */
export function scrollTo({ ranges, element }: Placement): void {
  const target = element ?? ranges[0];
  if (!target) return;
  const holder = target instanceof Range ? shownParent(target.startContainer) : target;
  for (let each = holder; each; each = shownParent(each)) if (each instanceof HTMLDetailsElement) each.open = true;
  holder?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  // The holder may be far taller than the text, as in a long listing.
  for (let each = holder; each; each = shownParent(each)) {
    const scroller = each === document.documentElement ? window : each;
    const frame = scroller instanceof Element ? scroller.getBoundingClientRect() : new DOMRect(0, 0, 0, innerHeight);
    const { top, height } = target.getBoundingClientRect();
    if (each === document.scrollingElement && scroller !== window) continue;
    const wanted = frame.top + Math.max(0, frame.height - height) / 2;
    scroller.scrollBy({ top: top - wanted, behavior: 'instant' });
  }
}
