import { Board } from '../board/board';
import { loadTypesetter } from '../platform/fonts';
import { storedRecords } from './bundles';
import { editsOf } from './changes';
import { db, since } from './database';
import { listen, type Committed } from './events';
import { readRecords } from './read-records';
import type { Edits } from '../board/change';
import type { DocumentRow, StepRow } from './rows';

export interface ReplicaObserver {
  /** Called just before the board takes edits; the function that it returns is called just after. */
  advancing(edits: Edits, step: StepRow | null): () => void;
  /** The board was read again as a whole. */
  reloaded(): void;
}

/** A view takes a burst of steps in batches this far apart. To paint each one would slow whoever writes them. */
const BATCH_MS = 60;

/** One document in memory: a cache that is checked by revision and caught up from history. */
export class Replica {
  /** Null until the document's first commit. */
  row: DocumentRow | null = null;
  /** Stored rows that are not sound records. They stay in the database, untouched. */
  unreadable = 0;
  readonly observers = new Set<ReplicaObserver>();
  private syncing = Promise.resolve();
  private readonly heard: Committed[] = [];
  private batching = false;

  constructor(public board: Board) {}

  get id(): string {
    return this.board.document;
  }

  /**
   * One at a time, since news of a step comes by several ways and each would read it again. Nothing is read once the
   * `wanted` revision is here.
   */
  async sync(wanted = Infinity): Promise<this> {
    const read = async (): Promise<void> => {
      this.acceptHeard();
      if (this.board.revision >= wanted) return;
      await db.transaction('r', db.documents, db.steps, db.changes, db.bundles, () => this.catchUp());
    };
    await (this.syncing = this.syncing.then(read, read));
    return this;
  }

  /** Must run in a transaction over documents, steps, changes and bundles. */
  async catchUp(): Promise<void> {
    const row = (await db.documents.get(this.id)) ?? null;
    const { revision } = this.board;
    if (row && row.revision < revision && row.createdAt === this.row?.createdAt) return;
    const sameDocument = row?.createdAt === this.row?.createdAt;
    if (row && sameDocument && row.revision > revision) {
      const [steps, changes] = await Promise.all([
        since(db.steps, this.id, revision).toArray(),
        since(db.changes, this.id, revision).toArray(),
      ]);
      const stepAt = new Map(steps.map((step) => [step.revision, step]));
      for (const change of changes) {
        if (change.revision === this.board.revision + 1)
          this.advance(editsOf(change), stepAt.get(change.revision) ?? null);
      }
    }
    // History may be pruned, or the document replaced.
    if (!sameDocument || (row && this.board.revision < row.revision)) await this.reload(row);
    else if (!row || row.revision === this.board.revision) this.row = row;
  }

  accept({ row, step, edits }: Committed): void {
    if (edits && row.revision === this.board.revision + 1) {
      this.row = row;
      this.advance(edits, step);
    } else if (row.revision > this.board.revision) void this.sync(row.revision);
  }

  /** The first step of a burst shows at once. */
  hear(news: Committed): void {
    this.heard.push(news);
    if (!this.batching) this.takeBatch();
  }

  private takeBatch(): void {
    this.batching = this.heard.length > 0 && this.observers.size > 0;
    if (this.batching) setTimeout(() => this.takeBatch(), BATCH_MS);
    this.acceptHeard();
  }

  /** Without waiting for the next batch. */
  acceptHeard(): void {
    for (const news of this.heard.splice(0)) this.accept(news);
  }

  private advance(edits: Edits, step: StepRow | null): void {
    const afterwards = [...this.observers].map((observer) => observer.advancing(edits, step));
    this.board.advance(edits);
    for (const done of afterwards) done();
  }

  private async reload(row: DocumentRow | null): Promise<void> {
    const { records, unreadable } = readRecords(row ? await storedRecords(this.id) : [], row?.kind);
    this.board = new Board(this.id, this.board.typesetter, records, row?.revision ?? 0);
    this.row = row;
    this.unreadable = unreadable;
    for (const observer of this.observers) observer.reloaded();
  }
}

const IDLE_REPLICAS = 4;
const replicas = new Map<string, Replica>();
let listening = false;

/** The current state of a document. One that is not stored comes back empty, at revision 0, ready for a first commit. */
export async function openDocument(id: string): Promise<Replica> {
  if (!listening) listen((event) => event.type === 'commit' && replicas.get(event.row.id)?.hear(event));
  listening = true;
  const [typesetter] = await Promise.all([loadTypesetter(), db.isOpen() || db.open()]);
  const replica = replicas.get(id) ?? new Replica(new Board(id, typesetter));
  replicas.delete(id);
  const idle = [...replicas.values()].filter(({ observers }) => observers.size === 0);
  for (const old of idle.slice(0, -IDLE_REPLICAS)) replicas.delete(old.id);
  replicas.set(id, replica);
  return replica.sync();
}

/** The document if it is in memory, without asking the database whether it is current. */
export const peekDocument = (id: string): Replica | undefined => replicas.get(id);
