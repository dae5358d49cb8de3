import { describe, expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement, connect, editElement, moveElements, removeElements } from '@/lib/board/operations/edit';
import { contains } from '@/lib/geometry/box';
import { boxGeometry } from '@/lib/geometry/placement';
import { TONES } from '@/lib/render/colours';
import { faultsOf } from '../../support/diagram-faults';
import { randomGraph } from '../../support/graphs';
import { byId, testBoard } from '../../support/test-board';

const node = (id, rest = {}) => ({ id, label: id.toUpperCase(), ...rest });
const edge = (from, to, label) => ({ from, to, label });
const FLOW = {
  title: 'Checkout',
  nodes: ['cart', 'pay', 'done'].map((id) => node(id)),
  edges: [edge('cart', 'pay', 'next'), edge('pay', 'done')],
};
const withMore = (spec, nodes, edges) => ({
  ...spec,
  nodes: [...spec.nodes, ...nodes],
  edges: [...spec.edges, ...edges],
});
const geometries = (scene, ids) => scene.elementsOf(Object.values(ids)).map(({ geometry }) => geometry);
const place = (draft, kind, x, y, fields = {}) =>
  addElement(draft, newElement(draft, kind, { geometry: boxGeometry({ x, y, width: 160, height: 80 }), ...fields }));

async function drawn(spec = FLOW) {
  const board = await testBoard();
  const { ids, diagram_id } = await board.agent.must('create_diagram', spec);
  const update = (next) => board.agent.must('create_diagram', { ...next, diagram_id });
  return { board, ids, update, diagram_id, scene: await board.scene() };
}

describe('create_diagram', () => {
  it('draws beside what is there, as one step', async () => {
    const { board, scene } = await drawn();
    const before = byId(scene.records());
    await board.agent.must('create_diagram', { ...FLOW, direction: 'RL' });
    expect(byId(scene.records())).toMatchObject(before);
    expect(faultsOf(await board.stored())).toEqual([]);
    await board.agent.must('undo_last');
    expect(byId(scene.records())).toEqual(before);
  });

  it('moves arrows and their labels with a node', async () => {
    const { board, ids, scene } = await drawn();
    await board.agent.must('move_element', { id: ids.pay, x: 500, y: -200 });
    expect(
      scene
        .arrowsOf(ids.pay)
        .map(({ text }) => text)
        .sort(),
    ).toEqual(['', 'next']);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('draws 1,000 nodes without a fault', async () => {
    const { scene, ids } = await drawn(randomGraph(1_000, 1, 8));
    expect(Object.keys(ids)).toHaveLength(1_000);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('takes any text as an id', async () => {
    const names = ['__proto__', 'constructor', 'a","b', '支付'];
    const { ids } = await drawn({
      title: 'Ids',
      nodes: names.map((id) => node(id)),
      edges: [edge(names[0], names[2])],
    });
    expect(Object.keys(ids)).toEqual(names);
  });

  const chain = (count) =>
    Array.from({ length: count }, (_, i) => ({ id: `g${i}`, label: '', parent: i ? `g${i - 1}` : undefined }));
  it.each([
    ['BAD_INPUT', /nodes\[3\]\.id: "pay" is repeated/, withMore(FLOW, [node('pay')], [])],
    ['BAD_INPUT', /edges\[2\]\.to: there is no node or group "ship"/, withMore(FLOW, [], [edge('pay', 'ship')])],
    ['BAD_INPUT', /nodes\[3\]\.group: there is no group "x"/, withMore(FLOW, [node('a', { group: 'x' })], [])],
    ['BAD_INPUT', /"g" would lie inside itself/, { ...FLOW, groups: [{ id: 'g', label: '', parent: 'g' }] }],
    ['BAD_INPUT', /nodes\[3\]\.label/, withMore(FLOW, [{ id: 'a' }], [])],
    ['BAD_INPUT', /at least one node/, { title: 'Empty', nodes: [] }],
    ['NOT_FOUND', /nodes\[3\]\.element_id/, withMore(FLOW, [node('a', { element_id: 'gone' })], [])],
    ['NOT_FOUND', /no diagram "gone"/, { ...FLOW, diagram_id: 'gone' }],
    ['TOO_LARGE', /at most 1000 nodes/, randomGraph(1_001, 1)],
    ['TOO_LARGE', /at most 5000 edges/, { ...FLOW, edges: Array(5_001).fill(FLOW.edges[0]) }],
    ['TOO_LARGE', /nest at most 32/, { ...FLOW, groups: chain(33) }],
  ])('refuses with %s %s and draws nothing', async (reason, message, spec) => {
    const board = await testBoard();
    expect(await board.agent.call('create_diagram', spec)).toMatchObject({
      reason,
      message: expect.stringMatching(message),
    });
    expect((await board.stored()).count('element')).toBe(0);
  });

  it('lists the items of its lists in its schema', async () => {
    const { inputSchema } = (await (await testBoard()).agent.tools()).find(({ name }) => name === 'create_diagram');
    expect(inputSchema.required).toEqual(['title', 'nodes']);
    expect(inputSchema.properties.nodes).toMatchObject({ type: 'array', maxItems: 1_000, items: { required: ['id'] } });
  });

  it.each([1, 2])('joins %i existing elements as nodes and leaves them as they are', async (count) => {
    const board = await testBoard();
    const notes = await board.edit((draft) =>
      [place(draft, 'sticky', 0, 0, { text: 'Quote', locked: true }), place(draft, 'image', 0, 130)].slice(0, count),
    );
    const { ids } = await board.agent.must(
      'create_diagram',
      withMore(
        FLOW,
        notes.map(({ id }, i) => node(`source${i}`, { element_id: id })),
        notes.map((_, i) => edge(`source${i}`, 'cart', 'cites')),
      ),
    );
    const scene = await board.scene();
    expect(ids.source0).toBe(notes[0].id);
    expect(scene.elementsOf(notes.map(({ id }) => id))).toEqual(notes);
    expect(scene.arrowsOf(ids.cart)).toHaveLength(count + 1);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('moves an existing element into the group that it is given', async () => {
    const board = await testBoard();
    const { id } = await board.edit((draft) => place(draft, 'sticky', 0, 0));
    const spec = withMore(FLOW, [{ id: 'note', element_id: id, group: 'g' }], [edge('note', 'cart')]);
    const { ids } = await board.agent.must('create_diagram', { ...spec, groups: [{ id: 'g', label: 'Sources' }] });
    expect((await board.scene()).element(id).frame).toBe(ids.g);
    expect(faultsOf(await board.scene())).toEqual([]);
  });
});

describe('create_diagram with diagram_id', () => {
  it('changes nothing when the spec is the same', async () => {
    const { update, scene, ids } = await drawn();
    const { revision } = scene;
    expect(await update(FLOW)).toMatchObject({ ids, revision });
  });

  it.each(['TB', 'LR', 'BT', 'RL'])('adds nodes to a %s diagram and moves none', async (direction) => {
    const { update, scene, ids } = await drawn({ ...FLOW, direction });
    const before = geometries(scene, ids);
    const edges = [
      edge('pay', 'fail', 'no'),
      edge('fail', 'cart', 'again'),
      edge('done', 'mail'),
      edge('cart', 'done', 'free'),
    ];
    const result = await update(withMore(FLOW, [node('fail'), node('mail'), node('alone')], edges));
    expect(result.ids).toMatchObject(ids);
    expect(geometries(scene, ids)).toEqual(before);
    expect([scene.count('rectangle'), scene.count('arrow'), scene.count('text')]).toEqual([6, 6, 1]);
    expect(faultsOf(scene)).toEqual([]);
    const [axis, sign] = { TB: ['y', 1], BT: ['y', -1], LR: ['x', 1], RL: ['x', -1] }[direction];
    expect(Math.sign(scene.element(result.ids.mail).geometry[axis] - before[2][axis])).toBe(sign);
  });

  it('adds a hundred nodes to a hundred without a fault', async () => {
    const whole = randomGraph(200, 1, 8);
    const isEarly = (id) => Number(id.slice(1)) % 40 < 20;
    const half = {
      ...whole,
      nodes: whole.nodes.filter(({ id }) => isEarly(id)),
      edges: whole.edges.filter(({ from, to }) => isEarly(from) && isEarly(to)),
    };
    const { update, scene, ids } = await drawn(half);
    const before = geometries(scene, ids);
    await update(whole);
    expect(geometries(scene, ids)).toEqual(before);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('takes the agent’s changes and keeps the person’s, field by field', async () => {
    const { board, update, scene, ids } = await drawn();
    await board.edit((draft) => {
      editElement(draft, draft.element(ids.cart), { text: 'Basket' });
      editElement(draft, draft.element(ids.pay), { fill: '#ff0000' });
      moveElements(draft, [ids.done], [300, 40]);
    });
    const moved = scene.element(ids.done).geometry;
    const nodes = [
      node('cart', { tone: 'green' }),
      node('pay', { label: 'Pay now', tone: 'rose' }),
      node('done', { shape: 'ellipse' }),
    ];
    const result = await update({ title: 'Shop', nodes, edges: [edge('cart', 'pay', 'go'), edge('pay', 'done')] });
    expect(scene.elementsOf(Object.values(ids))).toMatchObject([
      { text: 'Basket', fill: TONES.green.fill },
      { text: 'Pay now', fill: '#ff0000' },
      { kind: 'ellipse', geometry: { x: moved.x, y: moved.y } },
    ]);
    expect(result.kept).toEqual([ids.cart, ids.pay]);
    expect([scene.all('text')[0].text, scene.arrowsOf(ids.cart)[0].text]).toEqual(['Shop', 'go']);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('leaves deleted what the person deleted', async () => {
    const { board, update, scene, ids } = await drawn();
    await board.edit((draft) => removeElements(draft, [ids.done, draft.arrowsOf(ids.cart)[0].id]));
    for (let round = 0; round < 2; round++) expect((await update(FLOW)).deleted).toEqual(['done']);
    expect([scene.count('rectangle'), scene.count('arrow')]).toEqual([2, 0]);
  });

  it('asks before it removes a node, and draws it again when it is back in the spec', async () => {
    const { board, update, scene, ids } = await drawn();
    await Promise.all([
      update({ ...FLOW, nodes: FLOW.nodes.slice(0, 2), edges: FLOW.edges.slice(0, 1) }),
      board.answer(true),
    ]);
    expect(scene.element(ids.done)).toBeUndefined();
    expect(scene.element((await update(FLOW)).ids.done).text).toBe('DONE');
  });

  it.each([
    ['relabelled', (draft, element) => editElement(draft, element, { text: 'Mine' })],
    ['locked', (draft, { id }) => draft.update(id, { locked: true })],
    ['joined to a note', (draft, element) => connect(draft, place(draft, 'sticky', 400, 300), element)],
  ])('keeps a dropped node that the person %s', async (_, edit) => {
    const { board, update, scene, ids } = await drawn(withMore(FLOW, [node('extra')], []));
    await board.edit((draft) => edit(draft, draft.element(ids.extra)));
    expect((await update(FLOW)).kept).toEqual([ids.extra]);
    expect(scene.element(ids.extra)).toBeDefined();
  });

  it('keeps edges and groups that it does not mention, and grows a frame for a new member', async () => {
    const nodes = FLOW.nodes.map((each) => ({ ...each, group: each.id === 'pay' ? 'bank' : undefined }));
    const { update, scene, ids } = await drawn({ ...FLOW, nodes, groups: [{ id: 'bank', label: 'Bank' }] });
    const result = await update({ title: FLOW.title, nodes: [...FLOW.nodes, node('fraud', { group: 'bank' })] });
    expect(
      scene
        .childrenOf(ids.bank)
        .map(({ id }) => id)
        .sort(),
    ).toEqual([ids.pay, result.ids.fraud].sort());
    expect(scene.count('arrow')).toBe(2);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('draws a new group round nodes that are there', async () => {
    const { update, scene, ids } = await drawn();
    const nodes = FLOW.nodes.map((each) => ({ ...each, group: each.id === 'cart' ? undefined : 'later' }));
    const result = await update({ ...FLOW, nodes, groups: [{ id: 'later', label: 'Later' }] });
    expect(scene.element(ids.done).frame).toBe(result.ids.later);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('moves a frame into another group with all that it holds', async () => {
    const nodes = FLOW.nodes.map((each) => ({ ...each, group: each.id === 'pay' ? 'inner' : undefined }));
    const groups = [
      { id: 'bank', label: 'Bank' },
      { id: 'inner', label: 'Inner', parent: 'bank' },
    ];
    const { update, scene, ids } = await drawn({ ...FLOW, nodes, groups });
    const result = await update({
      ...FLOW,
      nodes,
      groups: [{ ...groups[0], parent: 'all' }, groups[1], { id: 'all', label: 'All' }],
    });
    expect(scene.element(ids.bank).frame).toBe(result.ids.all);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('hands a node’s arrows to the element that takes its place', async () => {
    const { board, update, scene, ids } = await drawn();
    const { id } = await board.edit((draft) => place(draft, 'sticky', 400, 100));
    await Promise.all([
      update({ ...FLOW, nodes: FLOW.nodes.with(1, { id: 'pay', element_id: id }) }),
      board.answer(true),
    ]);
    expect([scene.element(ids.pay), scene.arrowsOf(id).length]).toEqual([undefined, 2]);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('makes room for a label that outgrows its place', async () => {
    const spec = withMore(FLOW, [node('side')], [edge('cart', 'side')]);
    const { update, scene } = await drawn(spec);
    await update({
      ...spec,
      nodes: spec.nodes.with(1, node('pay', { label: 'Take the payment and wait. '.repeat(12) })),
    });
    expect(faultsOf(scene)).toEqual([]);
  });
});

describe('create_story', () => {
  const steps = (count) =>
    Array.from({ length: count }, (_, i) => ({ title: `Step title ${i}`, body: 'One idea. '.repeat(1 + 9 * (i % 3)) }));

  it.each([2, 12])('draws %i numbered panels as frames that stack in order', async (count) => {
    const { board, scene } = await drawn();
    const { frames } = await board.agent.must('create_story', { title: 'Story', steps: steps(count) });
    expect(
      scene
        .elements()
        .filter(({ kind }) => kind === 'frame')
        .map(({ id }) => id),
    ).toEqual(frames);
    expect(frames.map((id) => [scene.element(id), ...scene.childrenOf(id)].map(({ text }) => text))).toEqual(
      steps(count).map(({ title, body }, i) => [title, `${i + 1}`, body.trim()]),
    );
    expect(faultsOf(scene)).toEqual([]);
  });

  it.each([1, 13])('refuses %i steps', async (count) => {
    const result = await (await testBoard()).agent.call('create_story', { title: 'Story', steps: steps(count) });
    expect(result).toMatchObject({ reason: 'BAD_INPUT', message: expect.stringContaining('2 to 12 steps') });
  });
});

describe('tidy_layout', () => {
  /** A chain of shapes drawn on top of each other. */
  async function heap(count) {
    const board = await testBoard();
    const ids = await board.edit((draft) => {
      const shapes = Array.from({ length: count }, (_, i) =>
        place(draft, 'rectangle', 30 * (i % 3), 25 * (i % 2), { text: `${i}` }),
      );
      shapes.slice(1).forEach((shape, i) => connect(draft, shapes[i], shape, { text: 'then' }));
      return shapes.map(({ id }) => id);
    });
    return { board, ids, scene: await board.scene() };
  }

  it('untangles shapes drawn by hand, keeps their sizes, and has nothing to do the second time', async () => {
    const { board, ids, scene } = await heap(6);
    const { revision } = await board.agent.must('tidy_layout', { direction: 'LR' });
    expect(faultsOf(scene)).toEqual([]);
    const boxes = geometries(scene, ids);
    expect(boxes).toEqual(boxes.toSorted((a, b) => a.x - b.x).map((box) => ({ ...box, width: 160, height: 80 })));
    expect((await board.agent.must('tidy_layout')).revision).toBe(revision);
  });

  it.each([[[2]], [[0, 5]]])('leaves locked shapes %j where they are', async (locked) => {
    const { board, ids, scene } = await heap(6);
    const fixed = locked.map((i) => ids[i]);
    await board.edit((draft) =>
      fixed.forEach((id, i) => (moveElements(draft, [id], [600 * i, 0]), draft.update(id, { locked: true }))),
    );
    const before = geometries(scene, fixed);
    await board.agent.must('tidy_layout');
    expect(geometries(scene, fixed)).toEqual(before);
    expect(faultsOf(scene)).toEqual([]);
  });

  it('leaves the ends of a locked arrow where they are', async () => {
    const { board, ids, scene } = await drawn();
    await board.edit((draft) => draft.update(draft.arrowsOf(ids.cart)[0].id, { locked: true }));
    const before = geometries(scene, [ids.cart, ids.pay]);
    await board.agent.must('tidy_layout', { direction: 'LR' });
    expect(geometries(scene, [ids.cart, ids.pay])).toEqual(before);
  });

  it('moves only the ids that it is given', async () => {
    const { board, ids, scene } = await heap(5);
    const before = geometries(scene, ids.slice(3));
    expect((await board.agent.must('tidy_layout', { ids: ids.slice(0, 3) })).arranged).toBe(3);
    expect(geometries(scene, ids.slice(3))).toEqual(before);
  });

  it('leaves stories and loose notes alone, and carries a caption with its shape', async () => {
    const { board, ids, scene } = await drawn();
    const { frames } = await board.agent.must('create_story', {
      title: 'Story',
      steps: Array(2).fill({ title: 'A', body: 'B' }),
    });
    const { x, y } = scene.element(ids.done).geometry;
    const [note, caption] = await board.edit((draft) => [
      place(draft, 'sticky', -400, 0),
      place(draft, 'text', x + 4, y + 4, { text: '!' }),
    ]);
    const before = geometries(scene, [note.id, ...frames]);
    await board.agent.must('tidy_layout', { direction: 'BT' });
    expect(geometries(scene, [note.id, ...frames])).toEqual(before);
    expect(contains(scene.element(ids.done).geometry, scene.element(caption.id).geometry)).toBe(true);
    expect(scene.element(ids.done).geometry.y).toBeLessThan(scene.element(ids.cart).geometry.y);
  });

  it('parts shapes that no arrow joins', async () => {
    const board = await testBoard();
    await board.edit((draft) => [0, 1, 2, 3].map((i) => place(draft, 'rectangle', 10 * i, 10 * i)));
    await board.agent.must('tidy_layout');
    expect(faultsOf(await board.scene())).toEqual([]);
  });
});
