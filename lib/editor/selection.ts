import type { Element, Geometry } from '../board/records';
import type { Scene } from '../board/scene';
import { union } from '../geometry/box';
import { boxGeometry } from '../geometry/placement';

/** The ids of these elements and of all that share an outermost group with one. */
export function withGroups(scene: Scene, elements: readonly Element[]): string[] {
  const groups = new Set(elements.flatMap((element) => element.groups?.at(-1) ?? []));
  const members = groups.size
    ? scene.elements().filter((element) => element.groups && groups.has(element.groups.at(-1)!))
    : [];
  return [...elements, ...members].map(({ id }) => id);
}

/** The box that handles sit on: a lone shape's own, turned with it, or the upright one around several. */
export function selectionFrame(scene: Scene, elements: readonly Element[]): Geometry | null {
  if (elements.length === 1 && elements[0]!.kind !== 'arrow') return elements[0]!.geometry;
  const box = union(elements.map((element) => scene.boxOf(element)));
  return box && boxGeometry(box);
}
