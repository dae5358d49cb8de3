import { locate, locateUnchanged, type Located } from '../../anchors/locate';
import type { Anchor } from '../../anchors/schema';
import type { Work } from '../../work';
import { locateElement } from './element-anchor';
import { ancestorsOf, type PageText } from './page-text';
import { partShown } from './readable-text';

/** Where an anchor is on the page now. It holds ranges and nodes, never pixels, so layout cannot move it. */
export interface Placement extends Located {
  /** What a reader sees of words that have changed, if the page hides part of them. */
  shown?: string;
  ranges: Range[];
  element: Element | null;
}

const shownNow = (page: PageText, located: Located): Pick<Placement, 'shown'> =>
  located.state === 'changed' ? partShown(page, located) : {};

export const placementOf = (page: PageText, located: Located | null): Placement | null =>
  located && { ...located, ...shownNow(page, located), ranges: page.rangesOf(located), element: null };

export const placeUnchanged = (page: PageText, anchor: Anchor): Placement | null =>
  anchor.element ? null : placementOf(page, locateUnchanged(page.text, anchor));

export function* place(page: PageText, anchor: Anchor): Work<Placement | null> {
  if (!anchor.element) return placementOf(page, yield* locate(page.index, anchor));
  const found = yield* locateElement(page, anchor, anchor.element);
  return found && { ...found, ...shownNow(page, found), ranges: [] };
}

const hasBox = (target: Element | Range): boolean => target.getClientRects().length > 0;

const holdersOf = (target: Element | Range): Element[] =>
  target instanceof Range ? ancestorsOf(target.startContainer) : [target, ...ancestorsOf(target)];

/** Opens what the browser's own search would open. */
function unfold(element: Element): void {
  if (element instanceof HTMLDetailsElement) element.open = true;
  if (element.getAttribute('hidden') !== 'until-found') return;
  element.dispatchEvent(new Event('beforematch', { bubbles: true }));
  element.removeAttribute('hidden');
}

/** Its holder may be far taller or wider than the text, as in a long listing, so each scroller is moved in turn. */
function centre(target: Element | Range): void {
  const holders = holdersOf(target);
  holders[0]?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  for (const each of holders) {
    const scroller = each === document.documentElement ? window : each;
    if (each === document.scrollingElement && scroller !== window) continue;
    const frame =
      scroller instanceof Element ? scroller.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight);
    const box = target.getBoundingClientRect();
    const isBeside = box.left < frame.left || box.right > frame.right;
    scroller.scrollBy({
      top: box.top - frame.top - Math.max(0, frame.height - box.height) / 2,
      left: isBeside ? box.left - frame.left - Math.max(0, frame.width - box.width) / 2 : 0,
      behavior: 'instant',
    });
  }
}

/** Brings a placement to the middle of the window. If the page hides it, goes to what holds it and gives false. */
export function scrollTo({ ranges, element }: Placement): boolean {
  const targets = element ? [element] : ranges;
  const holders = targets.slice(0, 1).flatMap(holdersOf);
  holders.forEach(unfold);
  const shown = targets.find(hasBox);
  const nearest = shown ?? holders.find((each) => hasBox(each) && !each.contains(document.body));
  if (nearest) centre(nearest);
  return !!shown;
}
