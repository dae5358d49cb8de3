/** The edits that tools and gestures share. Each keeps text, frames and arrows in step with the shape. */
import { centreOf } from '../../geometry/box';
import { lineGeometry, shifted } from '../../geometry/placement';
import type { Point } from '../../geometry/point';
import { clearArrows, makeWayFor, routeArrows } from '../../geometry/routing';
import { shapeOf } from '../../shapes/table';
import { withFields } from '../change';
import { Draft } from '../draft';
import type { Arrow, Element, ElementFields } from '../records';
import { usualArrowLook } from './arrow-look';
import { fitted, newElement } from './create';
import { assignFrames, growFramesAround, refillFrame, withContents } from './frames';
import { carryMarks, isPicture, marksOn, withMarks } from './marks';

/** Call once after changing the geometry of elements by hand. */
export function settle(draft: Draft, ids: Iterable<string>): void {
  const elements = draft.elementsOf(ids);
  assignFrames(
    draft,
    elements.map(({ id }) => id),
  );
  for (const element of elements) if (shapeOf(element).container) refillFrame(draft, element);
  routeArrows(draft, new Set(elements.flatMap(({ id }) => draft.arrowsOf(id)).map(({ id }) => id)));
  makeWayFor(draft, elements);
}

export function addElement(draft: Draft, element: Element): Element {
  draft.add(fitted(element, draft.typesetter));
  settle(draft, [element.id]);
  return draft.element(element.id)!;
}

/** The marks on a picture, as they would lie once it is resized or turned into `edited`. */
function carriedMarks(draft: Draft, edited: Element): Element[] {
  const after = new Draft(draft);
  after.add(edited);
  return after.elementsOf(carryMarks(after, draft, [edited.id])).filter(({ id }) => id !== edited.id);
}

/** A shape that grows to its text stays in its frame, and the marks on a picture keep their places on it. */
export function editElement(draft: Draft, element: Element, fields: ElementFields): Element {
  const edited = fitted(withFields(element, fields), draft.typesetter);
  const marks = fields.geometry && isPicture(element) ? carriedMarks(draft, edited) : [];
  const changed = [edited, ...marks].map((each) => draft.add(each).id);
  if (edited.geometry !== element.geometry)
    settle(draft, [...changed, ...(fields.geometry ? [] : growFramesAround(draft, edited))]);
  else if (edited.text !== element.text) clearArrows(draft, [element.id]);
  return draft.element(element.id)!;
}

export interface Move {
  ids: readonly string[];
  offset: Point;
}

/** Moves each set with what it frames, its marks and the arrows inside it. Frames and routes are settled once, after all. */
export function moveEach(draft: Draft, moves: readonly Move[]): void {
  const [moved, outermost, stretched] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const framed = moves.map(({ ids }) => withContents(draft, ids).map(({ id }) => id));
  const named = new Set(framed.flat());
  // Found before anything moves, or a picture would take the marks that another had just brought over it.
  const marks = framed.map((ids) => marksOn(draft, ids).flatMap(({ id }) => (named.has(id) ? [] : id)));
  for (const [i, { offset }] of moves.entries()) {
    if (offset[0] === 0 && offset[1] === 0) continue;
    const moving = draft.elementsOf([...framed[i]!, ...marks[i]!]);
    const movingIds = new Set(moving.map(({ id }) => id));
    for (const { id, geometry, frame } of moving) {
      draft.update(id, { geometry: shifted(geometry, offset) });
      moved.add(id);
      if (!frame || !movingIds.has(frame)) outermost.add(id);
      for (const arrow of draft.arrowsOf(id)) if (!movingIds.has(arrow.id)) stretched.add(arrow.id);
    }
  }
  assignFrames(draft, outermost);
  routeArrows(draft, stretched);
  makeWayFor(draft, draft.elementsOf(moved));
}

export const moveElements = (draft: Draft, ids: readonly string[], offset: Point): void =>
  moveEach(draft, [{ ids, offset }]);

/** Unless `fields` say otherwise, it looks like the arrows that its ends have already. */
export function connect(draft: Draft, from: Element, to: Element, fields: ElementFields = {}): Arrow {
  const { id } = draft.add(
    newElement(draft, 'arrow', {
      ...usualArrowLook(draft, [from, to]),
      geometry: lineGeometry([centreOf(from.geometry), centreOf(to.geometry)]),
      from: { id: from.id, anchor: null },
      to: { id: to.id, anchor: null },
      ...fields,
    } as ElementFields),
  );
  routeArrows(draft, [id]);
  return draft.element(id) as Arrow;
}

export function reverseArrow(draft: Draft, { id, from, to, geometry, labelAt }: Arrow): void {
  const points = geometry.points?.toReversed() ?? null;
  draft.update(id, { from: to, to: from, labelAt: 1 - labelAt, geometry: { ...geometry, points } });
}

/** Removes elements. What a removed frame held stays, in the frame around it if there is one. */
export function removeElements(draft: Draft, ids: readonly string[]): void {
  const released = ids.flatMap((id) => draft.childrenOf(id)).map(({ id }) => id);
  for (const id of ids) draft.remove(id);
  assignFrames(draft, released);
}

/** Also removes what is drawn on the pictures among them. */
export const removeWithMarks = (draft: Draft, ids: readonly string[]): void =>
  removeElements(draft, withMarks(draft, ids));
