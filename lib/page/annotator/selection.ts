import type { Span } from '../../anchors/text';
import type { PageText } from './page-text';

/** The selected text. Null if there is none, or it is in a frame, a form field or a closed shadow root. */
export function selectedSpan(page: PageText): Span | null {
  const selection = getSelection();
  if (!selection?.rangeCount) return null;
  const range = selection.getComposedRanges({ shadowRoots: [...page.shadowRoots] })[0] ?? selection.getRangeAt(0);
  const start = page.offsetOf(range.startContainer, range.startOffset);
  const end = page.offsetOf(range.endContainer, range.endOffset);
  const span = start !== null && end !== null ? page.trimmed({ start, end }) : null;
  return span && span.start < span.end ? span : null;
}

export function whyNoSelection(): string {
  const focused = document.activeElement;
  if (focused instanceof HTMLIFrameElement) {
    return 'Text inside an embedded frame cannot be pinned. Pin to the frame as an element, or to the page.';
  }
  return focused?.matches('input, textarea')
    ? 'Text inside a form field cannot be pinned. Pin to the field as an element.'
    : 'Select some text on the page first.';
}
