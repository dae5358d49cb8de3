/** Which elements an export holds, the same in every format. */
import { withCargo } from '../board/operations/marks';
import { byStacking, type Element } from '../board/records';
import type { Scene } from '../board/scene';
import { groupBy } from '../layout/collections';

/** Bottom to top. With `ids`, only those, what is drawn on them, what they frame and the arrows between them. */
export const elementsToWrite = (scene: Scene, ids?: readonly string[]): readonly Element[] =>
  ids ? withCargo(scene, ids).sort(byStacking) : scene.elements();

/** In a group with one label, such as a participant and its lifeline, the labelled shape stands for the others. */
export function standInsOf(shapes: readonly Element[]): Map<string, Element> {
  const standIns = new Map<string, Element>();
  const grouped = shapes.filter(({ kind, groups }) => kind !== 'frame' && groups?.length);
  for (const members of groupBy(grouped, ({ groups }) => groups![0]).values()) {
    const labelled = members.filter(({ text }) => text.trim());
    const main = labelled.find(({ part }) => part) ?? (labelled.length === 1 ? labelled[0] : undefined);
    if (!main || labelled.some(({ text, part, id }) => id !== main.id && (part || text !== main.text))) continue;
    for (const member of members) if (member !== main) standIns.set(member.id, main);
  }
  return standIns;
}
