import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Draft } from '@/lib/board/draft';
import { recordSchemaFor } from '@/lib/board/schemas';
import { reviewBoard } from '@/lib/brief/review';
import { boxAround, centreOf, intersects } from '@/lib/geometry/box';
import { segmentsOf } from '@/lib/geometry/polyline';
import { DIRECTIONS } from '@/lib/layout/diagram-spec';
import { drawDiagram, updateDiagram } from '@/lib/layout/draw-diagram';
import { tidyLayout } from '@/lib/layout/tidy';
import { hasCorpus } from '../../support/corpus';
import { dagreBaseline } from '../../support/dagre-baseline';
import { crossingsOf, faultsOf, routesOf } from '../../support/diagram-faults';
import { corpusGraphs, randomGraph, withoutGroups } from '../../support/graphs';
import { blankDraft } from '../../support/test-board';

async function draw(spec) {
  const draft = await blankDraft();
  const drawn = drawDiagram(draft, spec);
  return { draft, ...drawn, box: (id) => draft.element(drawn.ids.get(id)).geometry };
}

/** From text such as "a>b b>c". */
function graph(text, rest = {}) {
  const edges = text.split(' ').map((pair) => ({ from: pair.split('>')[0], to: pair.split('>')[1] }));
  const ids = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return { nodes: [...ids].map((id) => ({ id, label: id })), edges, ...rest };
}

const label = fc.constantFrom(
  '',
  'Go',
  'Check the order',
  'A much longer label that has to wrap over several lines',
  '支付订单并确认',
);
const anySpec = fc
  .record({
    direction: fc.constantFrom(...DIRECTIONS),
    groups: fc.array(
      fc.record({ label, parent: fc.nat(6), direction: fc.constantFrom(undefined, undefined, 'LR', 'TB') }),
      { maxLength: 5 },
    ),
    nodes: fc.array(fc.record({ label, group: fc.nat(7), shape: fc.constantFrom('rectangle', 'ellipse', 'diamond') }), {
      minLength: 1,
      maxLength: 16,
      size: 'max',
    }),
    edges: fc.array(
      fc.record({ from: fc.nat(99), to: fc.nat(99), label: fc.constantFrom('', '', 'yes', 'after three tries') }),
      { maxLength: 24, size: 'max' },
    ),
  })
  .map(({ direction, groups, nodes, edges }) => {
    const groupAt = (index, limit) => (index < limit ? `g${index}` : undefined);
    const ids = [...nodes.map((_, i) => `n${i}`), ...groups.map((_, i) => `g${i}`)];
    return {
      title: 'Any graph',
      direction,
      groups: groups.map((group, i) => ({ ...group, id: `g${i}`, parent: groupAt(group.parent, i) })),
      nodes: nodes.map((node, i) => ({ ...node, id: `n${i}`, group: groupAt(node.group, groups.length) })),
      edges: edges.map((edge) => ({ ...edge, from: ids[edge.from % ids.length], to: ids[edge.to % ids.length] })),
    };
  });

it('draws and tidies any graph without a fault: cycles, loops, twins, nested groups and edges to groups', async () => {
  const blank = await blankDraft();
  fc.assert(
    fc.property(anySpec, (spec) => {
      const draft = new Draft(blank);
      const { ids, arrows } = drawDiagram(draft, spec);
      for (const element of draft.elements()) recordSchemaFor(element).parse(element);
      expect(draft.elementsOf(arrows).map(({ from, to }) => [from.id, to.id])).toEqual(
        spec.edges.map(({ from, to }) => [ids.get(from), ids.get(to)]),
      );
      expect(spec.nodes.map(({ id }) => draft.element(ids.get(id)).frame)).toEqual(
        spec.nodes.map(({ group }) => ids.get(group) ?? null),
      );
      const faults = () => faultsOf(draft).filter((fault) => !fault.startsWith('label on label'));
      expect(faults()).toEqual([]);
      tidyLayout(draft, { direction: 'LR' });
      expect(faults()).toEqual([]);
    }),
    { numRuns: 100, seed: 1 },
  );
});

it.each([
  ['TB', 1, 1],
  ['BT', 1, -1],
  ['LR', 0, 1],
  ['RL', 0, -1],
])('runs a chain %s in one straight line', async (direction, axis, sign) => {
  const { box, draft } = await draw(graph('a>b b>c', { direction }));
  const [a, b, c] = ['a', 'b', 'c'].map((id) => centreOf(box(id)));
  expect([Math.sign(b[axis] - a[axis]), Math.sign(c[axis] - b[axis])]).toEqual([sign, sign]);
  expect([b[1 - axis], c[1 - axis]]).toEqual([a[1 - axis], a[1 - axis]]);
  expect(routesOf(draft).map(({ length }) => length)).toEqual([2, 2]);
});

it('draws a tree in its written order, each parent over the middle of its children', async () => {
  const { box, draft } = await draw(graph('r>a r>b a>c a>d b>e b>f'));
  const x = (id) => centreOf(box(id))[0];
  expect(['c', 'd', 'e', 'f'].toSorted((p, q) => x(p) - x(q))).toEqual(['c', 'd', 'e', 'f']);
  for (const [parent, left, right] of ['rab', 'acd', 'bef'])
    expect(Math.abs(x(parent) - (x(left) + x(right)) / 2)).toBeLessThanOrEqual(1);
  expect(crossingsOf(routesOf(draft))).toBe(0);
});

it('starts a cycle at the node that was written first', async () => {
  const { box } = await draw(graph('a>b b>c c>a'));
  expect(box('a').y).toBeLessThan(box('b').y);
  expect(box('b').y).toBeLessThan(box('c').y);
});

it('never lays one arrow on another', async () => {
  for (const spec of [graph('a>c a>d b>c b>d a>c c>a a>a a>a'), randomGraph(60, 1, Infinity, 1)]) {
    const { draft } = await draw(spec);
    const stretches = routesOf(draft).flatMap((points, route) =>
      segmentsOf(points).map((ends) => ({ route, box: boxAround(ends) })),
    );
    const shared = stretches.filter(({ route, box }) =>
      stretches.some(
        (other) => other.route > route && box.width < 1 === other.box.width < 1 && intersects(box, other.box),
      ),
    );
    expect(shared).toEqual([]);
  }
});

it('keeps arrows off a frame’s title', async () => {
  const spec = graph('a>b', { groups: [{ id: 'g', label: 'A title that is wider than its member' }] });
  spec.nodes[1].group = 'g';
  const { draft, ids, box } = await draw(spec);
  const frame = draft.element(ids.get('g'));
  expect(routesOf(draft)[0].at(-1)[0]).toBeGreaterThan(
    box('g').x + 10 + draft.typesetter.layout(frame.text, frame).width,
  );
});

it('lets a group that no edge enters run in its own direction', async () => {
  const spec = graph('a>b c>g', { groups: [{ id: 'g', label: 'Row', direction: 'LR' }] });
  spec.nodes = ['a', 'b', 'c'].map((id) => ({ id, label: id, group: id === 'c' ? undefined : 'g' }));
  const { box } = await draw(spec);
  expect(box('b').y).toBe(box('a').y);
  expect(box('g').y).toBeGreaterThan(box('c').y);
});

it('follows a hidden edge without drawing it', async () => {
  const spec = graph('a>b');
  spec.edges[0].hidden = true;
  const { box, draft, arrows } = await draw(spec);
  expect([arrows, draft.count('arrow')]).toEqual([[null], 0]);
  expect(box('b').y).toBeGreaterThan(box('a').y);
});

it.each([undefined, 'g'])('packs 400 unjoined nodes into a block, with group %s', async (group) => {
  const nodes = Array.from({ length: 400 }, (_, i) => ({ id: `${i}`, label: `Item ${i}`, group }));
  const { draft } = await draw({ nodes, groups: group && [{ id: group, label: 'All' }] });
  const { width, height } = draft.extent();
  expect(Math.max(width / height, height / width)).toBeLessThan(3);
});

it.each(['rectangle', 'ellipse', 'diamond', 'sticky', 'text'])(
  'fits long, CJK and emoji labels in a %s',
  async (shape) => {
    const labels = [
      'word '.repeat(20),
      'x'.repeat(100),
      '確認してから注文を発送する'.repeat(8),
      '🚀 launch 🎉'.repeat(6),
      'a\nb\nc\nd\ne',
    ];
    const { draft } = await draw({ nodes: labels.map((text, i) => ({ id: `${i}`, label: text, shape })) });
    expect(faultsOf(draft)).toEqual([]);
  },
);

it('draws the same graph the same way every time', async () => {
  const [first, second] = [await draw(randomGraph(40, 3)), await draw(randomGraph(40, 3))];
  expect(routesOf(first.draft)).toEqual(routesOf(second.draft));
});

it.skipIf(!hasCorpus)('leaves review nothing to say about the layout of the corpus', async () => {
  const ABOUT_CONTENT = /orphan|no_start|no_end|disconnected|unreachable|decision|unlabeled|no_diagram/;
  const findings = [];
  for (const spec of corpusGraphs()) {
    for (const { code, severity, message } of reviewBoard((await draw(spec)).draft).findings)
      if (severity !== 'info' && !ABOUT_CONTENT.test(code)) findings.push(`${spec.title}: ${code} ${message}`);
  }
  expect(findings).toEqual([]);
});

it.each(DIRECTIONS)('keeps what an update adds under the title, and moves no node, going %s', async (direction) => {
  const { draft, id, title } = await draw(graph('a>b b>c', { title: 'Checkout', direction }));
  const places = () => draft.all('rectangle').map(({ geometry }) => geometry);
  const [before, heading] = [places(), draft.element(title).geometry];
  updateDiagram(draft, id, graph('a>b b>c a>p a>q c>s s>a', { title: 'Checkout' }));
  expect(draft.element(title).geometry).toEqual(heading);
  updateDiagram(draft, id, graph('a>b b>c y>z z>a c>d a>p a>q a>r c>s s>a', { title: 'Checkout' }));
  const { y, height } = draft.element(title).geometry;
  expect(places().filter((box) => box.y < y + height)).toEqual([]);
  expect(faultsOf(draft)).toEqual([]);
  expect(places()).toEqual(expect.arrayContaining(before));
});

describe('against plain dagre', () => {
  async function compare(specs) {
    const sums = { crossings: 0, area: 0 };
    for (const spec of specs) {
      const { draft } = await draw(spec);
      const baseline = dagreBaseline(withoutGroups(spec));
      expect(faultsOf(draft), spec.title).toEqual([]);
      sums.crossings += crossingsOf(routesOf(draft)) - crossingsOf(baseline.routes);
      sums.area += draft.extent().width * draft.extent().height - baseline.area;
    }
    expect(sums.crossings).toBeLessThanOrEqual(0);
    expect(sums.area).toBeLessThan(0);
  }

  it.skipIf(!hasCorpus)('crosses less in less area on the corpus', () => compare(corpusGraphs()));
  it.each([20, 200])('crosses less in less area on random graphs of %i nodes', (size) =>
    compare([randomGraph(size, 1), randomGraph(size, 2, 8)]),
  );
  it('crosses less on a large tree with a few stray edges', () => compare([randomGraph(1000, 33, Infinity, 0.03)]));
});

it('leaves a frame by its middle, though another frame fills it', async () => {
  const draft = await blankDraft();
  const { ids, arrows } = drawDiagram(draft, {
    nodes: [
      { id: 'in', label: 'In', group: 'inner' },
      { id: 'out', label: 'Out' },
    ],
    groups: [
      { id: 'outer', label: 'Outer' },
      { id: 'inner', label: 'Inner', parent: 'outer' },
    ],
    edges: [{ from: 'outer', to: 'out' }],
  });
  const { x, width } = draft.element(ids.get('in')).geometry;
  expect(draft.outlineOf(draft.element(arrows[0])).map(([across]) => across)).toEqual([
    expect.closeTo(x + width / 2),
    expect.closeTo(x + width / 2),
  ]);
});
