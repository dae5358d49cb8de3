/** What the person does with whole boards. */
import { HEADER_ID } from '../board/ids';
import { Draft } from '../board/draft';
import { shorten } from '../board/naming';
import { LIMITS } from '../limits';
import { renderPng } from '../platform/png';
import { planPicture } from '../render/picture';
import { commitAsPerson, draftBoard } from './boards';
import { deleteRecords } from './bundles';
import { db, since } from './database';
import { withdrawParked } from './parked';
import { openDocument } from './replica';
import type { DocumentRow } from './rows';
import { storedValue, type StoredValue } from './values';

const THUMBNAIL = { width: 320, height: 200 };

const storedThumbnail = (id: string): StoredValue<{ revision: number; png: Blob | null } | null> =>
  storedValue(`thumbnail ${id}`, null);

/** Null for an empty board. It is drawn again only after the board has changed. */
export async function thumbnailOf({ id, revision }: DocumentRow): Promise<Blob | null> {
  const stored = await storedThumbnail(id).get();
  if (stored?.revision === revision) return stored.png;
  const { board } = await openDocument(id);
  const area = planPicture(board)?.area;
  const png = area
    ? await renderPng(
        planPicture(board, { scale: Math.min(1, THUMBNAIL.width / area.width, THUMBNAIL.height / area.height) })!,
      )
    : null;
  await storedThumbnail(id).set({ revision, png });
  return png;
}

export async function renameBoard(id: string, title: string): Promise<void> {
  const draft = new Draft((await openDocument(id)).board);
  draft.update(HEADER_ID, { title });
  await commitAsPerson(draft, 'Rename the board');
}

export async function duplicateBoard(id: string): Promise<void> {
  const { board } = await openDocument(id);
  const draft = await draftBoard({
    ...board.header,
    title: `${shorten(board.header.title, LIMITS.titleLength / 2 - 5)} copy`,
  });
  for (const record of board.records()) if (record.id !== HEADER_ID) draft.add(record);
  await commitAsPerson(draft, 'Duplicate a board');
}

export async function setTrashed(id: string, trashed: boolean): Promise<void> {
  await db.transaction('rw', db.documents, db.parked, async () => {
    await db.documents.update(id, { trashedAt: trashed ? Date.now() : null });
    if (trashed) await withdrawParked(({ document }) => document === id);
  });
}

export async function deleteForGood(id: string): Promise<void> {
  await db.transaction('rw', db.tables, async () => {
    await Promise.all([
      db.documents.delete(id),
      deleteRecords(id),
      since(db.steps, id).delete(),
      since(db.changes, id).delete(),
      db.parked.where({ document: id }).delete(),
      // Values that belong to a board, such as its thumbnail and its conversation, end with its id.
      db.values.filter(({ key }) => key.endsWith(id)).delete(),
    ]);
  });
}
