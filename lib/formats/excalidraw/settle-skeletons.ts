/** Skeletons leave frames, routes and often bindings unsaid, so they get those that drawing by hand would give. */
import type { Draft } from '../../board/draft';
import { assignFrames, refillFrame } from '../../board/operations/frames';
import type { Arrow, Element } from '../../board/records';
import { boxAt, centreOf } from '../../geometry/box';
import { isSolid, shapesCrossedBy } from '../../geometry/obstacles';
import { anchorAt } from '../../geometry/placement';
import { distance, type Point } from '../../geometry/point';
import { distanceToPolyline } from '../../geometry/polyline';
import { makeWayFor, routeArrows, unanchored } from '../../geometry/routing';
import { shapeOf } from '../../shapes/table';
import { geometryThrough } from './geometry';

/** How near to a shape's outline or middle an arrow must end to look attached. */
const TOUCH = 12;

/** Free text on an arrow's way is usually meant as its label. */
const isShape = (element: Element): boolean => isSolid(element) && element.kind !== 'text';

function endAt(draft: Draft, tip: Point): Arrow['from'] {
  const shapes = draft
    .search(boxAt(tip, { width: 2 * TOUCH, height: 2 * TOUCH }))
    .filter((each) => isShape(each) && shapeOf(each).connectable);
  const gapTo = (shape: Element): number => distanceToPolyline(tip, draft.outlineOf(shape), true);
  const [touched] = shapes.filter((shape) => gapTo(shape) <= TOUCH).sort((a, b) => gapTo(a) - gapTo(b));
  if (touched) return { id: touched.id, anchor: anchorAt(touched.geometry, tip) };
  const aimedAt = shapes.findLast(({ geometry }) => distance(centreOf(geometry), tip) <= TOUCH);
  return aimedAt ? { id: aimedAt.id, anchor: null } : null;
}

/** An arrow that only looks as if it joins two shapes is made to join them. */
function attachByTouch(draft: Draft, arrow: Arrow): void {
  if (arrow.from && arrow.to) return;
  const path = draft.outlineOf(arrow);
  const [from, to] = [arrow.from ?? endAt(draft, path[0]!), arrow.to ?? endAt(draft, path.at(-1)!)];
  if (from && to && from.id !== to.id) draft.update(arrow.id, { from, to, frame: null });
}

/** Whether it runs as it would with no points given. Then its sides can be chosen afresh whenever a shape moves. */
function takesPlainCourse(draft: Draft, arrow: Arrow): boolean {
  const [given, plain] = [draft.outlineOf(arrow), draft.outlineOf(unanchored(arrow))];
  return [0, -1].every((end) => distance(given.at(end)!, plain.at(end)!) <= TOUCH);
}

export function settleSkeletons(draft: Draft, ids: readonly string[]): void {
  const arrows = (): Arrow[] => draft.elementsOf(ids).filter((element) => element.kind === 'arrow');
  for (const arrow of arrows()) attachByTouch(draft, arrow);
  const unrouted = new Set<string>();
  for (const arrow of arrows()) {
    if (!arrow.from || !arrow.to || arrow.manual) continue;
    const isGiven = arrow.from.anchor || arrow.to.anchor || arrow.geometry.points!.length > 2;
    if (!isGiven || shapesCrossedBy(draft, arrow).some(isShape)) unrouted.add(arrow.id);
    if (arrow.geometry.points!.length > 2 || !takesPlainCourse(draft, arrow)) continue;
    const path = draft.outlineOf(unanchored(arrow));
    draft.add({ ...unanchored(arrow), geometry: geometryThrough([path[0]!, path.at(-1)!]) });
  }
  const elements = draft.elementsOf(ids);
  assignFrames(
    draft,
    elements.flatMap(({ id, frame }) => (frame ? [] : id)),
  );
  for (const frame of elements)
    if (frame.kind === 'frame' && draft.childrenOf(frame.id).length === 0) refillFrame(draft, frame);
  routeArrows(draft, unrouted);
  if (draft.count('arrow') > arrows().length) makeWayFor(draft, elements.filter(isShape));
}
