/** An agent's steps lie on its board and in the notes of the sites that it pinned to. Undo and redo span them all. */
import * as z from 'zod';
import { refuse } from '../../board/refusal';
import { commit } from '../../db/commit';
import { countSteps, planReversal } from '../../db/reversal';
import { openDocument } from '../../db/replica';
import type { DocumentRow, StepRow } from '../../db/rows';
import { siteRows } from '../../notes/library';
import { guard } from '../../rules/guard';
import { Write, type Outcome, type ToolContext } from '../tool';

export const scope = z
  .enum(['step', 'turn'])
  .optional()
  .describe('One call (the default), or your whole latest run of calls.');

interface Reversing {
  verb: 'undo' | 'redo';
  scope?: 'step' | 'turn';
  /** What the caller would take back in one document, oldest first. */
  stepsIn(row: DocumentRow): Promise<StepRow[]>;
}

export async function takeBack(
  { replica, caller, callId, turn: callTurn }: ToolContext,
  { verb, scope, stepsIn }: Reversing,
): Promise<Outcome> {
  const rows = [replica.row!, ...(await siteRows(caller.share?.origin))];
  const [latest, ...earlier] = (await Promise.all(rows.map(stepsIn)))
    .filter((steps) => steps.length > 0)
    .sort((a, b) => b.at(-1)!.time - a.at(-1)!.time);
  if (!latest) {
    return refuse('NOT_AVAILABLE', `You have no step to ${verb} here.`, 'Only your own steps count. Go on editing.');
  }
  const turn = latest.at(-1)!.turn;
  const parts = [latest, ...(scope === 'turn' ? earlier.filter((steps) => steps.at(-1)!.turn === turn) : [])];
  // A Change is about one document. The board's is the one handed back, since only it can be refused or parked.
  const handed = parts.find((steps) => steps[0]!.document === replica.id) ?? latest;
  const { label, draft, reversal, kept } = await planReversal(await openDocument(handed[0]!.document), handed);
  const refusal = parts.length > 1 && draft.document === replica.id && guard(replica.board, draft.edits());
  if (refusal) return refusal;
  for (const steps of parts.filter((part) => part !== handed)) {
    const notes = await openDocument(steps[0]!.document);
    const { draft: reverted, kept: keptNotes, ...named } = await planReversal(notes, steps);
    const change = { id: `${callId}/${notes.id}`, document: notes.id, actor: caller.actor, turn: callTurn };
    await commit(notes, { ...change, ...named, edits: reverted.edits() });
    kept.push(...keptNotes);
  }
  return new Write(label, draft, { label, steps: countSteps(parts.flat()), kept: kept.slice(0, 50) }, { reversal });
}
