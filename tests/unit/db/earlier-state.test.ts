import { expect, it } from 'vitest';
import { removeElements } from '@/lib/board/operations/edit';
import { commitAsPerson } from '@/lib/db/boards';
import { db } from '@/lib/db/database';
import { draftOfEarlierState } from '@/lib/db/earlier-state';
import { openDocument } from '@/lib/db/replica';
import { byId, testBoard } from '../../support/test-board';

async function boardWithHistory() {
  const board = await testBoard();
  const { must } = board.agent;
  const states = new Map();
  const keep = async () => {
    const { revision } = await board.scene();
    states.set(revision, byId((await board.stored()).records()));
  };
  const add = async (text, x) => (await must('add_element', { kind: 'rectangle', text, x, y: 0 })).element.id;
  const [a, b] = [await add('A', 0), await add('B', 400)];
  for (const step of [
    () => must('connect_elements', { from: a, to: b }),
    () => must('pin_element', { id: b, note: 'Why?' }),
    () => must('move_element', { id: a, x: 0, y: 300 }),
    () => board.undo(),
    () => must('update_element', { id: a, text: 'A longer label, which grows its box a good deal' }),
    () => board.edit((draft) => removeElements(draft, [b])),
    () => must('set_brief', { brief: 'A, then C' }),
    () => add('C', 800),
  ]) {
    await step();
    await keep();
  }
  return { board, states, replica: await openDocument(board.id) };
}

it('goes back to the board as it was after any step, and one undo returns from there', async () => {
  const { board, states, replica } = await boardWithHistory();
  const latest = [...states.values()].at(-1);
  for (const [revision, state] of [...states].slice(0, -1)) {
    await commitAsPerson(await draftOfEarlierState(replica, revision), 'Go back');
    expect(byId((await board.stored()).records())).toEqual(state);
    await board.undo();
    expect(byId((await board.stored()).records())).toEqual(latest);
  }
});

it('refuses to go back past a step that was pruned', async () => {
  const { board, states, replica } = await boardWithHistory();
  const [first, second] = states.keys();
  await db.changes.delete([board.id, second]);
  await expect(draftOfEarlierState(replica, first)).rejects.toThrow('no longer kept');
  expect((await draftOfEarlierState(replica, second)).count('pin')).toBe(1);
});
