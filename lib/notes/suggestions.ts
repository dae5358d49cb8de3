import { isLiveBoard } from '../db/boards';
import { documentsOfClips, storedHeaders } from '../db/bundles';
import { db } from '../db/database';

export interface Suggestion {
  id: string;
  title: string;
  clips: number;
}

/** The boards that hold clips from a site, the one with the most first. It reads an index, and no board. */
export async function boardsWithClipsFrom(origin: string): Promise<Suggestion[]> {
  const counts = new Map<string, number>();
  for (const id of await documentsOfClips(`${origin}/`)) counts.set(id, (counts.get(id) ?? 0) + 1);
  const rows = (await db.documents.bulkGet([...counts.keys()])).filter(isLiveBoard);
  const headers = await storedHeaders(rows.map(({ id }) => id));
  return rows
    .map(({ id }, i) => ({ id, title: headers[i]!.title, clips: counts.get(id)! }))
    .sort((a, b) => b.clips - a.clips);
}
