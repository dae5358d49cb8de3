import { byStacking, type Element } from '../board/records';
import type { Scene } from '../board/scene';
import { isLoop } from '../shapes/line';
import { shapeOf } from '../shapes/table';
import { boxAt, contains, containsPoint, cornersOf, type Box } from './box';
import type { Point } from './point';
import { distanceToPolyline, polygonContains, segmentsCross, segmentsOf } from './polyline';

type Touch = 'paint' | 'inside' | null;

function touchOf(scene: Scene, element: Element, point: Point, tolerance: number): Touch {
  const shape = shapeOf(element);
  const outline = scene.outlineOf(element);
  if (distanceToPolyline(point, outline, !shape.linear) <= tolerance + element.strokeWidth) return 'paint';
  const label = element.text && (shape.container || shape.linear) ? shape.textArea?.(element, scene) : undefined;
  if (label && containsPoint(label, point)) return 'paint';
  if (shape.container || (shape.linear && !(element.fill && isLoop(outline)))) return null;
  if (!polygonContains(outline, point)) return null;
  return element.fill || !element.stroke ? 'paint' : 'inside';
}

/** The topmost element whose paint is at a point, else the smallest hollow one around it. */
export function elementAt(
  scene: Scene,
  point: Point,
  tolerance: number,
  counts: (element: Element) => boolean = () => true,
): Element | undefined {
  const near = scene.search(boxAt(point, { width: 2 * tolerance, height: 2 * tolerance })).filter(counts);
  const areaOf = ({ geometry }: Element): number => geometry.width * geometry.height;
  let hollow: Element | undefined;
  for (const element of near.sort(byStacking).reverse()) {
    const touch = touchOf(scene, element, point, tolerance);
    // A hollow shape on top of a larger filled one is what the pointer means.
    if (touch === 'paint')
      return hollow && !shapeOf(element).linear && areaOf(hollow) < areaOf(element) ? hollow : element;
    if (touch && (!hollow || areaOf(element) < areaOf(hollow))) hollow = element;
  }
  return hollow;
}

export function crossesOutline(scene: Scene, element: Element, path: readonly Point[], closed = false): boolean {
  const sides = segmentsOf(scene.outlineOf(element), !shapeOf(element).linear);
  return segmentsOf(path, closed).some((segment) => sides.some((side) => segmentsCross(segment, side)));
}

/** What a marquee takes: whatever it touches, but a frame only if it lies wholly inside. */
export function elementsIn(scene: Scene, area: Box): Element[] {
  return scene
    .search(area)
    .filter(
      (element) =>
        contains(area, scene.boxOf(element)) ||
        (!shapeOf(element).container && crossesOutline(scene, element, cornersOf(area), true)),
    );
}
