import * as z from 'zod';
import { refuse } from '../../board/refusal';
import { planReversal } from '../../db/history';
import type { Replica } from '../../db/replica';
import type { StepRow } from '../../db/rows';
import { Write, type Outcome } from '../tool';

export const scope = z
  .enum(['step', 'turn'])
  .optional()
  .describe('One call (the default), or your whole latest run of calls.');

export async function takeBack(replica: Replica, steps: readonly StepRow[], verb: 'undo' | 'redo'): Promise<Outcome> {
  if (steps.length === 0) {
    return refuse(
      'NOT_AVAILABLE',
      `You have no step to ${verb} on this board.`,
      'Only your own steps count. Go on editing.',
    );
  }
  const { label, draft, reversal, kept } = await planReversal(replica, steps);
  return new Write(label, draft, { steps: steps.length, kept: kept.slice(0, 50) }, { reversal });
}
