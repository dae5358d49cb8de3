/** When the person undoes their approval of a proposal, its items wait again. Redo approves them once more. */
import { touchedIds, type Change } from '../board/change';
import type { Item } from '../board/items';
import { db } from '../db/database';
import { pendingParked, statusOf, withdrawParked } from '../db/parked';
import type { ParkedRow, StepRow } from '../db/rows';

/** The id of the Change that approves some of a request at a revision. It leads back to the request. */
export const approvalId = ({ call }: ParkedRow, revision: number): string => `${call}/${revision}`;

/** The proposal that this step approved, or whose approval it undid or redid. A revoked share's stays closed. */
export async function proposalBehind({ id, actor, reversal }: StepRow): Promise<string | undefined> {
  if (!reversal?.proposal && (reversal || actor.kind === 'person')) return undefined;
  const row = await db.parked.get(reversal ? { id: reversal.proposal } : { call: id.slice(0, id.lastIndexOf('/')) });
  return row?.kind === 'proposal' && (await db.callers.get(row.caller)) ? row.id : undefined;
}

/** Runs in the transaction that commits the undo or redo. An item that a later edit kept stays approved. */
export async function followReversal({ reversal, edits, document }: Change, revision: number): Promise<void> {
  const row = await db.parked.get(reversal!.proposal!);
  if (!row) return;
  const touched = new Set(touchedIds(edits));
  const isUndo = reversal!.role === 'undo';
  const items = row.items.map((item): Item => {
    const follows = touched.has(item.id) && (!isUndo || item.status === 'accepted');
    return follows ? { ...item, status: isUndo ? 'pending' : 'accepted' } : item;
  });
  const status = statusOf(items);
  if (status !== 'pending') {
    await db.parked.put({
      ...row,
      items,
      status,
      outcome: isUndo ? row.outcome : { ok: true, ...row.result, revision },
    });
    return;
  }
  const isRival = (other: ParkedRow): boolean =>
    other.kind === 'proposal' && other.document === document && other.id !== row.id;
  const rival = (await pendingParked()).find(isRival);
  if (row.status === 'withdrawn' || (rival && !rival.reopened)) return;
  if (rival) await withdrawParked(isRival);
  await db.parked.put({ ...row, items, status, outcome: null, reopened: row.reopened || row.status !== 'pending' });
}
