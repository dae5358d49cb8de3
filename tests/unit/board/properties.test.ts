import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '@/lib/board/board';
import { Draft } from '@/lib/board/draft';
import { newId } from '@/lib/board/ids';
import { revert } from '@/lib/board/revert';
import { personsChange } from '@/lib/db/boards';
import { commit } from '@/lib/db/commit';
import { Replica } from '@/lib/db/replica';
import { intersects } from '@/lib/geometry/box';
import { anyEdit, applyEdit, danglingIn } from '../../support/random-edits';
import { blankDraft, byId, testBoard } from '../../support/test-board';

const edits = (maxLength) => fc.array(anyEdit, { minLength: 1, maxLength, size: 'max' });

async function boardAfter(steps) {
  const draft = await blankDraft();
  for (const step of steps) applyEdit(draft, step);
  return new Board('test', draft.typesetter, draft.records(), 1);
}

function editsOf(board, steps) {
  const draft = new Draft(board);
  for (const step of steps) applyEdit(draft, step);
  return draft.edits();
}

const invert = ({ added, removed, updated }) => ({
  added: removed,
  removed: added,
  updated: updated.map(({ id, before, after }) => ({ id, before: after, after: before })),
});

it('any Change followed by its inverse, or by its undo, restores the board', async () => {
  await fc.assert(
    fc.asyncProperty(edits(25), edits(4), async (setUp, steps) => {
      const board = await boardAfter(setUp);
      const before = byId(board.records());
      const change = editsOf(board, steps);
      board.advance(change);
      expect(danglingIn(board)).toEqual([]);
      expect(byId(Draft.of(board, invert(change)).records())).toEqual(before);
      const undone = revert(board, [change]);
      expect(byId(undone.draft.records())).toEqual(before);
      expect(undone.kept).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('a draft and a board find by area exactly what a plain scan finds', async () => {
  await fc.assert(
    fc.asyncProperty(edits(25), edits(5), async (setUp, steps) => {
      const board = await boardAfter(setUp);
      const area = { x: -100, y: -100, width: 220, height: 220 };
      const check = (scene) =>
        expect(byId(scene.search(area))).toEqual(
          byId(scene.elements().filter((each) => intersects(scene.boundsOf(each), area))),
        );
      check(board);
      for (const step of steps) {
        const change = editsOf(board, [step]);
        check(Draft.of(board, change));
        board.advance(change);
        check(board);
        expect(board.count('element')).toBe(board.elements().length);
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});

it('two writers with stale copies converge in any order, and nothing is left pointing at nothing', async () => {
  const move = fc.record({
    writer: fc.nat(1),
    action: fc.constantFrom('build', 'build', 'commit', 'commit', 'sync', 'undo'),
    edit: anyEdit,
  });
  await fc.assert(
    fc.asyncProperty(edits(10), fc.array(move, { maxLength: 30, size: 'max' }), async (setUp, moves) => {
      const board = await testBoard();
      await board.edit((draft) => setUp.forEach((step) => applyEdit(draft, step)));
      const { typesetter } = await board.scene();
      const writers = await Promise.all(
        [0, 1].map(async () => ({ replica: await new Replica(new Board(board.id, typesetter)).sync(), queue: [] })),
      );
      for (const { writer, action, edit } of moves) {
        const { replica, queue } = writers[writer];
        if (action === 'build')
          queue.push({ ...personsChange(new Draft(replica.board), 'Edit'), edits: editsOf(replica.board, [edit]) });
        else if (action === 'sync') await replica.sync();
        else if (action === 'undo') await board.undo();
        else if (queue.length) await commit(replica, queue.shift());
      }
      await Promise.all(writers.flatMap(({ replica, queue }) => queue.map((change) => commit(replica, change))));
      const stored = await board.stored();
      for (const { replica } of writers)
        expect(byId((await replica.sync()).board.records())).toEqual(byId(stored.records()));
      expect(danglingIn(stored)).toEqual([]);
    }),
    { seed: 3, numRuns: 30 },
  );
});

it('undoing every step empties the board, and redoing them all brings it back', async () => {
  await fc.assert(
    fc.asyncProperty(edits(12), async (steps) => {
      const board = await testBoard();
      const blank = byId((await board.scene()).records());
      for (const step of steps) await board.edit((draft) => applyEdit(draft, step));
      const full = byId((await board.scene()).records());
      while (await board.undo());
      expect(byId((await board.stored()).records())).toEqual(blank);
      while (await board.undo('redo'));
      expect(byId((await board.stored()).records())).toEqual(full);
    }),
    { seed: 4, numRuns: 15 },
  );
});

it('a repeated call id applies once and gives the same answer, however the repeats are timed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(5), { minLength: 1, maxLength: 12 }), fc.boolean(), async (calls, together) => {
      const { agent, stored } = await testBoard();
      const prefix = newId();
      const send = (call) => agent.call('add_element', { kind: 'sticky', text: `Call ${call}` }, { id: prefix + call });
      const results = [];
      for (const call of calls) results.push(together ? send(call) : await send(call));
      const answers = await Promise.all(results);
      calls.forEach((call, i) => expect(answers[i]).toEqual(answers[calls.indexOf(call)]));
      expect((await stored()).count('element')).toBe(new Set(calls).size);
    }),
    { seed: 5, numRuns: 15 },
  );
});

it('a lock set at any moment between a call and its commit still holds', async () => {
  const outcomes = new Set();
  for (let delay = 0; delay < 12; delay++) {
    const board = await testBoard();
    const { id } = (await board.agent.must('add_element', { kind: 'sticky', x: 0, y: 0 })).element;
    const person = await new Replica(new Board(board.id, (await board.scene()).typesetter)).sync();
    const locking = new Draft(person.board);
    locking.update(id, { locked: true });
    const moving = board.agent.call('move_element', { id, x: 500, y: 0 });
    for (let tick = 0; tick < delay; tick++) await new Promise(setImmediate);
    const lock = await commit(person, personsChange(locking, 'Lock'));
    const move = await moving;
    outcomes.add(move.reason ?? 'moved first');
    if (move.ok) expect(move.revision).toBeLessThan(lock.revision);
    expect((await board.stored()).element(id)).toMatchObject({ locked: true, geometry: { x: move.ok ? 500 : 0 } });
  }
  expect(outcomes).toEqual(new Set(['LOCKED_OBJECT', 'moved first']));
});
