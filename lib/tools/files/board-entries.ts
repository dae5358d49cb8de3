/** update_board takes elements as read_board gives them, or as skeletons. Both become skeletons here. */
import { dequal } from 'dequal/lite';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { writeElement, writeLabel } from '../../formats/excalidraw/write-element';
import { sourceSchema } from '../../formats/excalidraw/source';
import { defined } from '../../formats/json';
import { shapeOf } from '../../shapes/table';
import { describeInFull } from '../describe';
import type { Entry } from './skeleton-input';

const ABRIDGED = new Set(['text', 'points', 'link', 'groups']);

const hasLength = (value: unknown): value is string | unknown[] => typeof value === 'string' || Array.isArray(value);

/** A page cuts a long text or stroke short. Its start, sent back, is no wish to lose the rest. The cut may have split the last character. */
const isStartOf = (start: unknown, whole: unknown): boolean =>
  hasLength(start) &&
  hasLength(whole) &&
  start.length > 0 &&
  dequal(start.slice(0, -1), whole.slice(0, start.length - 1));

function differing(entry: Entry, read: Entry): Entry {
  const isSame = (value: unknown, name: string): boolean =>
    dequal(value, read[name]) || (entry.truncated === true && ABRIDGED.has(name) && isStartOf(value, read[name]));
  return Object.fromEntries(Object.entries(entry).filter(([name, value]) => !isSame(value, name)));
}

/** Only what differs from the element as it was read or exported, so that sending it back unchanged changes nothing. */
export function changedFields(scene: Scene, element: Element, entry: Entry): Entry {
  if (entry.type === undefined) return differing(entry, describeInFull(scene, element));
  const changed = differing(
    entry,
    writeElement(scene, element, () => true),
  );
  // A skeleton's points count from its x and y.
  const { type, x, y, points } = entry;
  const isRedrawn = points !== undefined && ['x', 'y', 'points'].some((name) => name in changed);
  return { ...changed, type, ...(isRedrawn && { x, y, points }) };
}

/** Likewise for the text element that an export binds to a shape. */
export const changedLabel = (scene: Scene, element: Element, entry: Entry): Entry => {
  const { text, ...changed } = differing(entry, writeLabel(scene, element) ?? {});
  return { ...changed, type: entry.type, ...(text !== undefined && { text, originalText: entry.originalText }) };
};

const scaled = (value: unknown, factor: number): unknown => (typeof value === 'number' ? value * factor : value);
const SIDES: Entry = { start: 'left', end: 'right' };

/** The names that read_board uses and skeletons do not. */
const OWN_FIELDS = new Set(
  'kind fill stroke ink stroke_width dash look font_size align groups frame from to seats source label_box diagram_id node_id truncated'.split(
    ' ',
  ),
);

/** The fields that nothing will read. A skeleton is let off, since Excalidraw writes many that mean nothing here. */
export const unknownFields = (entry: Entry): string[] =>
  entry.type === undefined
    ? Object.keys(entry).filter((name) => !OWN_FIELDS.has(name) && !Object.hasOwn(sourceSchema.shape, name))
    : [];

/** `element` is the one that the entry changes, if any. */
export function asSkeleton(entry: Entry, element?: Element): Entry {
  const type = entry.type ?? entry.kind ?? element?.kind;
  const isSkeleton = entry.type !== undefined;
  const endOf = (id: unknown): unknown => (typeof id === 'string' ? { id } : id);
  const lettering = defined({ text: entry.text, strokeColor: entry.ink });
  // read_board gives a line's points on the board, an angle in degrees and an opacity from 0 to 1.
  const onBoard = !isSkeleton && entry.points !== undefined && (!element || shapeOf(element).linear);
  return {
    ...entry,
    ...defined({
      type,
      backgroundColor: entry.fill,
      strokeColor: type === 'text' ? (entry.ink ?? entry.stroke) : entry.stroke,
      strokeWidth: entry.stroke_width,
      strokeStyle: entry.dash,
      roughness: entry.look === undefined ? undefined : Number(entry.look === 'sketch'),
      fontFamily: entry.font,
      fontSize: entry.font_size,
      textAlign: SIDES[String(entry.align)] ?? entry.align,
      label: entry.ink !== undefined && type !== 'text' ? lettering : undefined,
      groupIds: entry.groups,
      frameId: entry.frame,
      start: endOf(entry.from),
      end: endOf(entry.to),
      angle: isSkeleton ? undefined : scaled(entry.angle, Math.PI / 180),
      opacity: isSkeleton ? undefined : scaled(entry.opacity, 100),
    }),
    ...(onBoard && { x: 0, y: 0 }),
  };
}
