/** The edits of a step, as its row in the history holds them. */
import type { Edits } from '../board/change';
import type { Fields } from '../board/records';
import { db } from './database';
import type { ChangeRow, StepRow } from './rows';

/** JSON leaves out a field that has no value, but the other side of the update still names it. */
function restoreAbsent(fields: Fields, other: Fields): void {
  for (const name in other) if (!(name in fields)) Object.assign(fields, { [name]: undefined });
}

export function editsOf(row: ChangeRow): Edits {
  const edits = JSON.parse(row.edits) as Edits;
  for (const { before, after } of edits.updated) {
    restoreAbsent(before, after);
    restoreAbsent(after, before);
  }
  return edits;
}

/** In the order of the steps. One that has been pruned meanwhile is left out. */
export async function editsOfSteps(steps: readonly StepRow[]): Promise<Edits[]> {
  const rows = await db.changes.bulkGet(steps.map(({ document, revision }) => [document, revision]));
  return rows.flatMap((row) => (row ? editsOf(row) : []));
}
