/** Puts an Excalidraw drawing, or an agent's skeletons, into a draft. Nothing that is there is replaced. */
import type { Draft } from '../../board/draft';
import { HEADER_ID, newId } from '../../board/ids';
import { newHeader, referencesOf, type Actor, type Element } from '../../board/records';
import { Refused } from '../../board/refusal';
import { contains, union, type Box } from '../../geometry/box';
import { besideContent, freeSpot } from '../../geometry/free-space';
import { shifted } from '../../geometry/placement';
import type { Point } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { PAPERS } from '../../render/colours';
import { finish, type Work } from '../../work';
import { pastLimit } from '../faults';
import { JsonSplitter } from '../json';
import { readSkeletons, type Drawing } from './drawing';
import { tidyGeometry } from './geometry';
import { readPart, type Part, type PartOptions } from './read-part';
import { StyleReader } from './read-style';
import { settleSkeletons } from './settle-skeletons';
import { isSkeleton } from './source';

export interface DrawOptions extends PartOptions {
  /**
   * `beside` what is there (the default), `near` a point, `as-given` always, or `if-clear`: as given unless something
   * is in the way. On an empty board, `beside` is as given.
   */
  place?: 'beside' | 'as-given' | 'if-clear' | { near: Point };
  /** Whom the pins that come with it are from, whatever the file says. */
  pinner?: Actor;
}

export interface Drawn {
  /** Every new element, bottom to top. */
  created: string[];
  /** From the source's ids to ours. A skeleton without an id is named by its position, as in "#3". */
  ids: Map<string, string>;
  /** How far the whole was moved from where it says it is. */
  offset: Point;
  skipped: string[];
}

const WORLD: Box = {
  x: -LIMITS.coordinate,
  y: -LIMITS.coordinate,
  width: 2 * LIMITS.coordinate,
  height: 2 * LIMITS.coordinate,
};
const ITEM_GAP = 48;

export function* drawExcalidraw(draft: Draft, drawing: Drawing, options: DrawOptions = {}): Work<Drawn> {
  const styles = new StyleReader(draft.typesetter, drawing.losses);
  const parts: Part[] = [];
  for (const sources of drawing.parts) parts.push(yield* readPart(draft, sources, styles, options));
  const elements = drawing.isLibrary ? shelve(draft, parts) : parts.flatMap((part) => part.elements);
  const offset = offsetFor(draft, elements, options.place ?? 'beside');
  const isBlank = draft.count('element') === 0;
  for (const element of elements) {
    const geometry = tidyGeometry(shifted(element.geometry, offset));
    if (!contains(WORLD, geometry)) {
      throw pastLimit(`An element lies past the limit of ${LIMITS.coordinate} pixels from the origin.`);
    }
    draft.add({ ...element, geometry, index: draft.nextIndex() });
    yield;
  }
  // After the last pause, so that a title or brief which was set meanwhile is seen, and kept.
  adoptHeader(draft, drawing, styles, isBlank);
  for (const pin of parts.flatMap((part) => part.pins)) draft.add({ ...pin, actor: options.pinner ?? pin.actor });
  const created = elements.map(({ id }) => id);
  if (drawing.parts.every((sources) => sources.some(isSkeleton))) settleSkeletons(draft, created);
  return { created, ids: parts[0]?.ids ?? new Map(), offset, skipped: drawing.losses.list() };
}

/**
 * Draws the finished members of a list of skeletons that is still being written, as a preview. Whatever cannot be
 * drawn yet is left out, and an element keeps its id from one call to the next.
 */
export function previewSkeletons(draft: Draft, partial: string | readonly unknown[]): string[] {
  try {
    const finished = (text: string): unknown[] => new JsonSplitter().push(text).map((member) => JSON.parse(member));
    let count = 0;
    const drawing = readSkeletons(typeof partial === 'string' ? finished(partial) : partial);
    return finish(drawExcalidraw(draft, drawing, { place: 'if-clear', idFor: () => `preview-${count++}` })).created;
  } catch (error) {
    if (error instanceof Refused || error instanceof SyntaxError) return [];
    throw error;
  }
}

/** The stored points of an attached arrow may be an agent's guess, so it counts only where both ends are loose. */
function boxAroundAll(draft: Draft, elements: readonly Element[]): Box | null {
  const isGuessed = (element: Element): boolean =>
    element.kind === 'arrow' && !!element.from && !!element.to && element.geometry.points!.length === 2;
  return union(
    elements.flatMap((element) =>
      isGuessed(element) ? [] : element.kind === 'arrow' ? element.geometry : draft.boxOf(element),
    ),
  );
}

function offsetFor(draft: Draft, elements: readonly Element[], place: NonNullable<DrawOptions['place']>): Point {
  const box = boxAroundAll(draft, elements);
  if (!box || place === 'as-given') return [0, 0];
  if (place === 'if-clear') {
    const joinsBoard = elements.some((element) => referencesOf(element).some((id) => draft.element(id)));
    if (joinsBoard || draft.search(box).length === 0) return [0, 0];
  }
  if (place === 'beside' && draft.count('element') === 0 && contains(WORLD, box)) return [0, 0];
  const spot = typeof place === 'object' ? freeSpot(draft, box, place.near) : besideContent(draft, box);
  return [Math.round(spot.x - box.x), Math.round(spot.y - box.y)];
}

/** Sets a library's items out in rows, each as one group. */
function shelve(draft: Draft, parts: readonly Part[]): Element[] {
  const items = parts.flatMap(({ elements }) => {
    const box = boxAroundAll(draft, elements);
    return box ? [{ elements, box }] : [];
  });
  const rowWidth =
    1.2 * Math.sqrt(items.reduce((sum, { box }) => sum + (box.width + ITEM_GAP) * (box.height + ITEM_GAP), 0));
  let [x, y, rowHeight] = [0, 0, 0];
  return items.flatMap(({ elements, box }) => {
    if (x > 0 && x + box.width > rowWidth) [x, y, rowHeight] = [0, y + rowHeight + ITEM_GAP, 0];
    const offset: Point = [x - box.x, y - box.y];
    x += box.width + ITEM_GAP;
    rowHeight = Math.max(rowHeight, box.height);
    const outermost = elements[0]!.groups?.at(-1);
    const isOnePiece =
      elements.length === 1 || (outermost && elements.every(({ groups }) => groups?.at(-1) === outermost));
    const group = newId();
    return elements.map((element) => ({
      ...element,
      geometry: shifted(element.geometry, offset),
      groups: isOnePiece ? element.groups : [...(element.groups ?? []), group].slice(-LIMITS.nesting),
    }));
  });
}

/** A blank board takes the drawing's paper, brief and name. One that is in use keeps its own. */
function adoptHeader(
  draft: Draft,
  { title, brief, paper, losses }: Drawing,
  styles: StyleReader,
  isBlank: boolean,
): void {
  const { header } = draft;
  const colour = styles.colour(paper);
  if (colour && isBlank && header.paper === null) draft.update(HEADER_ID, { paper: colour });
  else if (colour && colour !== (header.paper ?? PAPERS.White))
    losses.add('The background was left out: this board has its own');
  if (brief && !header.brief && brief.length <= LIMITS.briefLength) draft.update(HEADER_ID, { brief });
  else if (brief && brief !== header.brief) losses.add('The brief was left out: this board has its own');
  if (title?.trim() && isBlank && header.title === newHeader().title) {
    draft.update(HEADER_ID, { title: title.trim().slice(0, LIMITS.titleLength) });
  }
}
