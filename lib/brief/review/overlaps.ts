import { nameOf } from '../../board/naming';
import { byStacking, type Element } from '../../board/records';
import { centreOf, contains, grow, overlapOf, type Box } from '../../geometry/box';
import { towards } from '../../geometry/point';
import { polygonContains, segmentsCross, segmentsOf } from '../../geometry/polyline';
import { shapeOf } from '../../shapes/table';
import type { Coverage } from './coverage';
import { finding, listOf, type Finding } from './finding';
import type { BoardGraph } from './graph';
import { moveCall, moveClear } from './repairs';

/** Shapes that share less than this only touch. */
const TOUCH = 4;
/** More overlaps than this on one element are one heap and one finding, which also keeps the work linear. */
const HEAP = 6;

function depthOf(a: Box, b: Box): number {
  const { width, height } = overlapOf(a, b);
  return Math.min(width, height);
}

function overlap({ scene, decoration, captions, vertices }: BoardGraph, a: Element, b: Element): boolean {
  const [first, second] = [scene.boxOf(a), scene.boxOf(b)];
  if (depthOf(first, second) <= TOUCH) return false;
  const isGroundFor = (outer: Element, inner: Element): boolean =>
    (shapeOf(outer).container ||
      outer.kind === 'image' ||
      (decoration.has(outer.id) && outer.kind !== 'text') ||
      (captions.has(inner.id) && vertices.has(outer.id) && !outer.text.trim())) &&
    contains(grow(scene.boxOf(outer), TOUCH), scene.boxOf(inner));
  if (isGroundFor(a, b) || isGroundFor(b, a)) return false;
  // The corners of an ellipse's or a diamond's box are empty.
  const [p, q] = [a, b].map((each) =>
    scene.outlineOf(each).map((point) => towards(point, centreOf(each.geometry), TOUCH / 2)),
  );
  const sides = segmentsOf(q!, true);
  return (
    polygonContains(q!, centreOf(first)) ||
    polygonContains(p!, centreOf(second)) ||
    segmentsOf(p!, true).some((side) => sides.some((other) => segmentsCross(side, other)))
  );
}

export function findOverlaps({ graph }: Coverage): { findings: Finding[]; piled: Set<string> } {
  const { scene } = graph;
  // On a floor the rules say what may overlap.
  const solids = scene.header.floor ? [] : scene.elements().filter((element) => !shapeOf(element).linear);
  const [findings, piled]: [Finding[], Set<string>] = [[], new Set()];

  for (const element of solids) {
    if (piled.has(element.id)) continue;
    const above = graph
      .areasIn(scene.boxOf(element))
      .filter(
        (other) =>
          other !== element && !piled.has(other.id) && byStacking(element, other) < 0 && overlap(graph, element, other),
      )
      .sort(byStacking);
    if (above.length > HEAP) {
      const heap = [element, ...above];
      for (const { id } of heap) piled.add(id);
      findings.push(
        finding('overlap', heap, {
          message: `${listOf(heap)} lie on one another.`,
          fix: () => 'tidy_layout or arrange_grid with these ids',
        }),
      );
      continue;
    }
    for (const other of above) {
      const movable = [other, element].filter(({ locked }) => !locked);
      const mover = movable.find((each) => !shapeOf(each).container) ?? movable[0];
      findings.push(
        finding('overlap', [element, other], {
          message: `${listOf([element, other])} overlap.`,
          fix: () =>
            mover ? [moveCall(scene, mover)] : `Ask the person to unlock ${nameOf(other)}, then move_element`,
          repair: mover && { label: 'Move apart', apply: (draft) => moveClear(draft, mover) },
        }),
      );
    }
  }
  return { findings, piled };
}
