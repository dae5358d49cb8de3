import { Dexie, type Collection, type DBCore, type PromiseExtended, type Table } from 'dexie';
import type { BundleRow, CallerRow, ChangeRow, DocumentRow, FileRow, ParkedRow, StepRow, ValueRow } from './rows';

export type RevisionKey = [document: string, revision: number];

/** A table that stays empty. Every write locks it, and no read does. */
const WRITE_LOCK = 'writeLock';

/**
 * Makes write transactions take turns, whatever their tables. If Chromium dies with two of them open, its recovery
 * finds that both hold the database's lock, takes that for corruption, and deletes the whole database.
 */
const oneWriteAtATime = (core: DBCore): Partial<DBCore> => ({
  transaction: (tables, mode, options) =>
    core.transaction(mode === 'readwrite' ? [...tables, WRITE_LOCK] : tables, mode, options),
});

class Database extends Dexie {
  declare documents: Table<DocumentRow, string>;
  declare bundles: Table<BundleRow, string>;
  declare steps: Table<StepRow, RevisionKey>;
  declare changes: Table<ChangeRow, RevisionKey>;
  declare parked: Table<ParkedRow, string>;
  declare callers: Table<CallerRow, string>;
  declare files: Table<FileRow, string>;
  declare values: Table<ValueRow, string>;

  constructor() {
    // Strict: a write is on disk before anyone is told that it is saved.
    super('sideboard', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      documents: 'id, kind',
      bundles: ', *clips',
      steps: '[document+revision], &id, [document+standing+revision], [document+actor.id+standing+revision]',
      changes: '[document+revision]',
      parked: 'id, &call, status, document',
      callers: 'id',
      files: 'id',
      values: 'key',
      [WRITE_LOCK]: '',
    });
    this.use({ stack: 'dbcore', create: oneWriteAtATime });
  }

  /** Dexie would answer every later request with the error of one failed opening, long after a full disk has room. */
  override open(): PromiseExtended<Dexie> {
    const opening = super.open();
    // In a later task, so that the requests which wait now get the error and do not try again without end.
    opening.catch(() => setTimeout(() => this.hasFailed() && this.close({ disableAutoOpen: false })));
    return opening;
  }
}

/** Only the extension's own origin opens this. In a content script it would be the site's database. */
export const db = new Database();

/** The rows of a document's history after a revision, oldest first. */
export const since = <Row>(
  table: Table<Row, RevisionKey>,
  document: string,
  revision = 0,
): Collection<Row, RevisionKey> =>
  table.where('[document+revision]').between([document, revision], [document, Infinity], false);
