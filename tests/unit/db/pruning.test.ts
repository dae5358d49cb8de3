import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { newId } from '@/lib/board/ids';
import { newElement } from '@/lib/board/operations/create';
import { Board } from '@/lib/board/board';
import { commitAsPerson } from '@/lib/db/boards';
import { db, since } from '@/lib/db/database';
import { deleteForGood, setTrashed } from '@/lib/db/gallery';
import { Replica } from '@/lib/db/replica';
import { LIMITS } from '@/lib/limits';
import { prune } from '@/lib/mediator/housekeeping';
import { loadTypesetter } from '@/lib/platform/fonts';
import { testBoard } from '../../support/test-board';

const REAL = { ...LIMITS.kept };
const DAY = 24 * 60 * 60_000;
const wait = (ms) => vi.setSystemTime(Date.now() + ms);
const pruneLater = () => (wait((Math.max(REAL.days, REAL.unusedImageDays) + 1) * DAY), prune());

// The real counts would need thousands of commits to reach.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() });
  Object.assign(LIMITS.kept, { steps: 3, answered: 2 });
});
afterEach(() => {
  vi.useRealTimers();
  Object.assign(LIMITS.kept, REAL);
});

const texts = async (board) => (await board.stored()).elements().map(({ text }) => text);
const revisions = async ({ id }) => (await since(db.steps, id).toArray()).map(({ revision }) => revision);
const write = (board, text) => board.edit((draft) => draft.add(newElement(draft, 'sticky', { text })).id);
async function turn(agent, ...labels) {
  wait(10 * 60_000);
  for (const text of labels) await agent.must('add_element', { kind: 'sticky', text });
}

describe('history', () => {
  it('keeps recent steps however many, then the latest; undo ends there and a stale view catches up', async () => {
    const board = await testBoard();
    const stale = await new Replica(new Board(board.id, await loadTypesetter())).sync();
    for (const text of 'abcdef') await write(board, text);
    await prune();
    expect(await revisions(board)).toHaveLength(7);
    await pruneLater();
    expect(await revisions(board)).toEqual([5, 6, 7]);
    expect(await since(db.changes, board.id).count()).toBe(3);
    expect((await db.documents.get(board.id)).undoable).toEqual({ person: 3 });
    expect((await stale.sync()).board.elements()).toHaveLength(6);
    while (await board.undo());
    expect(await texts(board)).toEqual([...'abc']);
    expect((await db.documents.get(board.id)).undoable).toEqual({ person: 0 });
  });

  it('keeps the person’s steps and each agent’s last turn under a flood, and never half a turn', async () => {
    const board = await testBoard();
    const flooder = await board.newAgent();
    await write(board, 'mine');
    await turn(board.agent, 'old');
    await turn(board.agent, 'last 1', 'last 2');
    await turn(flooder, 'older');
    await turn(flooder, 'f1', 'f2', 'f3', 'f4');
    await turn(flooder, 'f5');
    await pruneLater();
    for (const agent of [flooder, flooder, board.agent]) await agent.must('undo_last', { scope: 'turn' });
    expect((await flooder.tools()).map(({ name }) => name)).not.toContain('undo_last');
    await board.undo();
    expect(await texts(board)).toEqual(['old', 'older']);
  });

  it('keeps all that redo needs', async () => {
    const board = await testBoard();
    for (const text of 'abcde') await write(board, text);
    while (await board.undo());
    await pruneLater();
    expect(await revisions(board)).toHaveLength(5);
    while (await board.undo('redo'));
    expect(await texts(board)).toEqual([...'abcde']);
  });

  it('leaves a board in the trash as it is', async () => {
    const board = await testBoard();
    for (const text of 'abcde') await write(board, text);
    await setTrashed(board.id, true);
    await pruneLater();
    expect(await revisions(board)).toHaveLength(6);
  });

  it('drops old answered requests, and none that waits', async () => {
    const board = await testBoard();
    const id = await write(board, 'a');
    const ask = async () => (
      wait(1_000),
      (await board.agent.call('delete_element', { id }, { noWait: true })).proposal_id
    );
    const [waiting, ...answered] = [await ask(), await ask(), await ask(), await ask()];
    for (const each of answered) await board.agent.must('withdraw_proposal', { id: each });
    expect(await db.parked.where({ document: board.id }).count()).toBe(4);
    const latest = await ask();
    expect((await db.parked.where({ document: board.id }).primaryKeys()).sort()).toEqual(
      [waiting, ...answered.slice(1), latest].sort(),
    );
  });
});

describe('images', () => {
  const newFile = () => ({
    id: newId(),
    original: new Blob(['x']),
    raster: null,
    width: 1,
    height: 1,
    createdAt: Date.now(),
  });
  const isStored = async ({ id }) => !!(await db.files.get(id));
  const show = (board, { id }) => board.edit((draft) => draft.add(newElement(draft, 'image', { file: id })).id);
  async function boardWithImage(file = newFile()) {
    const board = await testBoard();
    const draft = new Draft(await board.scene());
    const { id } = draft.add(newElement(draft, 'image', { file: file.id }));
    await commitAsPerson(draft, 'Add an image', [file]);
    return { board, file, id };
  }

  it('keeps what a board, the trash, undo, a parked Change or an unreadable record names', async () => {
    const [shown, trashed, removed] = [await boardWithImage(), await boardWithImage(), await boardWithImage()];
    for (const text of 'abcd') await write(shown.board, text);
    await setTrashed(trashed.board.id, true);
    await removed.board.edit((draft) => draft.remove(removed.id));
    const [parked, damaged, orphan] = [newFile(), newFile(), newFile()];
    await db.files.bulkPut([parked, damaged, orphan]);
    await removed.board.agent.must('propose_changes', { summary: 'One', changes: [{ op: 'add', kind: 'sticky' }] });
    await db.parked
      .where({ document: removed.board.id })
      .modify((row) => void Object.assign(row.items[0].edits.added[0], { kind: 'image', file: parked.id }));
    await db.bundles.put({ records: `[{"file":"${damaged.id}","cut sh` }, `${shown.board.id} damaged`);
    for (let run = 0; run < 3; run++) await pruneLater();
    const kept = await Promise.all([shown.file, trashed.file, removed.file, parked, damaged, orphan].map(isStored));
    expect(kept).toEqual([true, true, true, true, true, false]);
  });

  it('lets an image go once the last step that names it has gone', async () => {
    const { board, file, id } = await boardWithImage();
    await board.edit((draft) => draft.remove(id));
    for (const text of 'abc') await write(board, text);
    await pruneLater();
    expect(await isStored(file)).toBe(true);
    await pruneLater();
    expect(await isStored(file)).toBe(false);
  });

  it('keeps a copied image for some days after its board is deleted, and for good once it is pasted', async () => {
    const { board, file } = await boardWithImage();
    wait(100 * DAY);
    await deleteForGood(board.id);
    await prune();
    wait((REAL.unusedImageDays - 1) * DAY);
    await prune();
    await show(await testBoard(), file);
    await pruneLater();
    expect(await isStored(file)).toBe(true);
  });

  it('keeps an image that is pasted while the search runs', async () => {
    const [board, file] = [await testBoard(), newFile()];
    await db.files.put(file);
    await prune();
    const lastTable = vi.spyOn(db.parked, 'bulkGet').mockImplementationOnce(() => show(board, file));
    await board.agent.must('propose_changes', { summary: 'One', changes: [{ op: 'add', kind: 'sticky' }] });
    await pruneLater();
    expect(lastTable).toHaveBeenCalled();
    lastTable.mockRestore();
    expect(await isStored(file)).toBe(true);
  });
});
