/** Anchors to elements. A path alone is never trusted, since on a feed it soon leads to something else. */
import { anchorAt, locate } from '../../anchors/locate';
import type { Anchor } from '../../anchors/schema';
import { collapse, CONTEXT_LENGTH, wholeWords, type Span } from '../../anchors/text';
import type { Work } from '../../work';
import { elementAt, isOwnId, pathOf } from './element-path';
import { listItemAround } from './list-item';
import type { PageText } from './page-text';
import { partShown } from './readable-text';

type Identity = NonNullable<Anchor['element']>;

export interface FoundElement extends Span {
  element: Element;
  state: 'exact' | 'changed';
}

/** An element is known by the start of its text. */
const OPENING_LENGTH = 300;
/** The characters on each side that tell apart elements without text. */
const NEAR = 32;

function openingOf(page: PageText, element: Element): Span {
  const { start, end } = page.spanOf(element);
  const opening = wholeWords(page.text, { start, end: start + OPENING_LENGTH });
  return { start, end: Math.min(end, opening.end) };
}

function firstAttribute(element: Element, names: readonly string[]): string {
  const value = names.map((name) => element.getAttribute(name)).find(Boolean) ?? '';
  return collapse(value.slice(-CONTEXT_LENGTH));
}

const labelOf = (element: Element): string =>
  firstAttribute(element, ['aria-label', 'alt', 'title', 'placeholder', 'name']);
const resourceOf = (element: Element): string => firstAttribute(element, ['src', 'href', 'data', 'poster', 'd']);

function textlessElements(page: PageText, tag: string): Element[] {
  return [...page.elements].flatMap(([element, { start, end }]) =>
    element.localName === tag && start === end ? [element] : [],
  );
}

const looksLike = (element: Element, { label, resource }: Identity): boolean =>
  labelOf(element) === label && resourceOf(element) === resource;

export function* anchorOfElement(page: PageText, element: Element): Work<Anchor> {
  const identity = {
    tag: element.localName,
    path: pathOf(element),
    label: labelOf(element),
    resource: resourceOf(element),
  };
  const opening = openingOf(page, element);
  const anchor = yield* anchorAt(page.index, opening, listItemAround(page, opening));
  if (!anchor.quote) {
    anchor.seen!.copies = textlessElements(page, identity.tag).filter((each) => looksLike(each, identity)).length;
  }
  return { ...anchor, ...partShown(page, opening), element: identity };
}

/** Holds none of the page's words, so nothing that is later blacked out of a screenshot lingers in it. */
export const wordlessAnchorOf = (element: Element): Anchor => ({
  quote: '',
  prefix: '',
  suffix: '',
  seen: null,
  element: { tag: element.localName, path: pathOf(element), label: '', resource: '' },
});

export function* locateElement(page: PageText, anchor: Anchor, identity: Identity): Work<FoundElement | null> {
  const atPath = elementAt(identity.path);
  const pathed = atPath?.localName === identity.tag ? atPath : null;
  const found = (element: Element | null | undefined, exact: boolean): FoundElement | null =>
    element ? { element, ...openingOf(page, element), state: exact ? 'exact' : 'changed' } : null;
  if (!anchor.seen) return found(pathed, true);
  if (!anchor.quote) {
    const element = textlessElement(page, anchor, identity, pathed);
    return found(element, !!element && looksLike(element, identity));
  }

  const hasSameText = (element: Element): boolean => {
    const { start, end } = openingOf(page, element);
    return page.text.slice(start, end) === anchor.quote;
  };
  if (pathed && isOwnId(identity.path) && anchor.seen.copies === 1 && hasSameText(pathed)) return found(pathed, true);
  const located = yield* locate(page.index, anchor);
  const holders = located ? page.holdersOf(located) : [];
  // What holds far more text than the element did is its container, and not the element.
  const longest = anchor.quote.length < OPENING_LENGTH - 1 ? 3 * anchor.quote.length + 80 : Infinity;
  const fitting = holders.filter((each) => page.spanOf(each).end - page.spanOf(each).start <= longest);
  const element =
    fitting.find((each) => each === pathed) ??
    fitting.find(({ localName }) => localName === identity.tag) ??
    fitting[0];
  return found(element, !!element && hasSameText(element));
}

function textlessElement(
  page: PageText,
  anchor: Anchor,
  identity: Identity,
  pathed: Element | null,
): Element | undefined {
  const isInPlace = (element: Element): boolean => {
    const { start } = page.spanOf(element);
    return (
      page.text.endsWith(anchor.prefix.slice(-NEAR), start) && page.text.startsWith(anchor.suffix.slice(0, NEAR), start)
    );
  };
  const { label, resource, path } = identity;
  const all = textlessElements(page, identity.tag);
  const alike = all.filter((each) => looksLike(each, identity));
  const wasAlone = anchor.seen?.copies === 1;
  if (wasAlone && alike.length === 1 && (label || resource)) return alike[0];
  if (pathed && isOwnId(path) && alike.includes(pathed) && (wasAlone || !/\d/.test(path.at(-1)!))) return pathed;
  const inPlace = alike.filter(isInPlace);
  if (alike.length === anchor.seen?.copies && inPlace.includes(pathed!)) return pathed!;
  if (inPlace.length === 1 && alike.length >= anchor.seen!.copies) return inPlace[0];
  // The same picture under another name, or the same name on a new file.
  const related = all.filter(
    (each) => (label && labelOf(each) === label) || (resource && resourceOf(each) === resource),
  );
  return wasAlone && related.length === 1 && isInPlace(related[0]!) ? related[0] : undefined;
}
