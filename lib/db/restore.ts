/**
 * Restores a backup. All of it is read and checked first, and one transaction then stores it, so a failure leaves
 * nothing behind. It only ever adds: a board that has changed since stays, and the backup's version becomes a copy.
 */
import { dequal } from 'dequal/lite';
import { PERSON, type DocumentRecord } from '../board/records';
import { messageOf } from '../board/refusal';
import { BackupReader, restorable, type BackupDocument, type BackupImage } from '../formats/backup';
import { blobOf } from '../formats/data-url';
import { checkSize, damaged } from '../formats/faults';
import { LIMITS } from '../limits';
import type { Progress } from './backup';
import { storedRecords, storeRecords } from './bundles';
import { db } from './database';
import type { DocumentRow, FileRow } from './rows';

export interface Restored {
  /** Boards that were missing, or in the trash. */
  boards: string[];
  /** Copies of boards that differ from the backup's version. */
  copies: string[];
  notes: number;
  /** The sites that got notes back. */
  sites: string[];
  /** Of the boards and copies outside the trash, the one last worked on. */
  latest: string | null;
}

const COPY_MARK = ' (from backup)';
/** Of the whole job, by time. */
const READING_SHARE = 0.4;
const RECORDS_PER_WRITE = 2_000;

export async function restoreBackup(file: Blob, progress: Progress = () => {}): Promise<Restored> {
  checkSize('backup', file.size, LIMITS.backupBytes);
  const images: FileRow[] = [];
  const reader = new BackupReader((image) => images.push(fileRowOf(image)));
  const text = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let read = 0;
  for (let piece = await text.read(); !piece.done; piece = await text.read()) {
    reader.push(piece.value);
    progress((READING_SHARE * (read += piece.value.length)) / file.size);
  }
  const documents = reader.finish();
  const copyIds = await Promise.all(documents.map(copyIdOf));

  const total = documents.reduce((sum, { records }) => sum + records.length, 0);
  let written = 0;
  const restoring = new Restoring((count) =>
    progress(READING_SHARE + ((1 - READING_SHARE) * (written += count)) / total),
  );
  await db.transaction('rw', db.documents, db.bundles, db.files, async () => {
    const stored = new Set(await db.files.toCollection().primaryKeys());
    await db.files.bulkPut(images.filter(({ id }) => !stored.has(id)));
    for (const [i, document] of documents.entries()) await restoring.restore(document, copyIds[i]!);
  });
  return restoring.outcome;
}

function fileRowOf(image: BackupImage): FileRow {
  try {
    return { ...image, original: blobOf(image.original), raster: image.raster === null ? null : blobOf(image.raster) };
  } catch (error) {
    throw damaged(`The backup holds a damaged image: ${messageOf(error)}`);
  }
}

const byId = (records: readonly DocumentRecord[]): DocumentRecord[] =>
  records.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** It follows from the content, so restoring the same version again finds the copy and makes no second one. */
async function copyIdOf({ id, records }: BackupDocument): Promise<string> {
  const content = new Blob([id, ...byId(records).map((record) => JSON.stringify(record))]);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await content.arrayBuffer()));
  return [...digest.subarray(0, 6)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Runs inside the one transaction. */
class Restoring {
  readonly outcome: Restored = { boards: [], copies: [], notes: 0, sites: [], latest: null };
  private latestTime = -Infinity;

  constructor(private readonly wrote: (records: number) => void) {}

  async restore(document: BackupDocument, copyId: string): Promise<void> {
    const row = await db.documents.get(document.id);
    if (row && row.kind !== document.kind) throw damaged('The backup is damaged: it mistakes a board for page notes.');
    if (document.kind === 'notes') return this.addMissingNotes(document, row);
    if (!row) return this.addBoard(document, 'boards');
    if (await this.isStored(document)) return this.bringBack(row, document);
    const copy = await db.documents.get(copyId);
    if (copy) return this.bringBack(copy, document);
    const records = document.records.map((record) =>
      record.type === 'header'
        ? { ...record, title: record.title.slice(0, LIMITS.titleLength - COPY_MARK.length) + COPY_MARK }
        : record,
    );
    return this.addBoard({ ...document, id: copyId, records }, 'copies');
  }

  private async isStored({ id, kind, records }: BackupDocument): Promise<boolean> {
    const stored = await storedRecords(id);
    // Through JSON, as the backup went, which knows no negative zero and no undefined.
    const comparable = byId(restorable(kind, stored)).map((record): unknown => JSON.parse(JSON.stringify(record)));
    return dequal(comparable, byId(records));
  }

  private async bringBack(row: DocumentRow, { trashedAt }: BackupDocument): Promise<void> {
    if (row.trashedAt === null || trashedAt !== null) return;
    await db.documents.update(row.id, { trashedAt: null });
    this.count({ ...row, trashedAt }, 'boards');
  }

  private async addBoard(document: BackupDocument, list: 'boards' | 'copies'): Promise<void> {
    await this.write(firstRow(document), document.records);
    this.count(document, list);
  }

  private count({ id, updatedAt, trashedAt }: DocumentRow | BackupDocument, list: 'boards' | 'copies'): void {
    this.outcome[list].push(id);
    if (trashedAt === null && updatedAt > this.latestTime) [this.outcome.latest, this.latestTime] = [id, updatedAt];
  }

  private async addMissingNotes(document: BackupDocument, row: DocumentRow | undefined): Promise<void> {
    const stored = new Set((await storedRecords(document.id)).map((record) => record?.id));
    const missing = document.records.filter(({ id }) => !stored.has(id));
    if (missing.length === 0) return;
    // A revision with no history makes every replica read the document afresh.
    await this.write(row ? { ...row, revision: row.revision + 1 } : firstRow(document), missing);
    this.outcome.notes += missing.length;
    this.outcome.sites.push(document.id);
  }

  private async write(row: DocumentRow, unsorted: readonly DocumentRecord[]): Promise<void> {
    await db.documents.put(row);
    // By id, so that each write fills bundles of its own.
    const records = byId(unsorted);
    for (let at = 0; at < records.length; at += RECORDS_PER_WRITE) {
      const some = records.slice(at, at + RECORDS_PER_WRITE);
      await storeRecords(row.id, some);
      this.wrote(some.length);
    }
  }
}

/** It counts as made by the person, so no site can reach it without a share. */
function firstRow({ id, kind, createdAt, updatedAt, trashedAt }: BackupDocument): DocumentRow {
  // The time in the trash starts again, or an old backup's trash would be emptied as soon as it is back.
  const trashed = trashedAt === null ? null : Date.now();
  return {
    id,
    kind,
    revision: 1,
    createdAt,
    updatedAt,
    trashedAt: trashed,
    createdBy: PERSON.id,
    undoable: {},
    redoable: [],
  };
}
