/** The only writer of documents, for panel and worker alike. */
import { isEmpty, touchedIds, type Change, type Edits } from '../board/change';
import { Draft } from '../board/draft';
import { Refused, type Details } from '../board/refusal';
import { LIMITS } from '../limits';
import { storeRecords } from './bundles';
import { db } from './database';
import { announce, type Committed } from './events';
import type { Replica } from './replica';
import type { DocumentRow, FileRow, StepRow } from './rows';

export interface CommitOptions {
  /** The revision at which the Change was guarded. If the document has moved on, nothing is written. */
  guardedAt?: number;
  /** Stored with the step and given back if the same id is sent again. */
  result?: Details;
  /** Images that the Change refers to. */
  files?: readonly FileRow[];
  /** Runs once the document is locked. Throwing cancels the commit. */
  precondition?: () => void;
  /** Further writes to `parked`, which succeed or fail with the Change. Throwing cancels the commit. */
  alongside?: (revision: number) => Promise<unknown>;
}

export type CommitOutcome =
  | { status: 'committed' | 'repeated' | 'unchanged'; document: string; revision: number; result: Details }
  | { status: 'outdated' };

const REDO_DEPTH = 200;
const ANNOUNCED_RECORDS = 500;

export function commit(replica: Replica, change: Change, options: CommitOptions = {}): Promise<CommitOutcome> {
  return navigator.locks.request(`sideboard-document-${replica.id}`, async () => {
    const tables = [db.documents, db.bundles, db.steps, db.changes];
    const extra = [...(options.alongside ? [db.parked] : []), ...(options.files?.length ? [db.files] : [])];
    const written = await db.transaction('rw', [...tables, ...extra], () => write(replica, change, options));
    if ('status' in written) return written;
    replica.accept(written);
    const isSmall = touchedIds(change.edits).length <= ANNOUNCED_RECORDS;
    announce({ type: 'commit', ...written, edits: isSmall ? written.edits : null });
    return { status: 'committed', document: replica.id, revision: written.row.revision, result: options.result ?? {} };
  });
}

/** The outcome of the Change with this id, if it has been committed. */
export async function earlierOutcome(id: string): Promise<Extract<CommitOutcome, { revision: number }> | null> {
  const step = await db.steps.get({ id });
  if (!step) return null;
  const { document, revision } = step;
  return { status: 'repeated', document, revision, result: (await db.changes.get([document, revision]))?.result ?? {} };
}

async function write(replica: Replica, change: Change, options: CommitOptions): Promise<Committed | CommitOutcome> {
  const [earlier] = await Promise.all([earlierOutcome(change.id), replica.catchUp()]);
  if (earlier) return earlier;
  options.precondition?.();
  const { board, id: document } = replica;
  const { guardedAt = board.revision, result = {} } = options;
  if (guardedAt !== board.revision) return { status: 'outdated' };

  const merged = Draft.of(board, change.edits);
  const edits = merged.edits();
  // An undo that finds nothing left to take back is still recorded, so that the next undo moves on.
  if (isEmpty(edits) && !change.reversal) {
    await options.alongside?.(board.revision);
    return { status: 'unchanged', document, revision: board.revision, result };
  }
  checkLimits(replica, merged, edits);

  const { id, actor, label, turn, reversal } = change;
  const revision = board.revision + 1;
  // Creating a board is not a step to undo, and neither is an undo: that is what redo is for.
  const creates = edits.added.some((record) => record.type === 'header');
  const standing = creates || reversal?.role === 'undo' ? null : actor.kind;
  const step: StepRow = { document, revision, id, actor, label, turn, reversal, standing, time: Date.now() };
  const reverted = reversal ? await db.steps.bulkGet(reversal.revisions.map((each) => [document, each])) : [];
  const fallen = reverted.filter((each): each is StepRow => !!each?.standing);
  const row = nextRow(replica.row ?? firstRow(step, creates), step, fallen);
  const changed = [...edits.added, ...edits.updated.map((update) => merged.get(update.id)!)];

  await Promise.all([
    storeRecords(document, changed, edits.removed),
    db.steps.bulkPut([step, ...fallen.map((each) => ({ ...each, standing: null }))]),
    db.changes.put({ document, revision, edits: JSON.stringify(edits), result }),
    db.documents.put(row),
    options.files?.length && db.files.bulkPut(options.files),
    options.alongside?.(revision),
  ]);
  return { row, step, edits };
}

function checkLimits(replica: Replica, merged: Draft, edits: Edits): void {
  if (merged.count('element') > LIMITS.elementsPerBoard && edits.added.length > edits.removed.length) {
    throw new Refused('TOO_LARGE', `A board holds at most ${LIMITS.elementsPerBoard} elements.`, 'Use another board.');
  }
  if (!replica.row && merged.count('element') > 0 && merged.count('header') === 0) {
    throw new Refused('NOT_FOUND', 'This board has been deleted.', 'Open another board.');
  }
}

function firstRow({ document, actor, time }: StepRow, isBoard: boolean): DocumentRow {
  return {
    id: document,
    kind: isBoard ? 'board' : 'notes',
    revision: 0,
    createdAt: time,
    updatedAt: time,
    trashedAt: null,
    createdBy: actor.id,
    undoable: {},
    redoable: [],
  };
}

function nextRow(row: DocumentRow, step: StepRow, fallen: readonly StepRow[]): DocumentRow {
  const { actor, revision, reversal } = step;
  const undoable = { ...row.undoable };
  if (step.standing) undoable[actor.id] = (undoable[actor.id] ?? 0) + 1;
  for (const each of fallen) undoable[each.actor.id] = (undoable[each.actor.id] ?? 1) - 1;
  // The person's edit ends every redo. An agent's ends only its own, so it cannot cost the person theirs.
  const redoable = row.redoable.filter((entry) =>
    reversal ? !reversal.revisions.includes(entry.revision) : actor.kind === 'agent' && entry.actor !== actor.id,
  );
  if (reversal?.role === 'undo') redoable.push({ revision, actor: actor.id });
  return { ...row, revision, updatedAt: step.time, undoable, redoable: redoable.slice(-REDO_DEPTH) };
}
