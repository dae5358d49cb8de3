/** Reading across documents, which a list of all notes and the search both need. */
import type { DocumentRecord } from '../board/records';
import { storedRecords } from '../db/bundles';
import { db } from '../db/database';
import { readRecords } from '../db/read-records';
import { peekDocument } from '../db/replica';
import type { DocumentRow } from '../db/rows';
import type { Note } from './schema';

const DOCUMENTS_AT_ONCE = 20;

const versionOf = ({ createdAt, revision }: DocumentRow): string => `${createdAt}/${revision}`;

async function recordsIn(row: DocumentRow): Promise<DocumentRecord[]> {
  const open = peekDocument(row.id);
  if (open?.row && versionOf(open.row) === versionOf(row)) return open.board.records();
  return readRecords(await storedRecords(row.id), row.kind).records;
}

/** Keeps a digest of each document, and reads a document again only when its revision has moved. */
export class Library<Digest> {
  private readonly digests = new Map<string, { version: string; digest: Digest }>();

  constructor(private readonly digestOf: (records: DocumentRecord[], row: DocumentRow) => Digest) {}

  /** The digests of these documents, in order. `onSome` gets those at hand while the rest are being read. */
  async read(rows: readonly DocumentRow[], onSome?: (digests: Digest[]) => void): Promise<Digest[]> {
    const atHand = (): Digest[] =>
      rows.flatMap(({ id }) => (this.digests.has(id) ? [this.digests.get(id)!.digest] : []));
    const due = rows.filter((row) => this.digests.get(row.id)?.version !== versionOf(row));
    for (let first = 0; first < due.length; first += DOCUMENTS_AT_ONCE) {
      if (first > 0) onSome?.(atHand());
      await Promise.all(
        due.slice(first, first + DOCUMENTS_AT_ONCE).map(async (row) => {
          const digest = this.digestOf(await recordsIn(row), row);
          this.digests.set(row.id, { version: versionOf(row), digest });
        }),
      );
    }
    return atHand();
  }
}

const notes = new Library((records) => records.filter((record) => record.type === 'note'));

export const notesIn = async (rows: readonly DocumentRow[]): Promise<Note[]> => (await notes.read(rows)).flat();

/** The rows of one site's notes, or of every site's. */
export const siteRows = (site?: string): Promise<DocumentRow[]> =>
  db.documents.where(site ? { id: site } : { kind: 'notes' }).toArray();

export const notesOn = async (site?: string): Promise<Note[]> => notesIn(await siteRows(site));
