import { refuse } from '../board/refusal';
import { db } from './database';
import type { ParkedRow } from './rows';
import { storedValue } from './values';

/** Everything that waits for the person, oldest first. */
export const pendingParked = (): Promise<ParkedRow[]> => db.parked.where({ status: 'pending' }).sortBy('createdAt');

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
