/** The person's undo and redo. They are never guarded: the person may change anything. */
import { PERSON } from '../board/records';
import { commit, earlierOutcome } from '../db/commit';
import { db } from '../db/database';
import { latestAgentStep, latestStep, redoSteps, turnOf } from '../db/history';
import { planReversal } from '../db/reversal';
import { openDocument, type Replica } from '../db/replica';
import type { StepRow } from '../db/rows';
import { followReversal, proposalBehind } from './reopening';

export interface UndoRequest {
  id: string;
  document: string;
  /** A number is the revision of one step. */
  target: 'undo' | 'redo' | 'agent-turn' | number;
}

export interface UndoReport {
  label: string;
  /** The records that were left because of later edits. */
  kept: string[];
}

async function stepsFor({ id, row }: Replica, target: UndoRequest['target']): Promise<StepRow[]> {
  if (!row) return [];
  if (target === 'redo') return redoSteps(row, 'step');
  const step = await (target === 'undo'
    ? latestStep(id)
    : target === 'agent-turn'
      ? latestAgentStep(id)
      : db.steps.get([id, target]));
  if (!step?.standing) return [];
  return target === 'agent-turn' ? turnOf(step) : [step];
}

/** Null if there was nothing to take back. */
export function undoForPerson({ id, document, target }: UndoRequest): Promise<UndoReport | null> {
  return navigator.locks.request(`sideboard-undo-${document}`, async () => {
    const earlier = await earlierOutcome(id);
    if (earlier) return earlier.result as unknown as UndoReport;
    for (;;) {
      const replica = await openDocument(document);
      const guardedAt = replica.board.revision;
      const steps = await stepsFor(replica, target);
      if (steps.length === 0) return null;
      const { draft, label, reversal, kept } = await planReversal(replica, steps);
      // Whoever takes back a whole turn wants it gone.
      if (target !== 'agent-turn') reversal.proposal = await proposalBehind(steps[0]!);
      const change = { id, document, actor: PERSON, label, turn: null, reversal, edits: draft.edits() };
      const alongside = reversal.proposal ? (revision: number) => followReversal(change, revision) : undefined;
      const { status } = await commit(replica, change, { guardedAt, result: { label, kept }, alongside });
      if (status !== 'outdated') return { label, kept };
    }
  });
}
