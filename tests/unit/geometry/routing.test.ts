import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { arrangeInGrid } from '@/lib/board/operations/arrange';
import { newElement } from '@/lib/board/operations/create';
import { addElement, connect, editElement, moveElements } from '@/lib/board/operations/edit';
import { shapesCrossedBy } from '@/lib/geometry/obstacles';
import { boxGeometry, lineGeometry } from '@/lib/geometry/placement';
import { distanceToPolyline, pointAlong, segmentsOf } from '@/lib/geometry/polyline';
import { drawDiagram } from '@/lib/layout/draw-diagram';
import { faultsOf } from '../../support/diagram-faults';
import { randomGraph } from '../../support/graphs';
import { blankDraft } from '../../support/test-board';

const shape = (draft, x, y, { kind = 'rectangle', width = 120, height = 60 } = {}) =>
  addElement(draft, newElement(draft, kind, { geometry: boxGeometry({ x, y, width, height }) }));
const pathOf = (draft, { id }) => draft.outlineOf(draft.element(id));

describe.each(['straight', 'elbow', 'curved'])('a %s arrow', (route) => {
  it('goes round a box between its ends, and straight again once its ends are past it', async () => {
    const draft = await blankDraft();
    const [from, to] = [shape(draft, 0, 0), shape(draft, 500, 0)];
    shape(draft, 250, -30, { height: 120 });
    const arrow = connect(draft, from, to, { route, text: 'ships to' });
    expect(faultsOf(draft)).toEqual([]);
    moveElements(draft, [from.id], [0, 300]);
    moveElements(draft, [to.id], [0, 300]);
    expect(pathOf(draft, arrow).flat()).toEqual([120, 330, 500, 330].map((value) => expect.closeTo(value)));
  });

  it('makes way for a box that is moved, added or resized across it', async () => {
    const draft = await blankDraft();
    const box = shape(draft, 300, 300);
    const low = shape(draft, 550, -200);
    connect(draft, shape(draft, 0, 0), shape(draft, 1200, 0), { route, text: 'label' });
    moveElements(draft, [box.id], [0, -300]);
    expect(faultsOf(draft)).toEqual([]);
    editElement(draft, low, { geometry: { ...low.geometry, height: 500 } });
    expect(faultsOf(draft)).toEqual([]);
    shape(draft, 900, -400, { height: 900 });
    expect(faultsOf(draft)).toEqual([]);
  });

  it('leaves by the side that faces the other end after a move', async () => {
    const draft = await blankDraft();
    const to = shape(draft, 400, 0);
    const arrow = connect(draft, shape(draft, 0, 0), to, { route });
    moveElements(draft, [to.id], [-800, 0]);
    expect([0, -1].map((end) => pathOf(draft, arrow).at(end)[0])).toEqual([expect.closeTo(0), expect.closeTo(-280)]);
  });

  it('runs clear of its twins, whichever way they point', async () => {
    const draft = await blankDraft();
    const [a, b] = [shape(draft, 0, 0), shape(draft, 420, 0)];
    const arrows = [
      connect(draft, a, b, { route, text: 'ask' }),
      connect(draft, b, a, { route, text: 'answer' }),
      connect(draft, a, b, { route, text: 'ask again' }),
    ];
    for (const offset of [
      [0, 0],
      [40, 260],
    ]) {
      moveElements(draft, [b.id], offset);
      for (const one of arrows)
        for (const other of arrows.filter((each) => each !== one))
          expect(distanceToPolyline(pointAlong(pathOf(draft, one), 0.4), pathOf(draft, other))).toBeGreaterThan(5);
      expect(faultsOf(draft)).toEqual([]);
    }
  });

  it('finds room for a label that is longer than the gap between its ends', async () => {
    const draft = await blankDraft();
    const arrow = connect(draft, shape(draft, 0, 0), shape(draft, 160, 0), { route });
    editElement(draft, arrow, { text: 'only after the review' });
    expect(faultsOf(draft)).toEqual([]);
  });

  it('loops clear of neighbours and of other loops', async () => {
    const draft = await blankDraft();
    const node = shape(draft, 0, 0);
    shape(draft, 130, -70);
    const loops = ['retry', 'wait'].map((text) => connect(draft, node, node, { route, text }));
    expect(pathOf(draft, loops[0])).not.toEqual(pathOf(draft, loops[1]));
    expect(faultsOf(draft)).toEqual([]);
  });

  it('crosses no shape on any scattered board', async () => {
    const blank = await blankDraft();
    const cell = fc.record({ kind: fc.constantFrom('rectangle', 'ellipse', 'diamond'), x: fc.nat(50), y: fc.nat(40) });
    const pair = fc.tuple(fc.nat(24), fc.nat(24));
    fc.assert(
      fc.property(
        fc.array(cell, { minLength: 25, maxLength: 25 }),
        fc.array(pair, { maxLength: 6 }),
        (cells, pairs) => {
          const draft = new Draft(blank);
          const shapes = cells.map(({ kind, x, y }, i) =>
            shape(draft, 230 * (i % 5) + x, 160 * Math.floor(i / 5) + y, { kind }),
          );
          for (const [from, to] of pairs) connect(draft, shapes[from], shapes[to], { route, text: 'yes' });
          expect(faultsOf(draft).filter((fault) => !fault.startsWith('label on label'))).toEqual([]);
        },
      ),
      { numRuns: 30, seed: 5 },
    );
  });
});

it('keeps an elbow in right angles, also from a frame to a shape inside it', async () => {
  const draft = await blankDraft();
  const frame = shape(draft, 0, 0, { kind: 'frame', width: 600, height: 500 });
  const member = shape(draft, 240, 220);
  shape(draft, 40, 200, { height: 100 });
  const arrows = [
    connect(draft, frame, member, { route: 'elbow' }),
    connect(draft, member, shape(draft, 900, 700), { route: 'elbow' }),
  ];
  for (const [a, b] of arrows.flatMap((arrow) => segmentsOf(pathOf(draft, arrow))))
    expect(Math.min(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]))).toBeLessThan(0.5);
  expect(faultsOf(draft)).toEqual([]);
});

it('lets go of the anchors of a straight arrow that must go round, so that it does not hook back to them', async () => {
  const draft = await blankDraft();
  const [from, to] = [shape(draft, 0, 0), shape(draft, 300, 0)];
  const arrow = connect(draft, from, to, {
    from: { id: from.id, anchor: [1, 0.5] },
    to: { id: to.id, anchor: [0, 0.5] },
  });
  shape(draft, 170, -30, { width: 80, height: 120 });
  const xs = pathOf(draft, arrow).map(([x]) => Math.round(x));
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(faultsOf(draft)).toEqual([]);
});

it('does not cut the corner of a diamond', async () => {
  const draft = await blankDraft();
  shape(draft, 200, 60, { kind: 'diamond', width: 200, height: 200 });
  const arrow = connect(draft, shape(draft, -60, 270), shape(draft, 240, -30));
  expect(distanceToPolyline([205, 95], pathOf(draft, arrow))).toBeGreaterThan(5);
});

it('ignores a backdrop that lies under its ends', async () => {
  const draft = await blankDraft();
  shape(draft, -50, -50, { width: 800, height: 300 });
  expect(pathOf(draft, connect(draft, shape(draft, 0, 0), shape(draft, 500, 0)))).toHaveLength(2);
});

it.each([{ manual: true }, { locked: true }])('leaves an arrow with %o alone', async (fields) => {
  const draft = await blankDraft();
  const geometry = lineGeometry([
    [60, 30],
    [300, 200],
    [560, 30],
  ]);
  const arrow = connect(draft, shape(draft, 0, 0), shape(draft, 500, 0), { geometry, ...fields });
  shape(draft, 240, 170);
  expect(draft.element(arrow.id)).toBe(arrow);
});

describe('the cost of routing', () => {
  async function rows(count) {
    const board = await blankDraft();
    const put = (x, y) =>
      board.add(newElement(board, 'rectangle', { geometry: boxGeometry({ x, y, width: 80, height: 40 }) }));
    const starts = Array.from({ length: count }, (_, i) => {
      const [from, to] = [put(0, 100 * i), put(600, 100 * i), put(300, 100 * i)];
      board.add(newElement(board, 'arrow', { from: { id: from.id, anchor: null }, to: { id: to.id, anchor: null } }));
      return from.id;
    });
    return async (moved) => {
      const draft = new Draft(board);
      const search = vi.spyOn(draft, 'search');
      moveElements(draft, starts.slice(0, moved), [-20, 0]);
      return search.mock.calls.length;
    };
  }

  it('follows the change and not the board, and is bounded when thousands of arrows move', async () => {
    const [small, large] = [await rows(20), await rows(4_000)];
    expect(await large(1)).toBe(await small(1));
    expect(await large(4_000)).toBeLessThanOrEqual(await large(1_400));
  });
});

it.each([
  ['elbow', 300],
  ['straight', 300],
  ['curved', 70],
])('keeps %s arrows off %i shapes that are put in a grid', async (route, size) => {
  const draft = await blankDraft();
  drawDiagram(draft, randomGraph(size, 4));
  for (const { id } of draft.all('arrow')) draft.update(id, { route });
  arrangeInGrid(draft, draft.elements(), { skipLocked: true });
  expect(faultsOf(draft)).toEqual([]);
});

it('clears the arrows that 300 shapes land on', async () => {
  const draft = await blankDraft();
  const put = (x, y) =>
    draft.add(newElement(draft, 'rectangle', { geometry: boxGeometry({ x, y, width: 80, height: 40 }) }));
  const movers = Array.from({ length: 300 }, (_, i) => {
    connect(draft, put(0, 100 * i), put(600, 100 * i));
    return put(1_000, 100 * i).id;
  });
  moveElements(draft, movers, [-700, 0]);
  expect(faultsOf(draft)).toEqual([]);
});

it.each(['straight', 'elbow'])('a %s arrow leaves a half-covered shape by what is left of it', async (route) => {
  const draft = await blankDraft();
  const [from, to, cover] = [shape(draft, 0, 0), shape(draft, 900, 0), shape(draft, 0, 300)];
  shape(draft, 400, -20, { height: 100 });
  connect(draft, from, to, { route: 'elbow' });
  connect(draft, to, from, { route });
  moveElements(draft, [cover.id], [0, -266]);
  expect(faultsOf(draft).filter((fault) => !fault.startsWith('overlap'))).toEqual([]);
});

it('keeps arrows off all but the shapes that lie on their ends, when half of 1,000 nodes land on the others', async () => {
  const drawn = await blankDraft();
  const ids = [...drawDiagram(drawn, randomGraph(1_000, 4)).ids.values()].filter((_, i) => i % 2);
  for (const offset of [
    [30, 60],
    [0, 100],
  ]) {
    const draft = new Draft(drawn);
    moveElements(draft, ids, offset);
    expect(draft.all('arrow').flatMap((arrow) => shapesCrossedBy(draft, arrow))).toEqual([]);
  }
});
