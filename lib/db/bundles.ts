/**
 * Records are stored in small bundles, since IndexedDB charges for each row far more than for its bytes. A bundle holds
 * the records whose ids differ only in their last character, so finding one needs no look-up and no shared state.
 */
import type { Collection } from 'dexie';
import { HEADER_ID } from '../board/ids';
import { newHeader, type DocumentRecord, type Header } from '../board/records';
import { db } from './database';
import type { BundleRow } from './rows';

/** Documents are named by an id or an origin, and neither holds a space. */
const keyOf = (document: string, id: string): string => `${document} ${id.slice(0, -1)}`;

const bundlesOf = (document: string): Collection<BundleRow, string> =>
  db.bundles.where(':id').between(`${document} `, `${document}!`);

/** A row that is no bundle counts as one unreadable record, so that it is reported and never overwritten. */
function contentsOf(row: BundleRow | undefined): DocumentRecord[] {
  if (row === undefined) return [];
  try {
    const records: unknown = JSON.parse(row.records);
    if (Array.isArray(records)) return records;
  } catch {
    // Kept whole, below.
  }
  return [row as unknown as DocumentRecord];
}

/** As stored, so not yet known to be sound. */
export async function storedRecords(document: string): Promise<DocumentRecord[]> {
  const records: DocumentRecord[] = [];
  for (const row of await bundlesOf(document).toArray()) records.push(...contentsOf(row));
  return records;
}

export async function storedHeaders(boards: readonly string[]): Promise<Header[]> {
  const rows = await db.bundles.bulkGet(boards.map((board) => keyOf(board, HEADER_ID)));
  return rows.map((row) => newHeader(contentsOf(row).find((record) => record?.type === 'header')));
}

/** The document of each clip whose address starts with this. It reads an index, and no board. */
export async function documentsOfClips(prefix: string): Promise<string[]> {
  return (await db.bundles.where('clips').startsWith(prefix).primaryKeys()).map((key) =>
    key.slice(0, key.indexOf(' ')),
  );
}

function bundleOf(records: DocumentRecord[]): BundleRow {
  const clips = records.flatMap((record) =>
    record?.type === 'element' && record.kind === 'clip' && record.source ? `${record.source.url} ${record.id}` : [],
  );
  return { records: JSON.stringify(records), clips };
}

/** Must run in a transaction over `bundles`. */
export async function storeRecords(
  document: string,
  changed: readonly DocumentRecord[],
  removed: readonly DocumentRecord[] = [],
): Promise<void> {
  const touched = new Set([...changed, ...removed].map(({ id }) => id));
  const keys = [...new Set([...touched].map((id) => keyOf(document, id)))];
  const rows = await db.bundles.bulkGet(keys);
  const contents = new Map(
    keys.map((key, i) => [key, contentsOf(rows[i]).filter((record) => !touched.has(record?.id))]),
  );
  for (const record of changed) contents.get(keyOf(document, record.id))!.push(record);
  const filled = keys.filter((key) => contents.get(key)!.length > 0);
  await Promise.all([
    db.bundles.bulkPut(
      filled.map((key) => bundleOf(contents.get(key)!)),
      filled,
    ),
    filled.length < keys.length && db.bundles.bulkDelete(keys.filter((key) => contents.get(key)!.length === 0)),
  ]);
}

export const deleteRecords = (document: string): Promise<number> => bundlesOf(document).delete();
