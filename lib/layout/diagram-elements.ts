/** The elements of a diagram, sized to their text and not yet placed. */
import type { Draft } from '../board/draft';
import { DIAGRAM_ARROW } from '../board/operations/arrow-look';
import { fitted, newElement } from '../board/operations/create';
import type { Arrow, Element, ElementFields } from '../board/records';
import type { Size } from '../geometry/box';
import { boxGeometry } from '../geometry/placement';
import { clamp } from '../geometry/point';
import { TONES } from '../render/colours';
import type { Typesetter } from '../render/typesetter';
import type { EdgeSpec, GroupSpec, NodeSpec } from './diagram-spec';
import { TITLE_MARGIN } from './layered/frame-padding';

type Part = NonNullable<Element['part']>;

/** `scale` is the shape's side over that of the text within it; `aspect` is what long text is wrapped towards. */
const BOX = { least: { width: 112, height: 48 }, padding: [32, 26], scale: 1, aspect: 4, oneLine: 220 } as const;
const PROPORTIONS = {
  ellipse: { least: { width: 112, height: 56 }, padding: [14, 14], scale: Math.SQRT2, aspect: 3.5, oneLine: 130 },
  diamond: { least: { width: 120, height: 72 }, padding: [6, 6], scale: 2, aspect: 2.6, oneLine: 84 },
} as const;
const PLAIN_KINDS: readonly Element['kind'][] = ['rectangle', 'ellipse', 'diamond'];
const WIDEST_TEXT = 560;
const WIDTH_STEP = 8;
export const ARROW_COLOUR = DIAGRAM_ARROW.stroke;
export const FRAME_FILL = '#8c96a812';
const EMPTY_FRAME: Size = { width: 160, height: 72 };
/** A frame's title wraps at the frame's width, but makes the frame no wider than this. */
const WIDEST_FRAME_TITLE = 320;
export const TITLE_GAP = 20;
const NARROWEST_TITLE = 420;

const sizedTo = <E extends Element>(element: E, size: Size, typesetter: Typesetter): E =>
  fitted({ ...element, geometry: { ...element.geometry, ...size } }, typesetter);

/** The shape at a pleasing size for its text, and at least `least`. */
export function sizedToText(element: Element, typesetter: Typesetter, least?: Size): Element {
  const { kind, text } = element;
  const rule = kind === 'ellipse' || kind === 'diamond' ? PROPORTIONS[kind] : BOX;
  const smallest = least ?? rule.least;
  if (!text) return sizedTo(element, smallest, typesetter);
  let block = typesetter.layout(text, element);
  if (block.width > rule.oneLine) {
    const area = element.fontSize * 1.25 * block.lines.reduce((sum, { width }) => sum + width, 0);
    const balanced = Math.sqrt(area * rule.aspect) * 1.15;
    const longestWord = Math.min(WIDEST_TEXT, typesetter.longestWord(text, element));
    const narrowest = Math.max(longestWord, rule.oneLine * (block.lines.length > 1 ? 1.3 : 0.8));
    block = typesetter.layout(text, element, clamp(balanced, narrowest, WIDEST_TEXT));
  }
  const width = WIDTH_STEP * Math.ceil(((block.width + rule.padding[0]) * rule.scale) / WIDTH_STEP);
  const height = Math.ceil((block.height + rule.padding[1]) * rule.scale);
  const size = { width: Math.max(width, smallest.width), height: Math.max(height, smallest.height) };
  // The padding above is more than a plain shape needs, so its text need not be set again to see that it fits.
  const isPlain = PLAIN_KINDS.includes(kind) && !element.variant;
  return isPlain ? { ...element, geometry: { ...element.geometry, ...size } } : sizedTo(element, size, typesetter);
}

export const coloursOf = ({ fill, stroke }: Pick<Element, 'fill' | 'stroke'>): string => `${fill} ${stroke}`;

/** Takes an element that no one else holds yet. */
function newPart<E extends Element>(element: E, { of, key, role }: Part, group: string | null = null): E {
  const drawn = { text: element.text, kind: element.kind, colours: coloursOf(element), group };
  return Object.assign(element, { part: { of, key, role, drawn } });
}

export function newNode(
  draft: Draft,
  of: string,
  { id, label, shape = 'rectangle', tone, group, size, fields }: NodeSpec,
): Element {
  const look: ElementFields =
    shape === 'text'
      ? { wraps: true, fontSize: 16, align: 'center' }
      : shape === 'sticky' && !tone
        ? {}
        : TONES[tone ?? 'blue'];
  const element = sizedToText(newElement(draft, shape, { text: label, ...look, ...fields }), draft.typesetter, size);
  return newPart(element, { of, key: id, role: 'node' }, group);
}

export const frameTitleOf = (frame: Element, typesetter: Typesetter): Size =>
  frame.text ? typesetter.layout(frame.text, frame, WIDEST_FRAME_TITLE) : { width: 0, height: 0 };

export function newFrame(draft: Draft, of: string, { id, label, parent, fields }: GroupSpec): Element {
  const frame = newElement(draft, 'frame', { text: label, fill: FRAME_FILL, ...fields });
  const width = Math.max(EMPTY_FRAME.width, Math.ceil(frameTitleOf(frame, draft.typesetter).width) + 2 * TITLE_MARGIN);
  return newPart(sizedTo(frame, { ...EMPTY_FRAME, width }, draft.typesetter), { of, key: id, role: 'group' }, parent);
}

export function newArrow(
  draft: Draft,
  of: string,
  key: string,
  { label = '', fields }: EdgeSpec,
  [from, to]: [string, string],
): Arrow {
  const ends = { from: { id: from, anchor: null }, to: { id: to, anchor: null } };
  const arrow = newElement(draft, 'arrow', {
    text: label,
    ...DIAGRAM_ARROW,
    ...ends,
    ...fields,
  }) as Arrow;
  return newPart(arrow, { of, key, role: 'edge' });
}

export function newTitle(draft: Draft, of: string, text: string): Element {
  const geometry = boxGeometry({ x: 0, y: 0, width: 1, height: 1 });
  return newPart(newElement(draft, 'text', { text, geometry, fontSize: 22, heading: true }), {
    of,
    key: '',
    role: 'title',
  });
}

/** A title on one line, or wrapped if it would be much wider than what it stands over. */
export function titleOver(title: Element, contentWidth: number, typesetter: Typesetter): Element {
  const line = fitted({ ...title, wraps: false } as Element, typesetter);
  const width = Math.max(contentWidth, NARROWEST_TITLE);
  return line.geometry.width <= width
    ? line
    : sizedTo({ ...title, wraps: true } as Element, { width, height: 1 }, typesetter);
}
