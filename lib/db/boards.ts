import type { Change } from '../board/change';
import { Draft } from '../board/draft';
import { newId } from '../board/ids';
import { newHeader, PERSON, type Header } from '../board/records';
import { commit } from './commit';
import { storedHeaders } from './bundles';
import { db } from './database';
import { openDocument } from './replica';
import type { DocumentRow, FileRow } from './rows';
import { panelView } from './values';

export interface BoardListing {
  row: DocumentRow;
  header: Header;
}

/** As last listed. Reading a header costs far more than reading a row, and each page of a list asks for all. */
let listed = new Map<string, BoardListing>();

/** Every board, those in the trash too, the latest changed first. */
export async function listBoards(): Promise<BoardListing[]> {
  const rows = await db.documents.where({ kind: 'board' }).toArray();
  const known = listed;
  const isKnown = ({ id, revision, createdAt, updatedAt }: DocumentRow): boolean => {
    const then = known.get(id)?.row;
    return then?.revision === revision && then.createdAt === createdAt && then.updatedAt === updatedAt;
  };
  const unknown = rows.filter((row) => !isKnown(row)).map(({ id }) => id);
  const read = new Map((await storedHeaders(unknown)).map((header, i) => [unknown[i], header]));
  listed = new Map(rows.map((row) => [row.id, { row, header: read.get(row.id) ?? known.get(row.id)!.header }]));
  return [...listed.values()].sort((a, b) => b.row.updatedAt - a.row.updatedAt);
}

export const isLiveBoard = (row: DocumentRow | null | undefined): row is DocumentRow =>
  row?.kind === 'board' && row.trashedAt === null;

/** A draft of a board that does not exist yet. Committing it creates the board. */
export async function draftBoard(header: Partial<Header> = {}): Promise<Draft> {
  const draft = new Draft((await openDocument(newId())).board);
  draft.add(newHeader(header));
  return draft;
}

export function personsChange(draft: Draft, label: string): Change {
  return {
    id: newId(),
    document: draft.document,
    actor: PERSON,
    label,
    turn: null,
    reversal: null,
    edits: draft.edits(),
  };
}

/** Commits the person's draft of any document. For the board on screen, use the board store, which shows it at once. */
export async function commitAsPerson(draft: Draft, label: string, files?: readonly FileRow[]): Promise<void> {
  await commit(await openDocument(draft.document), personsChange(draft, label), { files });
}

export async function createBoard(header: Partial<Header> = {}): Promise<string> {
  const draft = await draftBoard(header);
  await commitAsPerson(draft, 'Create board');
  return draft.document;
}

/** The board in the panel, else the latest one, else a new one. */
export async function defaultBoard(): Promise<string> {
  const { board } = await panelView.get();
  if (board && isLiveBoard(await db.documents.get(board))) return board;
  // Under a lock, so that two views opening at once do not each make a first board.
  return navigator.locks.request('sideboard-first-board', async () => {
    return (await listBoards()).find(({ row }) => isLiveBoard(row))?.row.id ?? createBoard();
  });
}
