/** What users of other whiteboards report of agents' drawings, each tried the way that agents write. */
import { describe, expect, it } from 'vitest';
import { panelView } from '@/lib/db/values';
import { faultsOf } from '../../support/diagram-faults';
import { diagramBoard } from '../../support/ruled-board';
import { testBoard } from '../../support/test-board';

const box = (id, x, y, more = {}) => ({
  type: 'rectangle',
  id,
  x,
  y,
  width: 160,
  height: 70,
  label: { text: id },
  ...more,
});
const arrow = (x, y, dx, dy, more = {}) => ({
  type: 'arrow',
  id: 'link',
  x,
  y,
  points: [
    [0, 0],
    [dx, dy],
  ],
  ...more,
});

async function drawn(...elements) {
  const { agent } = await testBoard();
  const { ids } = await agent.must('create_view', { elements });
  return { agent, ids, scene: await agent.scene() };
}

describe('an arrow that is given by its points', () => {
  it.each([
    ['from outline to outline', arrow(160, 35, 340, 0)],
    ['with a gap at each end', arrow(166, 35, 328, 0)],
    ['from centre to centre', arrow(80, 35, 500, 0)],
    ['with one end bound', arrow(160, 35, 340, 0, { start: { id: 'Kiln' } })],
  ])('%s joins its shapes, and follows them', async (_name, skeleton) => {
    const { agent, ids, scene } = await drawn(box('Kiln', 0, 0), box('Shelf', 500, 0), skeleton);
    expect(scene.element(ids.link)).toMatchObject({ from: { id: ids.Kiln }, to: { id: ids.Shelf } });
    await agent.must('move_element', { id: ids.Shelf, x: 0, y: 400 });
    expect(scene.outlineOf(scene.element(ids.link)).flat()).toEqual(
      [80, 70, 80, 400].map((value) => expect.closeTo(value)),
    );
  });

  it.each([
    ['only points at a shape', arrow(300, 35, 200, 0)],
    ['spans one shape', arrow(0, 35, 160, 0)],
    ['stops well short', arrow(200, 35, 260, 0)],
  ])('stays loose if it %s', async (_name, skeleton) => {
    const { ids, scene } = await drawn(box('Kiln', 0, 0), box('Shelf', 500, 0), skeleton);
    expect(scene.element(ids.link)).toMatchObject({ from: null, to: null });
  });

  it('goes round a shape in its way, but not round its own loose label', async () => {
    const ends = [box('Kiln', 0, 0), box('Shelf', 600, 0)];
    const link = arrow(160, 35, 440, 0, { start: { id: 'Kiln' }, end: { id: 'Shelf' } });
    expect(faultsOf((await drawn(...ends, box('Wall', 300, 0), link)).scene)).toEqual([]);
    const { ids, scene } = await drawn(...ends, { type: 'text', x: 340, y: 25, text: 'cools' }, link);
    expect(scene.outlineOf(scene.element(ids.link))).toHaveLength(2);
  });

  it('makes way for a shape that update_board puts on it', async () => {
    const { agent, scene } = await drawn(box('Kiln', 0, 0), box('Shelf', 600, 0), arrow(160, 35, 440, 0));
    await agent.must('update_board', { expected_revision: scene.revision, set: [box('Wall', 300, 0)] });
    expect(faultsOf(scene)).toEqual([]);
  });
});

describe('free text on a wordless shape', () => {
  const blank = box('card', 0, 0, { label: undefined, height: 200 });
  const caption = { type: 'text', id: 'caption', x: 30, y: 20, text: 'Glaze' };

  it('moves with it in one step, and only once if the agent moves both', async () => {
    const { agent, ids, scene } = await drawn(blank, caption);
    const at = () => scene.element(ids.caption).geometry;
    await agent.must('move_element', { id: ids.card, x: 400, y: 100 });
    expect(at()).toMatchObject({ x: 430, y: 120 });
    await agent.must('undo_last');
    expect(at()).toMatchObject({ x: 30, y: 20 });
    const set = [
      { id: ids.card, x: 10 },
      { id: ids.caption, x: 40 },
    ];
    await agent.must('update_board', { expected_revision: scene.revision, set });
    expect(at()).toMatchObject({ x: 40, y: 20 });
  });

  it('stays if the shape is a backdrop to others', async () => {
    const { agent, ids, scene } = await drawn(blank, caption, box('Pot', 20, 100, { width: 100 }));
    await agent.must('move_element', { id: ids.card, x: 400, y: 100 });
    expect(scene.element(ids.caption).geometry).toMatchObject({ x: 30, y: 20 });
  });
});

describe('a new arrow', () => {
  const lookOf = (scene, { id }) => {
    const { stroke, route, look } = scene.element(id);
    return { stroke, route, look };
  };

  it('looks like those of the diagram that it joins, also where colours are limited', async () => {
    const board = await diagramBoard();
    const nodes = ['a', 'b', 'c', 'd'].map((id) => ({ id, label: id }));
    const { ids } = await board.must('create_diagram', { title: 'Kiln', nodes, edges: [{ from: 'a', to: 'b' }] });
    await board.rule('Only blue');
    const drawnLook = lookOf(board.scene, board.scene.arrowsOf(ids.a)[0]);
    for (const [from, to] of ['cd', 'bc']) {
      const { element } = await board.must('connect_elements', { from: ids[from], to: ids[to] });
      expect(lookOf(board.scene, element)).toEqual(drawnLook);
    }
  });

  it('takes the look of its neighbours, but no colour that a rule would refuse', async () => {
    const board = await diagramBoard();
    await board.edit((draft) =>
      draft.all('arrow').forEach(({ id }) => draft.update(id, { stroke: '#aa0000', look: 'sketch' })),
    );
    const connected = async (from, to) =>
      lookOf(board.scene, (await board.must('connect_elements', { from: board.id(from), to: board.id(to) })).element);
    expect(await connected('Client', 'Database')).toMatchObject({ stroke: '#aa0000', look: 'sketch' });
    await board.rule('Only blue');
    expect(await connected('Database', 'Client')).toMatchObject({ stroke: '#23272f', look: 'sketch' });
  });
});

it('undo and redo of a turn count its calls, however often they go to and fro', async () => {
  const { agent } = await testBoard();
  for (const text of ['a', 'b', 'c']) await agent.must('add_element', { kind: 'sticky', text });
  for (const tool of ['undo_last', 'redo_last', 'undo_last', 'redo_last'])
    expect(await agent.must(tool, { scope: 'turn' })).toMatchObject({ steps: 3 });
});

it('a clear takes only its caller’s board, whichever board the panel has gone on to', async () => {
  const [first, second] = [await testBoard(), await testBoard()];
  for (const { agent } of [first, second]) await agent.must('add_element', { kind: 'sticky', text: 'Work' });
  await panelView.set({ board: second.id, selection: [] });
  const clearing = first.agent.call('clear_canvas');
  await first.answer(true);
  expect(await clearing).toMatchObject({ ok: true, removed: 1 });
  expect([(await first.scene()).count('element'), (await second.scene()).count('element')]).toEqual([0, 1]);
});
