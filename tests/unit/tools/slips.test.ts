/** What an agent meets when it cannot see the board, or gets a call slightly wrong. */
import { describe, expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement } from '@/lib/board/operations/edit';
import { contains, intersects } from '@/lib/geometry/box';
import { boxGeometry, lineGeometry } from '@/lib/geometry/placement';
import { testBoard } from '../../support/test-board';

const LONG = 'API gateway with rate limiting, token validation, request logging and a good deal more';

async function grouped() {
  const board = await testBoard();
  const { ids } = await board.agent.must('create_diagram', {
    title: 'Shop',
    nodes: [
      { id: 'web', label: 'Web app' },
      { id: 'gw', label: 'Gateway', group: 'edge' },
    ],
    edges: [{ from: 'web', to: 'gw' }],
    groups: [
      { id: 'cloud', label: 'Cloud' },
      { id: 'edge', label: 'Edge', parent: 'cloud' },
    ],
  });
  return { board, agent: board.agent, ids };
}

const patch = async (board, input) =>
  board.agent.must('update_board', { expected_revision: (await board.scene()).revision, ...input });

describe('a refusal', () => {
  it.each([
    ['update_element', { id: 'a', label: 'Paid' }, 'label: unknown field.', /^Use only these fields: id, text, x,/],
    ['move_element', { id: 'a', x: 1 }, 'y: missing.', /^Correct y/],
    ['get_brief', { id: 'a' }, 'id: unknown field.', /no arguments/],
    ['add_element', { type: 'text' }, /^kind: missing; expected one of rectangle, /, /fields: kind, text/],
    [
      'create_diagram',
      { title: 'T', nodes: [{ id: 'a', label: 'A' }], edges: [{ source: 'a', target: 'a' }] },
      'edges[0].from: missing.',
      /fields: from, to, label\.$/,
    ],
    ['add_element', { kind: 'text', text: ' ' }, /^text: /, /Correct text/],
  ])('of %s %j says how to mend the call', async (tool, input, message, nextStep) => {
    const refusal = await (await testBoard()).agent.call(tool, input);
    expect(refusal.reason).toBe('BAD_INPUT');
    expect(refusal.message).toMatch(message);
    expect(refusal.next_step).toMatch(nextStep);
  });

  it.each(['gw', 'Gateway'])('gives the id of the one element that is named %s', async (name) => {
    const { agent, ids } = await grouped();
    expect(await agent.call('update_element', { id: name, text: 'Door' })).toMatchObject({
      reason: 'NOT_FOUND',
      next_step: expect.stringContaining(`"${ids.gw}"`),
    });
  });
});

describe('a shape that grows to a longer label', () => {
  it('stays in its frames, which grow with it', async () => {
    const { board, agent, ids } = await grouped();
    expect((await agent.must('update_element', { id: ids.gw, text: LONG })).element.frame).toBe(ids.edge);
    const [node, inner, outer] = (await board.scene()).elementsOf([ids.gw, ids.edge, ids.cloud]);
    expect(inner.frame).toBe(ids.cloud);
    expect([contains(inner.geometry, node.geometry), contains(outer.geometry, inner.geometry)]).toEqual([true, true]);
  });

  it('leaves a locked frame as it is', async () => {
    const { board, agent, ids } = await grouped();
    await board.edit((draft) => draft.update(ids.edge, { locked: true }));
    const before = (await board.scene()).element(ids.edge);
    await agent.must('update_element', { id: ids.gw, text: LONG });
    expect((await board.scene()).element(ids.edge)).toEqual(before);
  });
});

it('a proposal may list an arrow for removal after its shape', async () => {
  const { board, agent, ids } = await grouped();
  const [arrow] = (await board.scene()).all('arrow');
  const changes = [ids.web, arrow.id].map((id) => ({ op: 'remove', id }));
  await agent.must('propose_changes', { summary: 'Drop the web app', changes });
  await board.answer(true);
  expect((await board.scene()).elementsOf([ids.web, arrow.id])).toEqual([]);
});

it('undo and redo say what they took back', async () => {
  const { agent } = await testBoard();
  await agent.must('add_element', { kind: 'sticky', text: 'Paid' });
  expect((await agent.must('undo_last')).label).toBe('Undo: Add “Paid”');
  expect((await agent.must('redo_last')).label).toBe('Redo: Add “Paid”');
});

it('a floor that cannot be seated for want of an exit says so', async () => {
  const { agent } = await testBoard();
  await agent.must('create_floor', { name: 'Room', width_m: 8, height_m: 6, capacity: 40 });
  expect(await agent.call('optimise_layout', { objective: 'maximise_seating' })).toMatchObject({
    reason: 'NO_VALID_PLAN',
    next_step: expect.stringContaining('no exit'),
  });
});

describe('update_board', () => {
  it.each([
    ['sticky', { text: 'A long note. '.repeat(300) }],
    ['freedraw', { geometry: lineGeometry(Array.from({ length: 400 }, (_, i) => [i, i % 7])) }],
  ])('keeps all of a %s that is sent back as a page cut it short', async (kind, fields) => {
    const board = await testBoard();
    const before = await board.edit((draft) => addElement(draft, newElement(draft, kind, fields)));
    const [read] = (await board.agent.must('read_board')).elements;
    expect(read.truncated).toBe(true);
    expect((await patch(board, { elements: [{ ...read, stroke: '#ff0000' }] })).skipped).toEqual([]);
    expect((await board.scene()).element(before.id)).toEqual({ ...before, stroke: '#ff0000' });
  });

  it('puts shapes without a position in free space', async () => {
    const { board } = await grouped();
    const set = [
      { id: 'a', kind: 'rectangle', text: 'Queue' },
      { id: 'b', type: 'ellipse', label: { text: 'Worker' } },
    ];
    const { ids } = await patch(board, { set });
    const scene = await board.scene();
    for (const { id, geometry } of scene.elementsOf([ids.a, ids.b]))
      expect(scene.elements().filter((other) => other.id !== id && intersects(scene.boxOf(other), geometry))).toEqual(
        [],
      );
  });

  it('names what it ignored, and nothing of what read_board gave', async () => {
    const { board, agent, ids } = await grouped();
    const { elements } = await agent.must('read_board', { limit: 100 });
    expect((await patch(board, { elements })).skipped).toEqual([]);
    const { skipped } = await patch(board, { set: [{ id: ids.web, color: 'red', frame: ids.edge }] });
    expect(skipped).toEqual([
      expect.stringContaining('“color” is unknown'),
      expect.stringContaining('“frame” was ignored'),
    ]);
  });
});

describe('what is drawn on a picture', () => {
  async function marked() {
    const board = await testBoard();
    const [picture, mark] = await board.edit((draft) =>
      [
        ['image', { file: null, geometry: boxGeometry({ x: 100, y: 100, width: 200, height: 100 }) }],
        [
          'line',
          {
            geometry: lineGeometry([
              [150, 150],
              [200, 150],
            ]),
          },
        ],
      ].map(([kind, fields]) => addElement(draft, newElement(draft, kind, fields)).id),
    );
    return { board, agent: board.agent, picture, mark };
  }

  it.each([
    ['update_element', (board, fields) => board.agent.must('update_element', fields)],
    ['update_board', (board, fields) => patch(board, { set: [fields] })],
  ])('keeps its place when %s moves and resizes the picture', async (_, change) => {
    const { board, picture, mark } = await marked();
    await change(board, { id: picture, x: 1000, width: 400, height: 200 });
    const scene = await board.scene();
    expect(scene.outlineOf(scene.element(mark))).toEqual([
      [1100, 200],
      [1200, 200],
    ]);
  });

  it.each([
    ['delete_element', (board, id) => board.agent.must('delete_element', { id })],
    ['update_board', (board, id) => patch(board, { remove: [id] })],
    [
      'propose_changes',
      (board, id) => board.agent.must('propose_changes', { summary: 'Go', changes: [{ op: 'remove', id }] }),
    ],
  ])('goes when %s removes the picture', async (_, remove) => {
    const { board, picture } = await marked();
    await Promise.all([remove(board, picture), board.answer(true)]);
    expect((await board.scene()).elements()).toEqual([]);
  });

  it('is copied with the picture', async () => {
    const { board, agent, picture } = await marked();
    await agent.must('duplicate_element', { id: picture });
    expect(
      (await board.scene())
        .all('line')
        .map(({ geometry }) => geometry.x)
        .sort(),
    ).toEqual([150, 174]);
  });
});
