import type { Draft } from '../board/draft';
import { Refused } from '../board/refusal';
import { revert } from '../board/revert';
import { editsOf } from './changes';
import { db, since } from './database';
import type { Replica } from './replica';

/** The edit that puts a document back as it was at a revision. So every step that is kept serves as a snapshot. */
export async function draftOfEarlierState(replica: Replica, revision: number): Promise<Draft> {
  const rows = await db.transaction('r', db.documents, db.steps, db.changes, db.bundles, async () => {
    await replica.catchUp();
    return since(db.changes, replica.id, revision).toArray();
  });
  if (rows.length && rows.at(-1)!.revision - revision !== rows.length) {
    throw new Refused('NOT_AVAILABLE', 'Some of the steps since then are no longer kept.', 'Choose a later step.');
  }
  return revert(replica.board, rows.map(editsOf)).draft;
}
