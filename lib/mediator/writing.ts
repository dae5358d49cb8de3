/** Takes what a tool built through the guard, and then commits or parks it. */
import { isEmpty, touchedIds, type Change, type Edits } from '../board/change';
import { Draft } from '../board/draft';
import { refuse, type Details, type Refusal, type Result } from '../board/refusal';
import type { Scene } from '../board/scene';
import { recordSchemaFor, soundRecord } from '../board/schemas';
import { commit, earlierOutcome } from '../db/commit';
import { db } from '../db/database';
import { openDocument } from '../db/replica';
import type { CallerRow, ParkedRow } from '../db/rows';
import { guard } from '../rules/guard';
import { parseInput } from '../tools/arguments';
import { BLANK_CLIP, isHiddenFrom } from '../tools/reach';
import type { ToolContext, Write } from '../tools/tool';
import { spend } from './allowance';
import { drawAttention, needsWindow } from './attention';
import { isCurrent } from './callers';
import { park, parkingFor, revoked } from './parking';

/** What is left to do once the caller's next call may start. */
export type Progress = Result | { parked: ParkedRow; preview?: Details };

export function requireCurrent(caller: CallerRow): void {
  if (!isCurrent(caller)) throw revoked();
}

const answerOf = ({ revision, result }: { revision: number; result: Details }): Result => ({
  ok: true,
  revision,
  ...result,
});

/** How far an earlier sending of this call came. */
export async function earlierProgress(callId: string): Promise<Progress | null> {
  const [committed, parked] = await Promise.all([earlierOutcome(callId), db.parked.get({ call: callId })]);
  if (committed) return answerOf(committed);
  // The worker may have stopped before it showed the request.
  if (parked?.status === 'pending') await drawAttention();
  return parked ? { parked } : null;
}

/**
 * A site may move or restyle a clip that it sees blank. To write its content would destroy what the site cannot see,
 * and would confirm a right guess by changing nothing; to change its kind or source would uncover it.
 */
function guardHiddenClips(board: Scene, { updated }: Edits, caller: CallerRow): Refusal | null {
  const offending = updated.find(
    ({ id, after }) =>
      isHiddenFrom(caller, board.element(id)) &&
      Object.keys(after).some((field) => field === 'kind' || field in BLANK_CLIP),
  );
  if (!offending) return null;
  const message = `${offending.id} is a clip from another site, and its content is not shared.`;
  return refuse('NOT_SHARED', message, 'You may move, resize, restyle or connect it.', { element_ids: [offending.id] });
}

/** Null if the document has moved on since `builtAt`, the board's revision when the tool started. */
export async function carryOut(write: Write, context: ToolContext, builtAt: number): Promise<Progress | null> {
  const { replica, caller, signal, callId, turn } = context;
  const { draft, label, result, options } = write;
  const target = draft.document === replica.id ? replica : await openDocument(draft.document);
  requireCurrent(caller);
  signal.throwIfAborted();
  const { board } = target;
  const guardedAt = board.revision;
  if (guardedAt !== (target === replica ? builtAt : draft.revision)) return null;

  const asked = draft.edits();
  const merged = Draft.of(board, asked);
  const edits = merged.edits();
  for (const record of touchedIds(edits).flatMap((id) => merged.get(id) ?? []))
    if (!soundRecord(record)) parseInput(recordSchemaFor(record), record);
  const refusal = guardHiddenClips(board, asked, caller) ?? guard(board, edits);
  if (refusal) return (await earlierProgress(callId)) ?? refusal;

  const reversal = options.reversal ?? null;
  const change: Change = { id: callId, document: target.id, actor: caller.actor, label, turn, reversal, edits };
  const parking = isEmpty(edits) && !options.rule ? null : parkingFor(board, change, write);
  if (parking) {
    const earlier = await earlierProgress(callId);
    if (earlier) return earlier;
    if (caller.share && (parking === 'confirm' || (await needsWindow()))) await spend(caller, 'confirms');
    return { parked: await park(parking, board, change, caller, write), preview: options.preview };
  }
  if (edits.added.some(({ type }) => type === 'header')) await spend(caller, 'boards');
  // A share may end while its Change waits for the document's lock.
  const precondition = (): void => requireCurrent(caller);
  // A caller passes `revision` on as expected_revision, so a write to page notes gives that of its board.
  const told = merged.count('header') ? result : { ...result, revision: builtAt };
  const committed = await commit(target, change, { guardedAt, result: told, files: options.files, precondition });
  return committed.status === 'outdated' ? null : answerOf(committed);
}
