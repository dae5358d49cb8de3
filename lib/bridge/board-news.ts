/** What an inline view reads. A host passes it nothing unasked, so it asks and the answer waits for news. */
import { liveQuery } from 'dexie';
import type { Result } from '../board/refusal';
import type { Scene } from '../board/scene';
import { defaultBoard } from '../db/boards';
import { editsOf } from '../db/changes';
import { db, since } from '../db/database';
import type { CallerRow, ParkedRow } from '../db/rows';
import { dataUrlOf } from '../platform/download';
import type { Watch, Watched } from '../tools/bridge/view-tools';
import { canRedo, canUndo } from '../tools/gates';
import { reachBoard } from '../tools/reach';
import type { BoardNews } from './protocol';

const WAIT_MS = 10_000;
/** A view that is further behind is given the whole board. */
const STEPS_SENT = 200;

export const snapshotOf = (scene: Scene): BoardNews => ({
  board: scene.document,
  revision: scene.revision,
  records: scene.records(),
});

/** The ones among these parked writes that the person has answered. */
async function settledAmong(ids: string[]): Promise<ParkedRow[]> {
  return (await db.parked.bulkGet(ids)).filter((row): row is ParkedRow => !!row && row.status !== 'pending');
}

function untilNews(board: string, revision: number, parked: string[]): Promise<void> {
  const hasNews = async (): Promise<boolean> => {
    const [row, settled] = await Promise.all([db.documents.get(board), settledAmong(parked)]);
    return row?.revision !== revision || row.trashedAt !== null || settled.length > 0;
  };
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      subscription.unsubscribe();
      resolve();
    };
    const timer = setTimeout(finish, WAIT_MS);
    const subscription = liveQuery(hasNews).subscribe((news) => news && finish());
  });
}

async function newsSince(scene: Scene, revision?: number): Promise<BoardNews> {
  if (revision === undefined || revision > scene.revision || scene.revision - revision > STEPS_SENT)
    return snapshotOf(scene);
  const behind = scene.revision - revision;
  const changes = await since(db.changes, scene.document, revision).limit(behind).toArray();
  const isPruned = behind > 0 && changes[0]?.revision !== revision + 1;
  if (isPruned) return snapshotOf(scene);
  return { board: scene.document, revision: revision + changes.length, steps: changes.map(editsOf) };
}

export async function boardNews(view: CallerRow, named: string | undefined, watch: Watch): Promise<Result> {
  const { id } = await reachBoard(view, named ?? (await defaultBoard()));
  const { since: revision, wait, parked = [], file } = watch;
  if (wait && revision !== undefined) await untilNews(id, revision, parked);
  // Read before the board, so the steps cover whatever is reported as accepted.
  const settled = await settledAmong(parked);
  const { board, row } = await reachBoard(view, id);
  const state = { scene: board, row: row!, caller: view };
  const image = file ? await db.files.get(file) : undefined;
  const watched: Watched = {
    ...(await newsSince(board, revision)),
    canUndo: canUndo.isOpen(state),
    canRedo: canRedo.isOpen(state),
    settled: settled.map(({ id, outcome }) => ({ id, refusal: outcome?.ok === false ? outcome.message : null })),
    image: image ? await dataUrlOf(image.raster ?? image.original) : null,
  };
  return { ok: true, ...watched };
}
