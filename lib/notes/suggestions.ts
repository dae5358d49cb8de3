import { HEADER_ID } from '../board/ids';
import type { Header } from '../board/records';
import { isLiveBoard } from '../db/boards';
import { db, recordKey } from '../db/database';

export interface Suggestion {
  id: string;
  title: string;
  clips: number;
}

/** The boards that hold clips from a site, the one with the most first. It reads an index, and no board. */
export async function boardsWithClipsFrom(origin: string): Promise<Suggestion[]> {
  const counts = new Map<string, number>();
  for (const key of await db.records.where('source.url').startsWith(`${origin}/`).primaryKeys()) {
    const id = key.slice(0, key.indexOf(' '));
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const rows = (await db.documents.bulkGet([...counts.keys()])).filter(isLiveBoard);
  const headers = await db.records.bulkGet(rows.map(({ id }) => recordKey(id, HEADER_ID)));
  return rows
    .map(({ id }, i) => ({ id, title: (headers[i] as Header | undefined)?.title ?? '', clips: counts.get(id)! }))
    .sort((a, b) => b.clips - a.clips);
}
