/**
 * Deletes images that nothing names any more. The clipboard names them too, and cannot be asked, so an image is only
 * noted when it is first found unused, and goes if it is still unused some days later.
 */
import { dequal } from 'dequal/lite';
import type { Table } from 'dexie';
import { LIMITS } from '../limits';
import { db } from './database';
import { daysAgo } from './prune-history';
import { storedValue } from './values';

/** Each batch is a transaction of its own, so that a commit never waits long. */
const ROWS_PER_READ = 100;

const unusedSince = storedValue<Record<string, number>>('unused-images', {});

/** Bundles hold their records as JSON text. */
const FILE_IN_JSON = /"file\\*":\\*"([\w-]+)/g;

/** It goes by field name at any depth and parses nothing, so that a row which cannot be read keeps its image too. */
function strikeOff(unused: Set<string>, value: unknown): void {
  if (typeof value === 'string') for (const [, id] of value.matchAll(FILE_IN_JSON)) unused.delete(id!);
  if (typeof value !== 'object' || value === null) return;
  if ('file' in value) unused.delete(value.file as string);
  for (const inner of Object.values(value)) strikeOff(unused, inner);
}

async function strikeOffTable(unused: Set<string>, table: Table): Promise<void> {
  const keys = unused.size ? await table.toCollection().primaryKeys() : [];
  for (let at = 0; at < keys.length && unused.size; at += ROWS_PER_READ)
    strikeOff(unused, await table.bulkGet(keys.slice(at, at + ROWS_PER_READ)));
}

/** Differs once anything has been written that could name an image. */
async function writeMarks(): Promise<unknown> {
  const [rows, parked] = await Promise.all([db.documents.toArray(), db.parked.toCollection().primaryKeys()]);
  return [rows.map(({ id, revision }) => [id, revision]), parked];
}

export async function pruneImages(): Promise<void> {
  const before = await writeMarks();
  const unused = new Set(await db.files.toCollection().primaryKeys());
  for (const table of [db.bundles, db.changes, db.parked]) await strikeOffTable(unused, table);

  await db.transaction('rw', [db.documents, db.parked, db.files, db.values], async () => {
    const [noted, cutoff] = [await unusedSince.get(), daysAgo(LIMITS.kept.unusedImageDays)];
    const due = [...unused].filter((id) => (noted[id] ?? Infinity) < cutoff);
    // A write during the search may have been missed by it. The next run deletes instead.
    const rows = due.length && dequal(before, await writeMarks()) ? await db.files.bulkGet(due) : [];
    // An image that was added again since has a new date.
    const expired = rows.flatMap((row) => (row && row.createdAt < cutoff ? row.id : []));
    for (const id of expired) unused.delete(id);
    await db.files.bulkDelete(expired);
    await unusedSince.set(Object.fromEntries([...unused].map((id) => [id, noted[id] ?? Date.now()])));
  });
}
