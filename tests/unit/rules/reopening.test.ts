import { beforeEach, expect, test } from 'vitest';
import { newId } from '@/lib/board/ids';
import { db } from '@/lib/db/database';
import { undoForPerson } from '@/lib/mediator/undo';
import { diagramBoard } from '../../support/ruled-board';

const sticky = (text, x) => ({ op: 'add', kind: 'sticky', text, x, y: 600 });
let board, id;

const undo = (target = 'undo') => undoForPerson({ id: newId(), document: board.document, target });
const stickies = () =>
  board.scene
    .all('sticky')
    .map(({ text }) => text)
    .sort();
async function state() {
  const { status, items } = await board.must('get_pending_proposal', { id });
  return [status, ...items.map((item) => item.status)];
}

beforeEach(async () => {
  board = await diagramBoard();
  ({ proposal_id: id } = await board.propose(sticky('A', 0), sticky('B', 300)));
});

test('undoing an approval brings the proposal back, and redo approves it again, any number of times', async () => {
  await board.answer(true);
  for (let round = 0; round < 2; round++) {
    await undo();
    expect([stickies(), await state()]).toEqual([[], ['pending', 'pending', 'pending']]);
    await undo('redo');
    expect([stickies(), await state()]).toEqual([
      ['A', 'B'],
      ['accepted', 'accepted', 'accepted'],
    ]);
  }
  await undo();
  expect(await board.answer(true)).toBeNull();
  expect([stickies(), await board.parked()]).toEqual([['A', 'B'], []]);
});

test('only the items of that approval come back', async () => {
  const [first, second] = (await board.parked())[0].items.map((item) => item.id);
  await board.answer(false, [first]);
  await board.answer(true, [second]);
  await undo();
  expect(await state()).toEqual(['pending', 'rejected', 'pending']);
});

test('an item that the person has edited since stays approved', async () => {
  await board.answer(true);
  const approval = board.scene.revision;
  await board.edit((draft) => draft.update(board.id('A'), { text: 'Mine' }));
  await undo(approval);
  expect([stickies(), await state()]).toEqual([['Mine'], ['pending', 'accepted', 'pending']]);
});

test('it gives way to a new proposal, and does not come back beside one', async () => {
  await board.answer(true);
  await undo();
  expect(await board.propose(sticky('C', 600))).toMatchObject({ status: 'pending' });
  expect((await state())[0]).toBe('withdrawn');
  await undo('redo');
  await undo();
  expect((await board.parked()).map(({ items }) => items.length)).toEqual([1]);
});

test('it stays closed when the whole turn is undone, or its agent is gone', async () => {
  await board.answer(true);
  await undo('agent-turn');
  expect(await board.parked()).toEqual([]);
  await board.propose(sticky('C', 600));
  await board.answer(true);
  await db.callers.delete(board.caller.id);
  await undo();
  expect([stickies(), await board.parked()]).toEqual([[], []]);
});
