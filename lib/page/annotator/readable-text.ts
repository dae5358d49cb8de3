import { collapse, type Span } from '../../anchors/text';
import type { Work } from '../../work';
import { ancestorsOf, isBlock, walk, type PageText } from './page-text';

const NODES_IN_A_SLICE = 200;
const BY_STYLE = { visibilityProperty: true };

/** An element of `display: contents` is not visible itself, though what it holds is. */
const hasBox = (element: Element): boolean => getComputedStyle(element).display !== 'contents';

const isShown = (element: Element): boolean =>
  element.localName === 'br' || element.checkVisibility(BY_STYLE) || !hasBox(element);

/** What a reader sees of a span, if the page hides part of it, such as a tooltip in mid-sentence. */
export function partShown(page: PageText, span: Span): { shown?: string } {
  const shown = page.textOf(span, (node) => ancestorsOf(node).find(hasBox)?.checkVisibility(BY_STYLE) ?? false);
  return shown && shown !== collapse(page.text.slice(span.start, span.end)) ? { shown } : {};
}

/** A page's text with spaces in place of all that is hidden, so that its offsets still hold. */
export function* withHiddenBlanked({ text, elements }: PageText): Work<string> {
  let [shown, visited] = ['', 0];
  for (const [element, { start, end }] of elements) {
    if (++visited % NODES_IN_A_SLICE === 0) yield;
    if (start < shown.length || start === end || isShown(element)) continue;
    shown += text.slice(shown.length, start) + ' '.repeat(end - start);
  }
  return shown + text.slice(shown.length);
}

/** The text that a reader sees, one block on each line: that of the main content, if the page marks it. */
export function* readableText(maxLength: number): Work<{ text: string; truncated: boolean }> {
  const main = [...document.querySelectorAll<HTMLElement>('main, [role=main]')].find(
    (each) => isShown(each) && each.innerText,
  );
  const lines: string[] = [];
  let [line, length, visited] = ['', 0, 0];
  for (const node of walk(main ?? document.documentElement, isShown)) {
    if (++visited % NODES_IN_A_SLICE === 0) yield;
    if (node instanceof Text) line += node.data;
    else if (isBlock(node)) {
      const words = collapse(line);
      if (words) length += lines[lines.push(words) - 1]!.length + 1;
      line = '';
      if (length > maxLength + 1) break;
    }
  }
  const text = lines.join('\n');
  return { text: text.slice(0, maxLength).toWellFormed(), truncated: text.length > maxLength };
}
