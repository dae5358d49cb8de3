import { db } from '../db/database';
import type { Share } from '../db/rows';

/** The shares through which a site can read this board. */
export async function sharesOf(board: string): Promise<Share[]> {
  const [callers, row] = await Promise.all([db.callers.toArray(), db.documents.get(board)]);
  return callers.flatMap(({ share, actor }) =>
    share && (share.board === board || row?.createdBy === actor.id) ? share : [],
  );
}

/** The other sites that could read whatever the assistant draws from a page at this origin. */
export async function onlookersOf(board: string, origin: string | null): Promise<string[]> {
  return [...new Set((await sharesOf(board)).map((share) => share.origin))].filter((each) => each !== origin);
}
