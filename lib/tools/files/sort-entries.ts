import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { parseSource } from '../../formats/excalidraw/drawing';
import { shapeOf } from '../../shapes/table';
import { badInput, findElement } from '../arguments';
import { asSkeleton, changedFields, changedLabel } from './board-entries';
import type { Patch } from './patch-element';
import type { Entry } from './skeleton-input';

export interface Addition {
  entry: Entry;
  skeleton: Entry;
  path: string;
}

/** Tells the entries that change an element from those that add one. `field` is the argument that holds them. */
export function sortEntries(
  scene: Scene,
  given: readonly Entry[],
  field: string,
): { patches: Patch[]; additions: Addition[] } {
  const patches = new Map<unknown, Patch>();
  const rest: Addition[] = [];
  given.forEach((entry, i) => {
    if (entry.isDeleted === true) return;
    const [id, path] = [String(entry.id), `${field}[${i}]`];
    const element = entry.type || entry.kind ? scene.element(id) : findElement(scene, id, `${path}.id`);
    if (!element) return void rest.push({ entry, skeleton: asSkeleton(entry), path });
    if (patches.has(id)) throw badInput(`${path}.id`, 'this element is listed twice.');
    const changed = changedFields(scene, element, entry);
    patches.set(id, {
      element,
      source: parseSource(asSkeleton(changed, element), path),
      seats: changed.seats,
      frame: changed.frame,
      path,
    });
  });
  const additions = rest.filter(({ entry, skeleton, path }) => {
    if (entry.kind === 'clip' || (entry.kind === 'image' && !entry.fileId)) {
      const message = `${path}.id: this board has no ${entry.kind} "${shorten(String(entry.id), 40)}".`;
      throw new Refused('NOT_FOUND', message, 'Keep the ids of images and clips as read_board gives them.');
    }
    const labelled = parseSource(skeleton, path).type === 'text' ? patches.get(entry.containerId) : undefined;
    if (labelled) labelled.label = parseSource(changedLabel(scene, labelled.element, entry), path);
    return !labelled;
  });
  // Frames first, from the outside in: a frame carries its contents, whose own positions then have the last word.
  const reach = ({ element }: Patch): number =>
    shapeOf(element).container ? element.geometry.width * element.geometry.height : 0;
  return { patches: [...patches.values()].sort((a, b) => reach(b) - reach(a)), additions };
}
