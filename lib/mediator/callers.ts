/** Who is calling. Only the worker writes these rows, so its copy in memory is current. */
import { browser } from 'wxt/browser';
import { newId } from '../board/ids';
import type { Actor } from '../board/records';
import { db } from '../db/database';
import type { CallerRow, Share } from '../db/rows';
import { accessRequests } from '../db/values';
import { withdrawParked } from '../db/parked';

const TURN_GAP_MS = 2 * 60_000;
/** The stored time of the last call may lag this far, which saves a write on most calls. */
const STORED_TIME_LAG_MS = 5_000;

let loading: Promise<Map<string, CallerRow>> | undefined;
const removed = new WeakSet<CallerRow>();
const storedAt = new WeakMap<CallerRow, number>();

export function allCallers(): Promise<Map<string, CallerRow>> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

async function load(): Promise<Map<string, CallerRow>> {
  const [rows, session] = await Promise.all([db.callers.toArray(), browser.storage.session.get('started')]);
  // Tab ids are given out again after the browser restarts, so whatever names one ends with the session.
  const expired = session.started ? [] : rows.filter(({ share }) => typeof share?.tabId === 'number');
  if (!session.started) {
    const ids = expired.map(({ id }) => id);
    await Promise.all([
      db.callers.bulkDelete(ids),
      accessRequests.clear(),
      withdrawParked(({ caller }) => ids.includes(caller)),
    ]);
    await browser.storage.session.set({ started: true });
  }
  for (const row of rows) storedAt.set(row, row.lastCallAt);
  return new Map(rows.filter((row) => !expired.includes(row)).map((row) => [row.id, row]));
}

function retire(callers: Map<string, CallerRow>, id: string): Map<string, CallerRow> {
  if (callers.has(id)) removed.add(callers.get(id)!);
  callers.delete(id);
  return callers;
}

export async function addCaller(
  id: string,
  route: CallerRow['route'],
  actor: Actor,
  share: Share | null = null,
): Promise<CallerRow> {
  const board = share?.board ?? null;
  const seen = (board && (await db.documents.get(board))?.revision) || 0;
  const caller = { id, route, actor, share, board, seen, turn: newId(), lastCallAt: 0 };
  await db.callers.put(caller);
  retire(await allCallers(), id).set(id, caller);
  return caller;
}

/** Also withdraws whatever the caller parked. */
export async function removeCaller(id: string): Promise<void> {
  retire(await allCallers(), id);
  await db.transaction('rw', db.callers, db.parked, () =>
    Promise.all([db.callers.delete(id), withdrawParked(({ caller }) => caller === id)]),
  );
}

export const isCurrent = (caller: CallerRow): boolean => !removed.has(caller);

const creating = new Map<string, Promise<CallerRow>>();

/** A caller that the person set up, made on first use. A route with several callers gives each an id. */
export async function trustedCaller(
  route: Exclude<CallerRow['route'], 'site'>,
  name: string,
  id: string = route,
): Promise<CallerRow> {
  const known = (await allCallers()).get(id);
  if (known) return known;
  if (!creating.has(id))
    creating.set(
      id,
      addCaller(id, route, { kind: 'agent', id, name }).finally(() => creating.delete(id)),
    );
  return creating.get(id)!;
}

/** The turn that a call made now belongs to. */
export function turnOf(caller: CallerRow): string {
  if (Date.now() - caller.lastCallAt >= TURN_GAP_MS) caller.turn = newId();
  caller.lastCallAt = Date.now();
  return caller.turn;
}

/** `ownSteps` of the new revisions are the caller's own; forgetting to have seen those does no harm. */
export async function noteCall(caller: CallerRow, board: string, revision: number, ownSteps: number): Promise<void> {
  const lag = caller.lastCallAt - (storedAt.get(caller) ?? 0);
  const news = caller.board !== board || caller.seen + ownSteps !== revision || lag >= TURN_GAP_MS;
  Object.assign(caller, { board, seen: revision });
  if (!news && lag < STORED_TIME_LAG_MS) return;
  storedAt.set(caller, caller.lastCallAt);
  // An update, so that a caller removed meanwhile is not brought back.
  const { seen, turn, lastCallAt } = caller;
  if (!isCurrent(caller)) return;
  const stored = db.callers.update(caller.id, { board, seen, turn, lastCallAt });
  // A later time in the same turn is not worth holding up the answer.
  if (news) await stored;
  else stored.catch(console.warn);
}
