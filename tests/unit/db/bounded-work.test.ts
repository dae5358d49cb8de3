import { afterEach, expect, it, vi } from 'vitest';
import { effectScope } from 'vue';
import { Board } from '@/lib/board/board';
import { newElement } from '@/lib/board/operations/create';
import { createBoard } from '@/lib/db/boards';
import { db, since } from '@/lib/db/database';
import { listen } from '@/lib/db/events';
import { renameBoard } from '@/lib/db/gallery';
import { pruneSteps } from '@/lib/db/prune-history';
import { Replica } from '@/lib/db/replica';
import { storedValue } from '@/lib/db/values';
import { LIMITS } from '@/lib/limits';
import { signatureFor, signatureOf } from '@/lib/mediator/offers';
import { loadTypesetter } from '@/lib/platform/fonts';
import { liveValue } from '@/stores/live-value';
import { testBoard } from '../../support/test-board';

/** Each transaction, with the number of rows that it has read from each table. */
const reads = new Map();

function count(trans, table, rows) {
  if (!reads.has(trans)) reads.set(trans, {});
  reads.get(trans)[table] = (reads.get(trans)[table] ?? 0) + rows;
}

db.use({
  stack: 'dbcore',
  create: (core) => ({
    table(name) {
      const table = core.table(name);
      const counted = (method, rowsIn) => (request) =>
        table[method](request).then((answer) => (count(request.trans, name, rowsIn(answer, request)), answer));
      const visiting = (cursor, { trans }) => {
        const { start } = cursor ?? {};
        if (cursor) cursor.start = (visit) => start(() => (count(trans, name, 1), visit()));
        return 0;
      };
      return {
        ...table,
        get: counted('get', () => 1),
        getMany: counted('getMany', (rows) => rows.length),
        query: counted('query', ({ result }) => result.length),
        openCursor: counted('openCursor', visiting),
      };
    },
  }),
});

async function rowsRead(table, action) {
  reads.clear();
  await action();
  return [...reads.values()].map((tables) => tables[table] ?? 0);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Repeats the latest step, as of long ago. */
async function lengthenHistory(id, extra) {
  const row = await db.documents.get(id);
  const step = await db.steps.get([id, row.revision]);
  const copies = Array.from({ length: extra }, (_, i) => ({
    ...step,
    revision: row.revision + 1 + i,
    id: `${id}${i}`,
    time: 0,
  }));
  await db.steps.bulkPut(copies);
  const undoable = { ...row.undoable, [step.actor.id]: row.undoable[step.actor.id] + extra };
  await db.documents.put({ ...row, revision: row.revision + extra, undoable, createdAt: row.createdAt + 1 });
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('reads a few steps for a write and an undo, however many steps another agent has made', async () => {
  const board = await testBoard();
  const other = await board.newAgent();
  const add = (agent, text) => agent.must('add_element', { kind: 'sticky', text });
  await add(other, 'Theirs');
  await lengthenHistory(board.id, 200);
  for (const text of ['One', 'Two', 'Three']) await add(board.agent, text);
  await add(other, 'Theirs too');

  for (const action of [
    () => add(board.agent, 'Four'),
    () => board.agent.must('undo_last'),
    () => board.agent.must('undo_last', { scope: 'turn' }),
  ]) {
    expect(sum(await rowsRead('steps', action))).toBeLessThan(12);
  }
  expect((await board.stored()).elements().map(({ text }) => text)).toEqual(['Theirs', 'Theirs too']);
});

it('sums up many large steps from the latest of them', async () => {
  const board = await testBoard();
  const ids = await board.edit((draft) =>
    Array.from({ length: 100 }, () => draft.add(newElement(draft, 'ellipse')).id),
  );
  await board.agent.must('get_canvas_summary');
  for (let i = 0; i < 45; i++) await board.edit((draft) => ids.forEach((id) => draft.update(id, { text: `${i}` })));
  let summary;
  const read = await rowsRead('changes', async () => (summary = await board.agent.must('get_canvas_summary')));
  expect(sum(read)).toBe(20);
  expect(summary.person_changes).toMatchObject({ steps: 45, updated: ids.slice(0, 20), truncated: true });
});

it('prunes a long history in short transactions, and counts a step that is undone meanwhile once', async () => {
  const board = await testBoard();
  await board.edit((draft) => draft.add(newElement(draft, 'sticky')));
  await lengthenHistory(board.id, 450);
  vi.spyOn(LIMITS.kept, 'steps', 'get').mockReturnValue(5);
  const perTransaction = await rowsRead('steps', () => Promise.all([pruneSteps(board.id), board.undo(3)]));
  expect(Math.max(...perTransaction)).toBe(200);
  const left = await since(db.steps, board.id).toArray();
  expect(left.length).toBeLessThan(10);
  expect((await db.documents.get(board.id)).undoable.person).toBe(left.filter(({ standing }) => standing).length);
});

it('reads each board once for all pages of the list, and skips none that changes meanwhile', async () => {
  const { agent } = await testBoard();
  for (let i = 0; i < 30; i++) await createBoard();
  const all = (await agent.must('list_boards', { limit: 1000 })).boards.map(({ id }) => id);
  const listed = [];
  const read = await rowsRead('documents', async () => {
    let cursor;
    do {
      const page = await agent.must('list_boards', { limit: 5, cursor });
      if (!cursor) await renameBoard(all.at(-1), 'Changed');
      listed.push(...page.boards.map(({ id }) => id));
      cursor = page.next_cursor;
    } while (cursor);
  });
  expect(listed).toEqual(all);
  expect(sum(read)).toBeLessThan(2 * all.length);
  expect((await agent.must('list_boards')).boards.map(({ title }) => title)).toContain('Changed');
});

it('reads a step once, however many wait for its revision', async () => {
  const board = await testBoard();
  const view = await new Replica(new Board(board.id, await loadTypesetter())).sync();
  const { revision } = await board.agent.must('add_element', { kind: 'sticky' });
  expect(await rowsRead('documents', () => Promise.all([view.sync(revision), view.sync(revision)]))).toEqual([1]);
  expect(view.board.count('element')).toBe(1);
});

it('carries a field that gains or loses its value through the stored history', async () => {
  const board = await testBoard();
  const { id } = await board.edit((draft) => draft.add(newElement(draft, 'clip')));
  const view = await new Replica(new Board(board.id, await loadTypesetter())).sync();
  const aspects = async () => [(await view.sync()).board, await board.stored()].map((each) => each.element(id).aspect);
  await board.edit((draft) => draft.update(id, { aspect: 2 }));
  await board.undo();
  expect(await aspects()).toEqual([undefined, undefined]);
  await board.undo('redo');
  expect(await aspects()).toEqual([2, 2]);
});

it('runs a live query twice for a burst of writes, and once more after its rest', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  const [counter, scope, hour] = [storedValue('counter', 0), effectScope(), 3_600_000];
  const query = vi.fn(counter.get);
  const live = scope.run(() => liveValue(query, null, undefined, hour));
  for (const value of [1, 2]) {
    await expect.poll(() => live.value).toBe(value - 1);
    await counter.set(value);
  }
  for (let value = 3; value <= 20; value++) await counter.set(value);
  expect([query.mock.calls.length, live.value]).toEqual([2, 1]);
  vi.advanceTimersByTime(hour);
  await expect.poll(() => live.value).toBe(20);
  scope.stop();
});

it('gives the signature of an offer without listing it', async () => {
  const { agent } = await testBoard();
  const empty = await signatureFor(agent.caller);
  await agent.must('add_element', { kind: 'sticky' });
  expect(await signatureFor(agent.caller)).toBe(signatureOf(await agent.tools()));
  expect(await signatureFor(agent.caller)).not.toBe(empty);
});

it('reports the start of a call’s input and result', async () => {
  const { agent } = await testBoard();
  const [calls, lifetime] = [[], new AbortController()];
  listen((event) => event.type === 'call' && calls.push(event), lifetime.signal);
  await agent.must('create_view', { elements: Array.from({ length: 40 }, () => ({ type: 'ellipse' })) });
  lifetime.abort();
  expect(JSON.parse(calls[0].input).elements).toEqual([...Array(5).fill({ type: 'ellipse' }), '35 more']);
  expect(calls[0].result).toMatch(/^\{"ok":true,.{20,590}$/);
});
