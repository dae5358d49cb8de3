/** Writes documents and their images to a backup. Keys, tokens, shares and history are in tables that it never opens. */
import { HEADER_ID } from '../board/ids';
import { newHeader, type DocumentRecord, type Element } from '../board/records';
import type { Scene } from '../board/scene';
import { BackupWriter, restorable, type BackupDocument, type BackupImage } from '../formats/backup';
import { dataUrlOf } from '../platform/download';
import { filesOf } from '../render/picture';
import { storedRecords } from './bundles';
import { db } from './database';
import type { DocumentRow, FileRow } from './rows';

/** Told the share of a long job that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export interface Backup {
  file: Blob;
  boards: number;
  notes: number;
  /** Records and images that are damaged or missing. They are left out, so that the rest can be restored. */
  unreadable: number;
}

/** Waiting for the database costs a small board as much as writing it out. */
const DOCUMENTS_PER_READ = 8;

/** Also gives the rows as they were backed up. */
export async function backUpEverything(progress: Progress = () => {}): Promise<Backup & { rows: DocumentRow[] }> {
  const ids = await db.documents.toCollection().primaryKeys();
  const rows: DocumentRow[] = [];
  async function* documents(): AsyncGenerator<BackupDocument> {
    for (let at = 0; at < ids.length; at += DOCUMENTS_PER_READ) {
      const read = await db.transaction('r', db.documents, db.bundles, () =>
        Promise.all(
          ids.slice(at, at + DOCUMENTS_PER_READ).map((id) => Promise.all([db.documents.get(id), storedRecords(id)])),
        ),
      );
      for (const [row, records] of read) {
        if (!row) continue;
        rows.push(row);
        yield { ...row, records };
        progress(rows.length / ids.length / 2);
      }
    }
  }
  return { ...(await writeBackup(documents(), [], (share) => progress((1 + share) / 2))), rows };
}

/** One board as it is in memory. It works while the database does not, but for images that cannot be read. */
export async function backUpBoard(scene: Scene, unsaved: readonly FileRow[] = []): Promise<Backup> {
  const now = Date.now();
  const createdAt = (await db.documents.get(scene.document).catch(() => null))?.createdAt ?? now;
  const records = scene.records();
  return writeBackup(
    [{ id: scene.document, kind: 'board', createdAt, updatedAt: now, trashedAt: null, records }],
    unsaved,
  );
}

const PIECE_LENGTH = 4 * 2 ** 20;

/** Text in blobs, which the browser may keep on disk. Each one costs a millisecond, so they are made large. */
class GrowingFile {
  private readonly pieces: Blob[] = [];
  private text = '';

  add(text: string): void {
    this.text += text;
    if (this.text.length < PIECE_LENGTH) return;
    this.pieces.push(new Blob([this.text]));
    this.text = '';
  }

  endWith(text: string): Blob {
    return new Blob([...this.pieces, this.text, text], { type: 'application/json' });
  }
}

async function writeBackup(
  documents: AsyncIterable<BackupDocument> | Iterable<BackupDocument>,
  unsaved: readonly FileRow[],
  imageProgress: Progress = () => {},
): Promise<Backup> {
  const writer = new BackupWriter();
  const file = new GrowingFile();
  file.add(writer.start(Date.now()));
  const images = new Set<string>();
  const counts = { boards: 0, notes: 0, unreadable: 0 };
  for await (const document of documents) {
    const records = restorable(document.kind, document.records);
    counts.unreadable += document.records.length - records.length;
    if (document.kind === 'notes') counts.notes += records.length;
    else {
      counts.boards++;
      if (!records.some(({ id }) => id === HEADER_ID)) records.push(newHeader({ title: 'Recovered board' }));
    }
    for (const image of filesOf(records.filter(isElement))) images.add(image);
    for (const line of writer.document({ ...document, records })) file.add(line);
  }
  for (const [i, id] of [...images].entries()) {
    const image = await imageEntry(id, unsaved).catch(() => null);
    if (image) file.add(writer.image(image));
    else counts.unreadable++;
    imageProgress((i + 1) / images.size);
  }
  return { ...counts, file: file.endWith(writer.end()) };
}

const isElement = (record: DocumentRecord): record is Element => record.type === 'element';

async function imageEntry(id: string, unsaved: readonly FileRow[]): Promise<BackupImage | null> {
  const row = unsaved.find((each) => each.id === id) ?? (await db.files.get(id));
  return row
    ? { ...row, original: await dataUrlOf(row.original), raster: row.raster && (await dataUrlOf(row.raster)) }
    : null;
}
