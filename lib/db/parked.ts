import { refuse } from '../board/refusal';
import { db } from './database';
import type { ParkedRow } from './rows';

/** Everything that waits for the person, oldest first. */
export const pendingParked = (): Promise<ParkedRow[]> => db.parked.where({ status: 'pending' }).sortBy('createdAt');

/** Gives how many were withdrawn. */
export function withdrawParked(which: (row: ParkedRow) => boolean): Promise<number> {
  const outcome = refuse(
    'CANCELLED',
    'The request was withdrawn before the person answered.',
    'Ask again if it is still wanted.',
  );
  return db.parked.where({ status: 'pending' }).filter(which).modify({ status: 'withdrawn', outcome });
}
