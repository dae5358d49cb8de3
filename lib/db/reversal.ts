import type { Reversal } from '../board/change';
import { revert, type Reverted } from '../board/revert';
import { editsOfSteps } from './changes';
import { subjectOf } from './history';
import type { Replica } from './replica';
import type { StepRow } from './rows';

export interface PlannedReversal extends Reverted {
  label: string;
  reversal: Reversal;
}

/** An undo or a redo counts for all that it stands for. */
export const countSteps = (steps: readonly StepRow[]): number =>
  steps.reduce((sum, { reversal }) => sum + (reversal?.steps ?? 1), 0);

/** Builds the edit that takes these steps back. Nothing is written. */
export async function planReversal(replica: Replica, steps: readonly StepRow[]): Promise<PlannedReversal> {
  const last = steps.at(-1)!;
  const revisions = steps.map(({ revision }) => revision);
  const edits = await editsOfSteps(steps);
  const role = last.reversal?.role === 'undo' ? 'redo' : 'undo';
  const count = countSteps(steps);
  const subject = steps.length > 1 ? `${count} steps by ${last.actor.name}` : subjectOf(last);
  return {
    ...revert(replica.board, edits),
    label: `${role === 'undo' ? 'Undo' : 'Redo'}: ${subject}`,
    reversal: { role, revisions, steps: count },
  };
}
