import { HEADER_ID } from '../board/ids';
import type { Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { editsOfSteps } from '../db/changes';
import { db, since } from '../db/database';
import type { StepRow } from '../db/rows';

const STEPS_READ = 200;
const IDS_SHOWN = 20;

/** What some steps since a revision did. It gives ids and field names only, so it never holds removed content. */
export async function describeChanges(
  scene: Scene,
  revision: number,
  counts: (step: StepRow) => boolean,
): Promise<Details> {
  const recent =
    revision < scene.revision
      ? await since(db.steps, scene.document, revision).reverse().limit(STEPS_READ).toArray()
      : [];
  const steps = recent.filter(counts).reverse();
  const [added, updated, removed, board] = [new Set<string>(), new Set<string>(), new Set<string>(), new Set<string>()];
  for (const edits of await editsOfSteps(steps)) {
    for (const { id } of edits.added) if (id !== HEADER_ID) (removed.delete(id) ? updated : added).add(id);
    for (const { id, after } of edits.updated) {
      if (id === HEADER_ID) Object.keys(after).forEach((name) => board.add(name));
      else if (!added.has(id)) updated.add(id);
    }
    for (const { id } of edits.removed) {
      updated.delete(id);
      if (!added.delete(id)) removed.add(id);
    }
  }
  const shown = (ids: Set<string>): string[] => [...ids].slice(0, IDS_SHOWN);
  const more = recent.length === STEPS_READ || [added, updated, removed].some(({ size }) => size > IDS_SHOWN);
  return {
    steps: steps.length,
    added: shown(added),
    updated: shown(updated),
    removed: shown(removed),
    ...(board.size > 0 && { board: [...board] }),
    ...(more && { truncated: true }),
  };
}
