/** Clips as edits of a board. */
import type { Anchor } from '../anchors/schema';
import type { Draft } from '../board/draft';
import { fitted, newElement } from '../board/operations/create';
import { addElement, connect } from '../board/operations/edit';
import type { Element, ElementOf } from '../board/records';
import { Refused } from '../board/refusal';
import type { FileRow } from '../db/rows';
import { boxAt, centreOf, rightOf, type Size } from '../geometry/box';
import { freeSpot } from '../geometry/free-space';
import { boxGeometry } from '../geometry/placement';
import { clamp, type Point } from '../geometry/point';
import { LIMITS } from '../limits';
import { webOriginOf } from '../platform/origin';
import { SHAPES } from '../shapes/table';
import { quoteOf } from './note';
import type { Note } from './schema';

type Clip = ElementOf<'clip'>;

export interface Clipping {
  /** Where it was taken, if that is known. */
  page: { url: string; title: string } | null;
  spot: Anchor | null;
  text: string;
  link?: string;
  file?: FileRow;
  /** The picture's size on its page. It stands in for an SVG's own, which the worker cannot measure. */
  size?: Size;
}

const PICTURE_WIDTH = { least: 160, most: 320 };
const LONG_TEXT = { length: 400, width: 360 };
const STEP_GAP = 64;

const isWebAddress = (address: string): boolean => !!webOriginOf(address) && address.length <= LIMITS.urlLength;

export function clippingOf({ url, title, anchor, note }: Note): Clipping {
  const quote = quoteOf(anchor);
  const text = [quote && `“${quote}”`, note].filter(Boolean).join('\n\n') || title;
  return { page: { url, title }, spot: anchor, text: text.slice(0, LIMITS.textLength) };
}

function newClip(draft: Draft, { page, spot, text, link, file, size }: Clipping): Clip {
  if (text.length > LIMITS.textLength) {
    throw new Refused('TOO_LARGE', `A clip holds at most ${LIMITS.textLength} characters.`, 'Select less.');
  }
  const textWidth = text.length > LONG_TEXT.length ? LONG_TEXT.width : SHAPES.clip.size.width;
  const picture = [file, size].find((each) => each?.width && each.height);
  const width = file ? clamp(Math.round(picture?.width ?? 0), PICTURE_WIDTH.least, PICTURE_WIDTH.most) : textWidth;
  const clip = newElement(draft, 'clip', {
    text,
    geometry: boxGeometry({ x: 0, y: 0, width, height: 1 }),
    link: link && isWebAddress(link) ? link : null,
    // Only a web address may ever be opened, so no other is kept.
    source:
      page && isWebAddress(page.url)
        ? { url: page.url, title: page.title, capturedAt: Date.now(), ...(spot && { spot }) }
        : null,
    ...(file && { file: file.id }),
    ...(picture && { aspect: picture.width / picture.height }),
  });
  return fitted(clip, draft.typesetter);
}

/** Centres the clip on `at`, or puts it in free space near `near`. */
export function addClip(draft: Draft, clipping: Clipping, where: { at?: Point; near?: Point } = {}): Element {
  const clip = newClip(draft, clipping);
  const { width, height } = clip.geometry;
  const box = where.at ? boxAt(where.at, { width, height }) : freeSpot(draft, { width, height }, where.near);
  return addElement(draft, { ...clip, geometry: boxGeometry(box) });
}

/** Steps may have been deleted or renumbered, so the last one's own number counts, if it still has one. */
export const numberAfter = (steps: readonly Element[]): number =>
  Number(steps.at(-1)?.text.match(/^\d{1,6}(?=\. )/)?.[0] ?? steps.length) + 1;

/** Adds the next numbered step after `steps`, with an arrow from the last of them. */
export function addStep(draft: Draft, clipping: Clipping, steps: readonly Element[]): Element {
  const numbered = { ...clipping, text: `${numberAfter(steps)}. ${clipping.text}` };
  const last = steps.at(-1);
  if (!last) return addClip(draft, numbered);
  const near: Point = [rightOf(last.geometry) + STEP_GAP + PICTURE_WIDTH.most / 2, centreOf(last.geometry)[1]];
  const step = addClip(draft, numbered, { near });
  connect(draft, last, step);
  return step;
}
