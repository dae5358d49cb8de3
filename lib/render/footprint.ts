import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { grow, type Box } from '../geometry/box';
import { distance } from '../geometry/point';
import { boxesAlong, segmentsOf } from '../geometry/polyline';
import { shapeOf } from '../shapes/table';

const PIECES = 16;
/** Rounded corners and a hand-drawn line stray this far from the route. */
const STRAY = 8;

/**
 * Boxes that cover all that an element paints. A long slanted arrow fills little of its bounds, so it is covered
 * in pieces of about `side`, and the tiles that it merely spans are left alone.
 */
export function footprintOf(scene: Scene, element: Element, side: number): Box[] {
  const bounds = scene.boundsOf(element);
  if (element.kind !== 'arrow' || Math.min(bounds.width, bounds.height) < side) return [bounds];
  const shape = shapeOf(element);
  const margin = shape.overhang(element) + STRAY;
  const pieces = segmentsOf(scene.outlineOf(element))
    .flatMap((segment) => boxesAlong(segment, Math.min(PIECES, Math.ceil(distance(...segment) / side))))
    .map((box) => grow(box, margin));
  return element.text ? [...pieces, shape.labelBox!(element, scene)] : pieces;
}
