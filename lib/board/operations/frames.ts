import { contains, grow, join } from '../../geometry/box';
import { shapeOf } from '../../shapes/table';
import type { Draft } from '../draft';
import type { Element } from '../records';
import type { Scene } from '../scene';

const SLACK = 2;
const PADDING = 16;

/** These elements, all that they frame, and the arrows that run between any two of those. */
export function withContents(scene: Scene, ids: Iterable<string>): Element[] {
  const found = new Set(ids);
  for (const id of found) for (const child of scene.childrenOf(id)) found.add(child.id);
  for (const id of [...found]) {
    for (const arrow of scene.arrowsOf(id)) {
      if (arrow.from && arrow.to && found.has(arrow.from.id) && found.has(arrow.to.id)) found.add(arrow.id);
    }
  }
  return scene.elementsOf(found);
}

const areaOf = ({ geometry }: Element): number => geometry.width * geometry.height;

/** The smallest frame that wholly holds an element. An attached arrow belongs to its shapes, not to a frame. */
function frameAround(scene: Scene, element: Element): string | null {
  if (element.kind === 'arrow' && (element.from || element.to)) return null;
  const box = scene.boxOf(element);
  const smallest = shapeOf(element).container ? areaOf(element) : -1;
  const frames = scene
    .search({ x: box.x, y: box.y, width: SLACK, height: SLACK })
    .filter(
      (other) => shapeOf(other).container && areaOf(other) > smallest && contains(grow(other.geometry, SLACK), box),
    );
  return frames.sort((a, b) => areaOf(a) - areaOf(b))[0]?.id ?? null;
}

/** Puts each element in the frame that it now lies in. Locked elements stay as they are. */
export function assignFrames(draft: Draft, ids: Iterable<string>): void {
  if (draft.count('frame') === 0) return;
  const moves = draft.elementsOf(ids).map((element) => ({ element, frame: frameAround(draft, element) }));
  for (const { element, frame } of moves)
    if (frame !== element.frame && !element.locked) draft.update(element.id, { frame });
}

/** Enlarges the frames that an element has outgrown, from the inside out, up to one that is locked. Gives their ids. */
export function growFramesAround(draft: Draft, element: Element): string[] {
  const frame = element.frame ? draft.element(element.frame) : undefined;
  const box = draft.boxOf(element);
  if (!frame || frame.locked || contains(grow(frame.geometry, SLACK), box)) return [];
  const grown = draft.add({ ...frame, geometry: { ...frame.geometry, ...join(frame.geometry, grow(box, PADDING)) } });
  return [frame.id, ...growFramesAround(draft, grown)];
}

/** After a frame is drawn or resized: it takes what now lies inside it and lets go of the rest. */
export function refillFrame(draft: Draft, frame: Element): void {
  assignFrames(draft, new Set([...draft.search(frame.geometry), ...draft.childrenOf(frame.id)].map(({ id }) => id)));
}
