import { isUniqueWithin } from '../../anchors/locate';
import type { Span } from '../../anchors/text';
import type { PageText } from './page-text';

/**
 * If a span lies in words that the items of a list repeat, such as "In stock" or "Reply", the item that holds it.
 * Only that item tells it from the others: its neighbours change when the list is sorted, filtered or added to.
 */
export function listItemAround(page: PageText, span: Span): Span | undefined {
  const { start, end } = page.wholeNodes(span);
  const words = page.text.slice(start, end);
  const repeats = (element: Element): boolean => {
    const own = page.spanOf(element);
    return page.text.slice(own.start, own.end).includes(words);
  };
  const hasLikeSibling = (holder: Element): boolean =>
    [...(holder.parentNode?.children ?? [])].some(
      (sibling) => sibling !== holder && sibling.localName === holder.localName && repeats(sibling),
    );
  const item = page
    .holdersOf(span)
    .find((holder) => hasLikeSibling(holder) && isUniqueWithin(page.text, span, page.spanOf(holder)));
  return item && page.spanOf(item);
}
