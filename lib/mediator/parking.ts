/** Holds an agent's Change until the person answers. All state is in the database, so the worker may stop meanwhile. */
import { liveQuery } from 'dexie';
import { noEdits, touchedIds, type Change } from '../board/change';
import { newId } from '../board/ids';
import { splitIntoItems } from '../board/items';
import { Refused, type Details, type Result } from '../board/refusal';
import type { Scene } from '../board/scene';
import { db } from '../db/database';
import { addParked } from '../db/parked';
import type { CallerRow, ParkedRow } from '../db/rows';
import type { Write } from '../tools/tool';
import { drawAttention } from './attention';

/** Under the 30 seconds after which agents give up on a call. */
const CONFIRM_WAIT_MS = 25_000;

/** How a Change must wait, or null if it commits at once. */
export function parkingFor(scene: Scene, { edits, reversal }: Change, write: Write): ParkedRow['kind'] | null {
  if (write.options.rule) return 'rule';
  if (write.options.propose) return 'proposal';
  if (scene.count('header') === 0) return null;
  const touchesElements =
    edits.added.some(({ type }) => type === 'element') || touchedIds(edits).some((id) => scene.element(id));
  if ((scene.header.mode === 'propose' || scene.header.floor) && touchesElements) return 'proposal';
  // An undo removes only the agent's own additions, and only those that no one has touched.
  return edits.removed.length > 0 && reversal?.role !== 'undo' ? 'confirm' : null;
}

export async function park(
  kind: ParkedRow['kind'],
  scene: Scene,
  change: Change,
  caller: CallerRow,
  { result, options: { rule, files = [] } }: Write,
): Promise<ParkedRow> {
  const { id: call, document, actor, label, turn, reversal, edits } = change;
  const row: ParkedRow = {
    id: newId(),
    call,
    caller: caller.id,
    document,
    kind,
    actor,
    label,
    turn,
    reversal,
    createdAt: Date.now(),
    items: splitIntoItems(scene, rule ? { ...noEdits(), added: [rule] } : edits),
    status: 'pending',
    result,
    outcome: null,
  };
  await db.transaction('rw', db.parked, db.files, db.callers, async () => {
    if (!(await db.callers.get(caller.id))) throw revoked();
    await Promise.all([addParked(row), db.files.bulkPut(files)]);
  });
  await drawAttention();
  return row;
}

export const revoked = (): Refused =>
  new Refused(
    'NOT_SHARED',
    'No board is shared with this site.',
    'Ask the person to share one from the Sideboard panel.',
  );

/** The answer to the call that parked this: only a confirm waits a while for the person. */
export function answerTo(row: ParkedRow, preview: Details = {}, noWait = false): Promise<Result> {
  const pending: Result = {
    ok: true,
    ...(row.kind === 'rule' ? row.result : preview),
    status: 'pending',
    proposal_id: row.id,
  };
  if (row.kind !== 'confirm' || row.outcome || noWait) return Promise.resolve(row.outcome ?? pending);
  return new Promise((resolve) => {
    const finish = (result: Result): void => {
      clearTimeout(timer);
      subscription.unsubscribe();
      resolve(result);
    };
    const timer = setTimeout(() => finish(pending), row.createdAt + CONFIRM_WAIT_MS - Date.now());
    const subscription = liveQuery(() => db.parked.get(row.id)).subscribe((now) => now?.outcome && finish(now.outcome));
  });
}
