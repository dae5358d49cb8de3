import { touchedIds, type Edits } from '../board/change';
import { HEADER_ID } from '../board/ids';
import type { Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { editsOfSteps } from '../db/changes';
import { db, since } from '../db/database';
import type { StepRow } from '../db/rows';

const STEPS_READ = 200;
const STEPS_AT_ONCE = 20;
const RECORDS_READ = 2_000;
const IDS_SHOWN = 20;

/** Only a few ids are shown, so reading goes no further back once the steps have touched many records. */
async function latestEdits(steps: readonly StepRow[]): Promise<Edits[]> {
  const edits: Edits[] = [];
  for (let end = steps.length; end > 0 && edits.flatMap(touchedIds).length < RECORDS_READ; end -= STEPS_AT_ONCE)
    edits.unshift(...(await editsOfSteps(steps.slice(Math.max(0, end - STEPS_AT_ONCE), end))));
  return edits;
}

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
  const changes = await latestEdits(steps);
  const [added, updated, removed, board] = [new Set<string>(), new Set<string>(), new Set<string>(), new Set<string>()];
  for (const edits of changes) {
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
  const more =
    recent.length === STEPS_READ ||
    changes.length < steps.length ||
    [added, updated, removed].some(({ size }) => size > IDS_SHOWN);
  return {
    steps: steps.length,
    added: shown(added),
    updated: shown(updated),
    removed: shown(removed),
    ...(board.size > 0 && { board: [...board] }),
    ...(more && { truncated: true }),
  };
}
