import type { Reversal } from '../board/change';
import { revert, type Reverted } from '../board/revert';
import { db } from './database';
import { subjectOf } from './history';
import type { Replica } from './replica';
import type { StepRow } from './rows';

export interface PlannedReversal extends Reverted {
  label: string;
  reversal: Reversal;
}

/** Builds the edit that takes these steps back. Nothing is written. */
export async function planReversal(replica: Replica, steps: readonly StepRow[]): Promise<PlannedReversal> {
  const last = steps.at(-1)!;
  const revisions = steps.map(({ revision }) => revision);
  const changes = await db.changes.bulkGet(revisions.map((revision) => [replica.id, revision]));
  const role = last.reversal?.role === 'undo' ? 'redo' : 'undo';
  const subject = steps.length > 1 ? `${steps.length} steps by ${last.actor.name}` : subjectOf(last);
  return {
    ...revert(
      replica.board,
      changes.flatMap((change) => change?.edits ?? []),
    ),
    label: `${role === 'undo' ? 'Undo' : 'Redo'}: ${subject}`,
    reversal: { role, revisions },
  };
}
