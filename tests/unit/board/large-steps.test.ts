import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '@/lib/board/board';
import { Draft } from '@/lib/board/draft';
import { LiveScene } from '@/lib/board/live-scene';
import { newElement } from '@/lib/board/operations/create';
import { moveElements } from '@/lib/board/operations/edit';
import { byStacking } from '@/lib/board/records';
import { recordSchemaFor, soundRecord } from '@/lib/board/schemas';
import { listBoards, personsChange } from '@/lib/db/boards';
import { listen } from '@/lib/db/events';
import { Replica } from '@/lib/db/replica';
import { intersects } from '@/lib/geometry/box';
import { SpatialIndex } from '@/lib/geometry/spatial-index';
import { KINDS } from '@/lib/shapes/table';
import { blankDraft, testBoard } from '../../support/test-board';

const blank = await blankDraft();

function boardOf(count) {
  const draft = new Draft(blank);
  for (let i = 0; i < count; i++) draft.add(newElement(draft, 'rectangle', { id: `e${i}` }));
  return new Board('test', blank.typesetter, draft.records(), 1);
}

it('keeps the stacking order through edits, in a board and in a draft over it', () => {
  const sortedAfresh = (scene) =>
    scene
      .records()
      .filter(({ type }) => type === 'element')
      .sort(byStacking);
  const edit = fc.tuple(fc.nat(9), fc.option(fc.constantFrom('a0', 'a3', 'a3V', 'a8', 'Zz')), fc.boolean());
  fc.assert(
    fc.property(fc.array(fc.array(edit)), (steps) => {
      const board = boardOf(6);
      for (const step of steps) {
        const draft = new Draft(board);
        for (const [i, index, looks] of step) {
          if (index) draft.add(newElement(draft, 'rectangle', { id: `e${i}`, index }));
          else draft.remove(`e${i}`);
          if (looks) expect(draft.elements()).toEqual(sortedAfresh(draft));
        }
        board.advance(draft.edits());
        expect(board.elements()).toEqual(sortedAfresh(board));
      }
    }),
    { numRuns: 40 },
  );
});

it('judges each of a run of records as the schema does', () => {
  const samples = KINDS.map((kind) => newElement(blank, kind));
  const names = [...new Set(samples.flatMap(Object.keys))].filter((name) => name !== 'type');
  const value = fc.constantFrom(undefined, null, NaN, -1, 0, 1, 16, true, '', 'solid', '#102030', 'arrow', [], {});
  const fields = fc.dictionary(fc.constantFrom(...names, 'unknown'), value, { maxKeys: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...samples), fields, (sample, changed) => {
      const record = { ...sample, ...changed };
      const expected = recordSchemaFor(record).safeParse(record).data;
      expect([soundRecord(record), soundRecord(record)]).toEqual([expected, expected]);
    }),
    { numRuns: 2_000 },
  );
});

it('repaints everything once for a very large step, and nothing when it is stored', () => {
  const board = boardOf(2_001);
  const [live, draft, updates] = [new LiveScene(board), new Draft(board), []];
  live.subscribe(({ ids, boxes }) => updates.push([ids.length, boxes]), new AbortController().signal);
  moveElements(
    draft,
    board.elements().map(({ id }) => id),
    [5, 5],
  );
  const change = personsChange(draft, 'Move');
  live.push(change);
  const done = live.advancing(change.edits, change.id, change.actor);
  board.advance(change.edits);
  done();
  expect(updates).toEqual([
    [2_001, null],
    [0, []],
  ]);
});

it('answers the same query anew after an edit, and another query at once', async () => {
  const { agent } = await testBoard();
  const totalOf = async (input) => (await agent.must('list_elements', input)).total;
  await agent.must('add_element', { kind: 'sticky', text: 'Cart' });
  expect(await totalOf({ query: 'cart' })).toBe(1);
  await agent.must('add_element', { kind: 'ellipse', text: 'Old cart' });
  expect(await totalOf({ query: 'cart' })).toBe(2);
  expect(await totalOf({ query: 'cart', kind: 'sticky' })).toBe(1);
  expect(await totalOf({ query: 'old', kind: 'sticky' })).toBe(0);
});

it('tells another view who made a large step, which it reads once from the history', async () => {
  const { id, agent } = await testBoard();
  const view = await new Replica(new Board(id, blank.typesetter)).sync();
  const [actors, news, lifetime] = [[], [], new AbortController()];
  view.observers.add({ advancing: (_edits, step) => () => actors.push(step.actor.kind), reloaded() {} });
  listen((event) => event.type === 'commit' && news.push(event), lifetime.signal);
  const elements = Array.from({ length: 501 }, (_, i) => ({ type: 'rectangle', x: 200 * i, y: 0 }));
  await agent.must('import_diagram', { text: JSON.stringify(elements) });
  lifetime.abort();
  expect(news.map(({ edits }) => edits)).toEqual([null]);
  view.accept(news[0]);
  await expect.poll(() => view.board.count('element')).toBe(501);
  await view.sync();
  expect(actors).toEqual(['agent']);
});

it('lists a board under its new title', async () => {
  const { id, edit } = await testBoard({ title: 'Before' });
  const title = async () => (await listBoards()).find(({ row }) => row.id === id).header.title;
  expect([await title(), await title()]).toEqual(['Before', 'Before']);
  await edit((draft) => draft.update('header', { title: 'After' }));
  expect(await title()).toBe('After');
});

it('finds by area what a scan finds, after a bulk load and after single edits', () => {
  const [place, side] = [fc.integer({ min: -2_000, max: 2_000 }), fc.nat(900)];
  const box = fc.record({ x: place, y: place, width: side, height: side });
  const edits = fc.array(fc.tuple(fc.nat(700), fc.option(box)), { maxLength: 30 });
  fc.assert(
    fc.property(fc.array(box, { maxLength: 700, size: 'max' }), edits, box, (first, later, area) => {
      const boxes = new Map(first.map((each, i) => [`${i}`, each]));
      const index = new SpatialIndex((id) => boxes.get(id));
      for (const id of boxes.keys()) index.mark(id);
      for (const [i, next] of [...later, [0, null]]) {
        const scanned = [...boxes.keys()].filter((id) => boxes.get(id) && intersects(boxes.get(id), area));
        expect(index.search(area).sort()).toEqual(scanned.sort());
        boxes.set(`${i}`, next);
        index.mark(`${i}`);
      }
    }),
    { numRuns: 30 },
  );
});

it.each([
  ['updates', (draft) => draft.update('e0', { text: 'Mine' })],
  ['replaces', (draft) => draft.add({ ...draft.element('e0'), text: 'Mine' })],
])('a draft that %s a record changes only its own fields, though the board moves on', (_how, edit) => {
  const board = new Draft(boardOf(1));
  const draft = new Draft(board);
  edit(draft);
  board.update('e0', { fill: '#ff0000' });
  expect(draft.edits().updated).toEqual([{ id: 'e0', before: { text: '' }, after: { text: 'Mine' } }]);
});
