/** The person's answer to what is parked. What they accept is guarded again, against the board as it is now. */
import { isStale, withDependent, withItems, withNeeded, type Item } from '../board/items';
import { refuse, Refused, type Refusal, type Result } from '../board/refusal';
import { personsChange } from '../db/boards';
import { commit } from '../db/commit';
import { db } from '../db/database';
import { openRejection, statusOf } from '../db/parked';
import { openDocument } from '../db/replica';
import type { ParkedRow } from '../db/rows';
import { guard } from '../rules/guard';
import type { Rule, RuleSpec } from '../rules/rule';
import { draftWithRule } from '../rules/rulebook';
import { approvalId } from './reopening';

export interface Verdict {
  id: string;
  accept: boolean;
  /** Item ids; all that are pending if left out. */
  items?: string[];
  /** A drafted rule as the person adjusted it. */
  adjusted?: RuleSpec;
}

const STALE = refuse(
  'STALE_REVISION',
  'The board changed after this was asked, so it was not applied.',
  'Read the board and ask again.',
);
const DECLINED = refuse('DECLINED', 'The person declined.', 'Leave it as it is, or ask the person what they want.');

/** Gives the refusal if what was accepted could not be applied. */
export function settle(verdict: Verdict): Promise<Refusal | null> {
  return navigator.locks.request(`sideboard-parked-${verdict.id}`, async () => {
    for (;;) {
      const row = await db.parked.get(verdict.id);
      if (row?.status !== 'pending') return null;
      const pending = row.items.filter(({ status }) => status === 'pending').map(({ id }) => id);
      const wanted = verdict.items && new Set(verdict.items);
      const ids = pending.filter((id) => !wanted || wanted.has(id));
      if (ids.length === 0) return null;
      if (!verdict.accept) return reject(row, ids);
      const outcome = await (row.kind === 'rule'
        ? adopt(row, verdict.adjusted)
        : accept(row, withNeeded(row.items, ids)));
      if (outcome !== 'outdated') return outcome;
    }
  });
}

function reject(row: ParkedRow, ids: string[]): Promise<null> {
  return db.transaction('rw', db.parked, db.values, async () => {
    const next = marked(row, withDependent(row.items, ids), 'rejected');
    await store(next, DECLINED);
    if (row.kind === 'proposal') await openRejection.set({ proposal: row.id, items: ids });
    return null;
  });
}

/** The rule is the person's own step, so no agent can undo or redo it. */
async function adopt(row: ParkedRow, adjusted?: RuleSpec): Promise<null> {
  const replica = await openDocument(row.document);
  const drafted = row.items[0]!.edits.added[0] as Rule;
  const origin = { ...drafted.origin, proposal: row.id, createdAt: Date.now() };
  const draft = draftWithRule(replica.board, { ...drafted, ...adjusted, origin } as Rule);
  const change = { ...personsChange(draft, 'Add a rule'), id: `${row.call}/${drafted.id}` };
  const alongside = (revision: number): Promise<void> =>
    store(marked(row, new Set([drafted.id]), 'accepted'), { ok: true, revision });
  await commit(replica, change, { alongside });
  return null;
}

async function accept(row: ParkedRow, ids: Set<string>): Promise<Refusal | null | 'outdated'> {
  const replica = await openDocument(row.document);
  const { board } = replica;
  const chosen = row.items.filter(({ id }) => ids.has(id));
  const directlyStale = chosen.filter((item) => isStale(board, item)).map(({ id }) => id);
  // A confirm is one question, so it is applied whole or not at all.
  const stale = row.kind === 'confirm' && directlyStale.length ? ids : withDependent(row.items, directlyStale);
  const fresh = chosen.filter(({ id }) => !stale.has(id));
  // With nothing fresh, a lock or a rule is still the more telling reason.
  const edits = withItems(board, fresh.length ? fresh : chosen, row.items).edits();
  const guardedAt = board.revision;
  const refusal = guard(board, edits) ?? (fresh.length ? null : STALE);
  if (refusal) {
    // A proposal that breaks a rule stays open: the person may accept it with other items, or unlock something.
    await store(marked(row, row.kind === 'confirm' ? ids : stale, 'stale'), refusal);
    return refusal;
  }
  const next = marked(marked(row, stale, 'stale'), new Set(fresh.map(({ id }) => id)), 'accepted');
  const { actor, label, turn, reversal, document } = row;
  const change = { id: approvalId(row, guardedAt), document, actor, label, turn, reversal, edits };
  const alongside = (revision: number): Promise<void> => store(next, { ok: true, ...row.result, revision });
  const { status } = await commit(replica, change, { guardedAt, alongside });
  return status === 'outdated' ? status : stale.size ? STALE : null;
}

function marked(row: ParkedRow, ids: Set<string>, status: Item['status']): ParkedRow {
  return {
    ...row,
    items: row.items.map((item) => (ids.has(item.id) && item.status === 'pending' ? { ...item, status } : item)),
  };
}

function store(row: ParkedRow, outcome: Result): Promise<void> {
  return db.transaction('rw', db.parked, async () => {
    if ((await db.parked.get(row.id))?.status !== 'pending') {
      throw new Refused('CANCELLED', 'The agent withdrew this request.', 'Nothing was changed.');
    }
    const status = statusOf(row.items);
    await db.parked.put({ ...row, status, outcome: status === 'pending' ? null : outcome });
  });
}
