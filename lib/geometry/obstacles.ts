/** What is in an arrow's way. Routing avoids exactly what these functions find, so review can use them too. */
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { shapeOf } from '../shapes/table';
import { boxAround, centreOf, contains, containsPoint, cornersOf, grow, intersects, type Box } from './box';
import { clamp, type Point } from './point';
import { boxesAlong, polygonContains, segmentsCross, segmentsOf, type Segment } from './polyline';
import { SpatialIndex } from './spatial-index';

/** A slant is cut into pieces whose bounds are about this thick. */
const PIECE = 300;
const MOST_PIECES = 32;

/** Frames and lines may be crossed. */
export const isSolid = (element: Element): boolean => !shapeOf(element).linear && !shapeOf(element).container;

/** Whether a line, open or closed, reaches into a shape. */
function touches(scene: Scene, shape: Element, points: readonly Point[], closed = false): boolean {
  const box = scene.boxOf(shape);
  const near = segmentsOf(points, closed).filter((segment) => intersects(boxAround(segment), box));
  if (near.length === 0) return closed && contains(boxAround(points), box);
  const outline = scene.outlineOf(shape);
  const sides = segmentsOf(outline, true);
  return (
    near.some(
      (segment) => polygonContains(outline, segment[0]) || sides.some((side) => segmentsCross(segment, side)),
    ) ||
    (closed && polygonContains(points, outline[0]!))
  );
}

/** A shape that lies under or on one of the arrow's ends, such as a backdrop or a badge, cannot be avoided. */
export function isAvoidable(scene: Scene, arrow: Arrow, shape: Element): boolean {
  if (!isSolid(shape)) return false;
  const box = scene.boxOf(shape);
  return [arrow.from, arrow.to].every((end, i) => {
    const held = end && scene.element(end.id);
    if (!held) return !containsPoint(box, scene.outlineOf(arrow).at(-i)!);
    const heldBox = scene.boxOf(held);
    return (
      held.id !== shape.id &&
      !(isSolid(held) ? containsPoint(box, centreOf(heldBox)) || contains(heldBox, box) : contains(box, heldBox))
    );
  });
}

export const runsThrough = (scene: Scene, arrow: Arrow, shape: Element): boolean =>
  isAvoidable(scene, arrow, shape) && touches(scene, shape, scene.outlineOf(arrow));

export const hits = (segment: Segment, box: Box): boolean =>
  intersects(boxAround(segment), box) &&
  (contains(box, boxAround(segment)) || segmentsOf(cornersOf(box), true).some((side) => segmentsCross(segment, side)));

/** Whether an arrow enters the box around a shape. Cutting a diamond's corner is no fault, but looks like one. */
export const grazes = (scene: Scene, arrow: Arrow, shape: Element): boolean =>
  isAvoidable(scene, arrow, shape) &&
  segmentsOf(scene.outlineOf(arrow)).some((segment) => hits(segment, scene.boxOf(shape)));

export type Search = (area: Box) => Element[];

/** Finds only these elements, by their boxes. */
export function searchAmong(scene: Scene, elements: readonly Element[]): Search {
  const space = new SpatialIndex((id) => scene.boxOf(scene.element(id)!));
  for (const { id } of elements) space.mark(id);
  return (box) => scene.elementsOf(space.search(box));
}

/** The elements whose bounds come within `margin` of some stretch of a route. */
export function elementsAlong(search: Search, points: readonly Point[], margin = 0): Element[] {
  return [...new Set(segmentsOf(points).flatMap((segment) => search(grow(boxAround(segment), margin))))];
}

/** Only a slant needs more than one piece. */
export function piecesOf(segment: Segment): Box[] {
  const { width, height } = boxAround(segment);
  return boxesAlong(segment, clamp(Math.ceil(Math.min(width, height) / PIECE), 1, MOST_PIECES));
}

/** The worst that an arrow does to a shape. */
export function contactOf(scene: Scene, arrow: Arrow, search: Search): 'clear' | 'grazes' | 'crosses' {
  let contact: 'clear' | 'grazes' = 'clear';
  for (const segment of segmentsOf(scene.outlineOf(arrow))) {
    for (const piece of piecesOf(segment)) {
      for (const shape of search(piece)) {
        if (!isSolid(shape) || !hits(segment, scene.boxOf(shape)) || !isAvoidable(scene, arrow, shape)) continue;
        if (touches(scene, shape, segment)) return 'crosses';
        contact = 'grazes';
      }
    }
  }
  return contact;
}

/** The unrelated shapes that an arrow runs through. */
export function shapesCrossedBy(scene: Scene, arrow: Arrow, search: Search = (area) => scene.search(area)): Element[] {
  return elementsAlong(search, scene.outlineOf(arrow)).filter((shape) => runsThrough(scene, arrow, shape));
}

export const labelBoxOf = (scene: Scene, arrow: Arrow): Box | null =>
  arrow.text ? shapeOf(arrow).labelBox!(arrow, scene) : null;

/** Whether a label in this box would lie on the shape. The arrow's own ends count. */
export function liesUnder(scene: Scene, arrow: Arrow, label: Box, shape: Element): boolean {
  const counts =
    shape.id === arrow.from?.id || shape.id === arrow.to?.id ? isSolid(shape) : isAvoidable(scene, arrow, shape);
  return counts && touches(scene, shape, cornersOf(label), true);
}

export function shapesUnderLabel(scene: Scene, arrow: Arrow): Element[] {
  const label = labelBoxOf(scene, arrow);
  return label ? scene.search(label).filter((shape) => liesUnder(scene, arrow, label, shape)) : [];
}
