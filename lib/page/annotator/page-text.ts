/** A page's text as one string, with the way back to its nodes. It reads the DOM and never changes it. */
import { collapse, firstIndex, type Span } from '../../anchors/text';
import type { Work } from '../../work';
import { TextIndex } from '../../anchors/text-index';

const UNREAD = new Set(
  'script style noscript template textarea select head title iframe object canvas video audio'.split(' '),
);
/** By tag and not by style, so that the text is the same at every window size and costs no layout. */
const INLINE = new Set(
  'a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q rb ruby s samp slot small span strike strong sub sup time tspan tt u var wbr'.split(
    ' ',
  ),
);
const NODES_IN_A_SLICE = 500;

export const isBlock = (element: Element): boolean => !INLINE.has(element.localName);

/** What is shown inside a node: an open shadow root in place of its host's children, and what a slot was given. */
function shownChildren(node: Node): Iterable<Node> {
  const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  return assigned.length ? assigned : ((node as Element).shadowRoot ?? node).childNodes;
}

export function shownParent(node: Node): Element | null {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/** Innermost first. */
export function ancestorsOf(node: Node): Element[] {
  const ancestors: Element[] = [];
  for (let each = shownParent(node); each; each = shownParent(each)) ancestors.push(each);
  return ancestors;
}

/** Text nodes and elements in reading order. An element comes twice: as it opens and as it closes. */
export function* walk(root: Element, enters: (element: Element) => boolean = () => true): Generator<Text | Element> {
  const open = [{ element: root, children: shownChildren(root)[Symbol.iterator]() }];
  yield root;
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const node: Node | undefined = top.children.next().value;
    if (!node) yield open.pop()!.element;
    else if (node instanceof Text) yield node;
    else if (node instanceof Element && enters(node)) {
      yield node;
      const children = UNREAD.has(node.localName) ? [] : shownChildren(node);
      open.push({ element: node, children: children[Symbol.iterator]() });
    }
  }
}

interface Piece extends Span {
  node: Text;
}

/** The offset in a node's data of the nth character of its collapsed text. */
function rawOffset(data: string, collapsed: number): number {
  let offset = collapsed;
  for (const { 0: spaces, index } of data.matchAll(/^\s+|\s{2,}/g)) {
    if (index > 0 && index >= offset) break;
    offset += spaces.length - (index > 0 ? 1 : 0);
  }
  return Math.min(offset, data.length);
}

export class PageText {
  readonly index: TextIndex;

  private constructor(
    readonly text: string,
    private readonly pieces: readonly Piece[],
    /** Every element, in reading order, with the text that it holds. */
    readonly elements: ReadonlyMap<Element, Span>,
    readonly shadowRoots: readonly ShadowRoot[],
  ) {
    this.index = new TextIndex(text);
  }

  static *read(root: Element): Work<PageText> {
    const [parts, pieces, shadowRoots]: [string[], Piece[], ShadowRoot[]] = [[], [], []];
    const elements = new Map<Element, Span>();
    let [length, spaced, visited] = [0, false, 0];
    for (const node of walk(root)) {
      if (++visited % NODES_IN_A_SLICE === 0) yield;
      if (node instanceof Element) {
        spaced ||= isBlock(node);
        const span = elements.get(node);
        if (span) span.end = length;
        else elements.set(node, { start: length, end: length });
        if (!span && node.shadowRoot) shadowRoots.push(node.shadowRoot);
        continue;
      }
      const data = node.data.replace(/\s+/g, ' ');
      const words = data.trim();
      spaced ||= data.startsWith(' ');
      if (!words) continue;
      const gap = spaced && length > 0 ? ' ' : '';
      parts.push(gap, words);
      pieces.push({ node, start: length + gap.length, end: (length += gap.length + words.length) });
      spaced = data.endsWith(' ');
    }
    return new PageText(parts.join(''), pieces, elements, shadowRoots);
  }

  /** Without spaces at its ends. */
  trimmed({ start, end }: Span): Span {
    if (start < end && this.text[start] === ' ') start++;
    if (start < end && this.text[end - 1] === ' ') end--;
    return { start, end };
  }

  spanOf(element: Element): Span {
    return this.trimmed(this.elements.get(element) ?? { start: 0, end: 0 });
  }

  /** Grown to the ends of the text nodes that it lies in. */
  wholeNodes(span: Span): Span {
    const pieces = this.piecesIn(span);
    return { start: pieces[0]?.start ?? span.start, end: pieces.at(-1)?.end ?? span.end };
  }

  /** The elements that hold all of a span, innermost first. */
  holdersOf(span: Span): Element[] {
    const [first] = this.piecesIn(span);
    return first ? ancestorsOf(first.node).filter((each) => this.spanOf(each).end >= span.end) : [];
  }

  /** The text of a span, without that of the nodes which `keeps` turns down. */
  textOf(span: Span, keeps: (node: Text) => boolean): string {
    const parts = this.piecesIn(span).map(({ node, start, end }) => {
      const gap = this.text[start - 1] === ' ' ? ' ' : '';
      return gap + (keeps(node) ? this.text.slice(Math.max(start, span.start), Math.min(end, span.end)) : '');
    });
    return collapse(parts.join(''));
  }

  /** One range for each stretch that lies in one tree, since a range cannot cross into a shadow root. */
  rangesOf(span: Span): Range[] {
    const ranges: Range[] = [];
    for (const { node, start, end } of this.piecesIn(span)) {
      let range = ranges.at(-1);
      if (!range || range.endContainer.getRootNode() !== node.getRootNode() || range.comparePoint(node, 0) < 0) {
        ranges.push((range = new Range()));
        range.setStart(node, rawOffset(node.data, Math.max(0, span.start - start)));
      }
      range.setEnd(node, Math.min(node.length, rawOffset(node.data, Math.min(end, span.end) - start - 1) + 1));
    }
    return ranges;
  }

  /** The offset in the text of a point in the DOM. Null in what is not read, such as a form field. */
  offsetOf(container: Node, offset: number): number | null {
    if (container instanceof Text) {
      const piece = this.pieces.find(({ node }) => node === container);
      const before = container.data.slice(0, offset).replace(/\s+/g, ' ').trimStart();
      if (piece) return Math.min(piece.end, piece.start + before.length);
    }
    const isLeaf = container instanceof CharacterData;
    for (let next = isLeaf ? container.nextSibling : container.childNodes[offset]; next; next = next.nextSibling) {
      const span = this.elements.get(next as Element) ?? this.pieces.find(({ node }) => node === next);
      if (span) return span.start;
    }
    const parent = isLeaf ? container.parentNode : container;
    return this.elements.get(parent instanceof ShadowRoot ? parent.host : (parent as Element))?.end ?? null;
  }

  private piecesIn({ start, end }: Span): Piece[] {
    const { pieces } = this;
    const first = firstIndex(pieces.length, (i) => pieces[i]!.end > start);
    return start < end
      ? pieces.slice(
          first,
          firstIndex(pieces.length, (i) => pieces[i]!.start >= end),
        )
      : [];
  }
}
