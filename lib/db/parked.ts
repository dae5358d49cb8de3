import type { Item } from '../board/items';
import { refuse, Refused } from '../board/refusal';
import { LIMITS } from '../limits';
import { db } from './database';
import type { ParkedRow } from './rows';
import { storedValue } from './values';

/** Everything that waits for the person, oldest first. */
export const pendingParked = (): Promise<ParkedRow[]> => db.parked.where({ status: 'pending' }).sortBy('createdAt');

/** Must run in a transaction over `parked`. A board has one proposal at a time; confirms and drafted rules queue. */
export async function addParked(row: ParkedRow): Promise<void> {
  const pending = await pendingParked();
  const nextStep = 'Wait for the person (get_pending_proposal), or withdraw_proposal if it is yours.';
  const open = pending.find(({ kind, document }) => kind === 'proposal' && document === row.document);
  if (row.kind === 'proposal' && open?.reopened) await withdrawParked(({ id }) => id === open.id);
  else if (row.kind === 'proposal' && open) {
    throw new Refused('PROPOSAL_PENDING', 'This board already has a proposal waiting.', nextStep, {
      proposal_id: open.id,
    });
  }
  const limit = LIMITS.parkedPerCaller;
  if (pending.filter(({ caller }) => caller === row.caller).length >= limit) {
    throw new Refused('RATE_LIMITED', `${limit} of your requests are waiting already.`, nextStep, { limit });
  }
  // Two rows of one millisecond would have no order.
  row.createdAt = Math.max(row.createdAt, (pending.at(-1)?.createdAt ?? 0) + 1);
  await Promise.all([db.parked.add(row), forgetOldest(row.document)]);
}

export function statusOf(items: readonly Item[]): ParkedRow['status'] {
  if (items.some(({ status }) => status === 'pending')) return 'pending';
  const accepted = items.filter(({ status }) => status === 'accepted').length;
  return accepted === items.length ? 'accepted' : accepted ? 'partly_accepted' : 'rejected';
}

/** In batches, since it reads every row of the board. */
async function forgetOldest(document: string): Promise<void> {
  const { answered } = LIMITS.kept;
  if ((await db.parked.where({ document }).count()) < 2 * answered) return;
  const settled = (await db.parked.where({ document }).sortBy('createdAt')).filter(
    ({ status }) => status !== 'pending',
  );
  await db.parked.bulkDelete(settled.slice(0, -answered).map(({ id }) => id));
}

/** Items that the person has just rejected, and has yet to turn into a rule or let go. */
export interface Rejection {
  proposal: string;
  items: string[];
}
export const openRejection = storedValue<Rejection | null>('open-rejection', null);

/** What the panel and the confirm window show: all that is pending, after a proposal whose rejection is still open. */
export async function awaitingPerson(): Promise<ParkedRow[]> {
  const [pending, rejection] = await Promise.all([pendingParked(), openRejection.get()]);
  const rejected = rejection && (await db.parked.get(rejection.proposal));
  return rejected && rejected.status !== 'pending' ? [rejected, ...pending] : pending;
}

/** Gives how many were withdrawn. */
export function withdrawParked(which: (row: ParkedRow) => boolean): Promise<number> {
  const outcome = refuse(
    'CANCELLED',
    'The request was withdrawn before the person answered.',
    'Ask again if it is still wanted.',
  );
  return db.parked.where({ status: 'pending' }).filter(which).modify({ status: 'withdrawn', outcome });
}
