import { describe, expect, it } from 'vitest';
import { contains, intersects } from '@/lib/geometry/box';
import { testBoard } from '../../support/test-board';

async function withBoxes(...boxes) {
  const board = await testBoard();
  const ids = [];
  for (const box of boxes) ids.push((await board.agent.must('add_element', { kind: 'rectangle', ...box })).element.id);
  const read = async (id) =>
    (await board.agent.must('read_board', { limit: 1000 })).elements.find((each) => each.id === id);
  return { board, agent: board.agent, ids, read };
}

describe('add_element', () => {
  it('puts elements without a position clear of each other', async () => {
    const { agent } = await withBoxes(...Array.from({ length: 60 }, (_, i) => ({ text: `Box ${i}` })));
    const { elements } = await agent.must('list_elements', { limit: 100 });
    expect(elements).toHaveLength(60);
    expect(elements.filter((a) => elements.some((b) => a !== b && intersects(a, b)))).toEqual([]);
  });

  it.each(['rectangle', 'ellipse', 'diamond', 'sticky'])(
    'grows a %s to its text and keeps the text as written',
    async (kind) => {
      const { board, agent } = await withBoxes();
      const text = 'A label that is far too long for the small shape which holds it, 而且还有很长很长的中文句子';
      const { element } = await agent.must('add_element', { kind, text, x: 10, y: 20, width: 90, height: 30 });
      expect(element).toMatchObject({ text, x: 10, y: 20 });
      const scene = await board.scene();
      expect(element.height).toBeGreaterThanOrEqual(
        scene.typesetter.layout(text, scene.element(element.id), element.width).height,
      );
    },
  );

  it.each([
    [{ kind: 'blob' }, 'kind'],
    [{ kind: 'stage' }, 'kind'],
    [{ kind: 'text', x: '4' }, 'x'],
    [{ kind: 'text', y: NaN }, 'y'],
    [{ kind: 'text', y: null }, 'y'],
    [{ kind: 'text', width: 1e9 }, 'width'],
    [{ kind: 'text', height: -1 }, 'height'],
    [{ kind: 'text', fill: 'url(http://example.test)' }, 'fill'],
    [{ kind: 'text', font_size: 0 }, 'font_size'],
    [{ kind: 'text', colour: 'red' }, 'colour'],
    [[], 'input'],
  ])('refuses %j by field and changes nothing', async (input, field) => {
    const { board, agent } = await withBoxes();
    const result = await agent.call('add_element', input);
    expect(result).toMatchObject({ ok: false, reason: 'BAD_INPUT', field });
    expect(result.message).toContain(field);
    expect((await board.scene()).revision).toBe(1);
  });
});

it('update_element changes only what is named, and makes no step when nothing differs', async () => {
  const { agent, ids, read } = await withBoxes({ text: 'A', x: 5, y: 6, fill: 'red' });
  const { revision } = await agent.must('update_element', { id: ids[0], text: 'B' });
  expect(await read(ids[0])).toMatchObject({ text: 'B', x: 5, y: 6, fill: '#ff0000' });
  expect(await agent.must('update_element', { id: ids[0], text: 'B' })).toMatchObject({ revision });
  expect(await agent.call('update_element', { id: 'nope', text: 'B' })).toMatchObject({ reason: 'NOT_FOUND' });
});

it('connect_elements ends on the outlines, follows move_element and is turned by reverse_connector', async () => {
  const size = { width: 100, height: 50 };
  const { agent, ids, read } = await withBoxes({ x: 0, y: 0, ...size }, { x: 300, y: 0, ...size });
  const { element } = await agent.must('connect_elements', { from: ids[0], to: ids[1], label: 'next' });
  expect((await read(element.id)).points).toEqual([
    [100, 25],
    [300, 25],
  ]);
  expect((await agent.must('connect_elements', { from: ids[0], to: ids[1], label: 'next' })).element.id).toBe(
    element.id,
  );
  await agent.must('move_element', { id: ids[1], x: 0, y: 200 });
  await agent.must('reverse_connector', { id: element.id });
  expect(await read(element.id)).toMatchObject({
    from: ids[1],
    to: ids[0],
    points: [
      [50, 200],
      [50, 50],
    ],
  });
  expect(await agent.call('connect_elements', { from: element.id, to: ids[0] })).toMatchObject({
    reason: 'BAD_INPUT',
    field: 'from',
  });
});

it('a frame takes what it is drawn around, carries it, and is copied with it by duplicate_element', async () => {
  const { agent, ids, read } = await withBoxes({ x: 50, y: 50 });
  const frame = (await agent.must('add_element', { kind: 'frame', x: 0, y: 0, width: 400, height: 300 })).element;
  await agent.must('move_element', { id: frame.id, x: 1000, y: -500 });
  expect(await read(ids[0])).toMatchObject({ x: 1050, y: -450, frame: frame.id });
  const copy = (await agent.must('duplicate_element', { id: frame.id })).element;
  const { elements } = await agent.must('list_elements', { kind: 'rectangle' });
  expect(elements.map((each) => each.frame)).toEqual([frame.id, copy.id]);
  await agent.must('align_element', { id: ids[0], edge: 'right' });
  expect(contains(await read(frame.id), await read(ids[0]))).toBe(true);
});

it('align_element lines up with another element, else with the content', async () => {
  const { agent, ids } = await withBoxes({ x: 0, y: 0 }, { x: 300, y: 200 }, { x: 500, y: 400 });
  expect((await agent.must('align_element', { id: ids[2], edge: 'left', to: ids[1] })).element).toMatchObject({
    x: 300,
    y: 400,
  });
  expect((await agent.must('align_element', { id: ids[1], edge: 'top' })).element).toMatchObject({ x: 300, y: 0 });
});

it.each([
  ['front', 0, 'BCA'],
  ['forward', 0, 'BAC'],
  ['back', 2, 'CAB'],
  ['backward', 2, 'ACB'],
  ['front', 2, 'ABC'],
])('layer_element %s of box %i gives %s', async (action, index, order) => {
  const { agent, ids } = await withBoxes(...['A', 'B', 'C'].map((text) => ({ text, x: 0, y: 0 })));
  await agent.must('layer_element', { id: ids[index], action });
  expect((await agent.must('list_elements')).elements.map(({ text }) => text).join('')).toBe(order);
});

it('arrange_grid fills rows in order and leaves locked elements where they are', async () => {
  const { board, agent, ids, read } = await withBoxes(...[0, 10, 20, 30].map((x) => ({ x, y: x })), { x: -900, y: 0 });
  await board.edit((draft) => draft.update(ids[4], { locked: true }));
  await agent.must('arrange_grid', { columns: 2 });
  const places = await Promise.all(ids.map(async (id) => [(await read(id)).x, (await read(id)).y]));
  expect(places).toEqual([
    [0, 0],
    [200, 0],
    [0, 112],
    [200, 112],
    [-900, 0],
  ]);
});

it('list_elements pages 500 elements within 1,500 characters a page, even with one huge text', async () => {
  const { agent, ids } = await withBoxes(
    { text: 'long '.repeat(1000) },
    ...Array.from({ length: 499 }, (_, i) => ({ text: `Box ${i}` })),
  );
  const seen = [];
  let cursor;
  do {
    const result = await agent.must('list_elements', cursor ? { cursor } : {});
    expect(JSON.stringify(result).length).toBeLessThanOrEqual(1500);
    expect(result.total).toBe(500);
    seen.push(...result.elements.map(({ id }) => id));
    cursor = result.next_cursor;
  } while (cursor);
  expect(seen).toEqual(ids);
  expect((await agent.must('list_elements', { query: 'BOX 49' })).total).toBe(10);
});

it('select_element refuses an unknown id', async () => {
  const { agent, ids } = await withBoxes({});
  expect(await agent.must('select_element', { id: ids[0] })).toMatchObject({ selection: ids });
  expect(await agent.call('select_element', { id: 'header' })).toMatchObject({ reason: 'NOT_FOUND' });
});
