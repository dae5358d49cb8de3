import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { connect } from '@/lib/board/operations/edit';
import { draftFlow } from '@/lib/brief/draft';
import { parseBrief } from '@/lib/brief/parse';
import { reviewBoard } from '@/lib/brief/review';
import { noteTarget } from '@/lib/brief/review/finding';
import { lineGeometry } from '@/lib/geometry/placement';
import { blankDraft, testBoard } from '../../support/test-board';
import { codesOf, faultsOf, repaired, sketch } from './sketch';

const DIAMOND = { kind: 'diamond', height: 100 };
const DECISION = 'if paid ship, otherwise wait';
const fork = [
  ['Paid?', 120, 0, DIAMOND],
  ['Ship', 0, 240],
  ['Wait', 240, 240],
];
const family = (hub) => [
  ['Hub', 0, 0, hub],
  ['One', 0, 300],
  ['Two', 240, 300],
  ['Three', 480, 300],
];

/** Bends the first arrow by hand, so that it runs straight whatever is in its way. */
function straighten(draft) {
  const [{ id, from, to }] = draft.all('arrow');
  const geometry = lineGeometry([
    [80, 36],
    [80, 200],
    [80, 636],
  ]);
  draft.update(id, {
    manual: true,
    route: 'straight',
    labelAt: 0.5,
    geometry,
    from: { ...from, anchor: null },
    to: { ...to, anchor: null },
  });
}

/** Name, code, brief, shapes, arrows, and a last touch. */
const MECHANICAL = [
  ['two steps swapped', 'out_of_order', 'a1, b1, c1, d1', ['a1', 'c1', 'b1', 'd1'], '0>1 1>2 2>3'],
  ['a step moved far', 'out_of_order', 'a1, b1, c1, d1, e1', ['a1', 'd1', 'b1', 'c1', 'e1'], '0>1 1>2 2>3 3>4'],
  ['an arrow backwards', 'out_of_order', 'a1, b1, c1, d1', ['a1', 'b1', 'c1', 'd1'], '0>1 2>1 2>3'],
  ['a loose step', 'orphan', 'a1, b1, c1', ['a1', 'b1', 'c1'], '0>1'],
  ['two flows', 'disconnected', 'a1, b1, c1, d1', ['a1', 'b1', 'c1', 'd1'], '0>1 2>3'],
  ['a table of labels', 'no_diagram', 'a1, b1, c1', ['a1', 'b1', 'c1'], ''],
  ['bare exits', 'decision_unlabeled', DECISION, fork, '0>1 0>2:no'],
  ['one exit', 'decision_one_exit', DECISION, [...fork, ['Done', 120, 480]], '0>1:yes 1>3 2>3'],
  ['siblings joined', 'side_link', 'Topic', family(), '0>1 0>2 0>3 1>2'],
  ['a banner', 'wide_hub', 'Topic', family({ width: 640 }), '0>1 0>2 0>3'],
  ['an arrow on a bar', 'score_link', 'Topic', ['a1', 'b1', ['', 300, 0, { width: 30, height: 120 }]], '0>1 0>2'],
  ['an arrow on a title', 'score_link', 'Topic', ['a1', 'b1', ['Title', 300, 0, { kind: 'text' }]], '0>1 2>0'],
  ['boxes that collide', 'overlap', 'Topic', ['a1', ['b1', 60, 30]], ''],
  ['too much text', 'text_overflow', 'Topic', ['word '.repeat(30)], ''],
  [
    'a box in the way',
    'arrow_through_box',
    'Topic',
    ['a1', ['b1', 0, 600], ['Note', 0, 150, { kind: 'sticky' }]],
    '0>1',
    straighten,
  ],
  [
    'a label on a box',
    'overlap',
    'Topic',
    ['a1', ['b1', 0, 600], ['Note', 100, 300, { kind: 'sticky' }]],
    '0>1:a-rather-long-label',
    straighten,
  ],
];

describe.each(MECHANICAL)('%s', (_name, code, brief, shapes, arrows, touch = () => {}) => {
  const draw = (draft) => (sketch(draft, shapes, arrows), touch(draft));

  it(`is ${code}, and one click mends it`, async () => {
    const draft = await blankDraft({ brief });
    draw(draft);
    expect(codesOf(draft)).toEqual([code]);
    expect(codesOf(repaired(draft, faultsOf(draft)[0]))).toEqual([]);
  });

  it('is mended by the calls that review gives', async () => {
    const board = await testBoard({ brief });
    await board.edit(draw);
    const [{ calls }] = (await board.agent.must('review_canvas')).findings;
    for (const { tool, input } of calls)
      await Promise.all([board.agent.must(tool, input), tool === 'delete_element' && board.answer(true)]);
    expect(codesOf(await board.scene())).toEqual([]);
  });
});

it.each([
  ['a ring', ['no_start', 'no_end'], ['a1', ['b1', 300, 100], ['c1', 0, 200]], '0>1 1>2 2>0'],
  ['a loop that nothing enters', ['unreachable'], ['a1', 'b1', ['x1', 300, 200], ['y1', 300, 0]], '0>1 2>3 3>2 2>1'],
  ['a loop with no way out', ['no_end'], ['a1', 'b1', ['x1', 300, 0], ['y1', 600, 0]], '0>1 0>2 2>3 3>2'],
  ['a blank shape', ['unlabeled'], ['a1', ''], '0>1'],
  [
    'labelled shapes as flat or as tall as bars',
    [],
    [
      ['Flat', 0, 0, { width: 200, height: 60 }],
      ['Tall', 0, 200, { width: 100, height: 120 }],
    ],
    '0>1',
  ],
  [
    'bars and a sticky beside a flow',
    [],
    ['a1', 'b1', ['', 300, 0, { width: 30, height: 120 }], ['Why?', 400, 0, { kind: 'sticky' }]],
    '0>1',
  ],
  ['a branch that runs into the other', [], fork, '0>1:yes 0>2:no 1>2'],
  [
    'a frame, a backdrop and a caption',
    [],
    [
      ['Area', -60, -60, { kind: 'frame', width: 300, height: 420 }],
      ['', -20, -20, { width: 220, height: 340 }],
      ['a1', 0, 0],
      ['', 0, 200],
      ['Set on it', 20, 220, { kind: 'text', width: 100, height: 25 }],
    ],
    '2>3',
  ],
  [
    'ellipses whose boxes alone meet',
    [],
    [
      ['a1', 0, 0, { kind: 'ellipse' }],
      ['b1', 140, 60, { kind: 'ellipse' }],
    ],
    '',
  ],
])('finds in %s: %j', async (_name, codes, shapes, arrows) => {
  const draft = await blankDraft({ brief: 'Topic' });
  sketch(draft, shapes, arrows);
  expect(codesOf(draft)).toEqual(codes);
});

describe('terms', () => {
  const gapsIn = async (brief, shapes, arrows) => {
    const draft = await blankDraft({ brief });
    sketch(draft, shapes, arrows);
    return faultsOf(draft).flatMap(({ code, term }) => (code === 'brief_gap' ? term : []));
  };

  it('match nodes, not titles or stickies', async () => {
    const asides = [
      ['Payment', 300, 0, { kind: 'text' }],
      ['Payment', 300, 200, { kind: 'sticky' }],
      ['Payment', 600, 0, { kind: 'frame' }],
    ];
    expect(await gapsIn('cart, payment, done', ['Cart', 'Done', ...asides], '0>1')).toEqual(['payment']);
  });

  it('match in other forms, one node to a step', async () => {
    expect(await gapsIn('carts, payment, shipping', ['CART', 'Pay', 'Ship it'], '0>1 1>2')).toEqual([]);
    expect(await gapsIn('review order, order, cancel order', ['Order review', 'Cancel the order'], '0>1')).toEqual([
      'order',
    ]);
    expect(await gapsIn('pack, ship, bill', ['Pack and ship', 'Bill'], '0>1')).toEqual([]);
  });

  it('take a diamond in the right place for the decision, whatever it says', async () => {
    expect(await gapsIn(DECISION, [['Money in?', 120, 0, DIAMOND], ...fork.slice(1)], '0>1:yes 0>2:no')).toEqual([]);
  });
});

describe('a generated brief', () => {
  const STEPS = [
    'cart',
    'add to cart',
    'verify the phone number',
    'order',
    'review order',
    'confirm order',
    'pay',
    'payment',
    'sign in',
    'wash',
    'оплата заказа',
    'заказ',
    '支付',
    '确认订单',
    'تأكيد الطلب',
    'step 1',
    'step 11',
  ];
  const JOINTS = [', ', ' then ', ' -> ', '. ', '; ', '\n', '，'];
  const listed = fc
    .tuple(fc.shuffledSubarray(STEPS, { minLength: 3, maxLength: 10 }), fc.infiniteStream(fc.constantFrom(...JOINTS)))
    .map(([steps, joints]) => ({
      steps,
      brief: `Flow: ${steps.reduce((text, step) => text + joints.next().value + step)}`,
    }));
  const branching = fc.shuffledSubarray(STEPS, { minLength: 5, maxLength: 5 }).map(([a, b, c, d, e]) => ({
    steps: [a, b, 'approved', c, d, e],
    brief: `Flow: ${a}, ${b}. If approved, ${c}, otherwise ${d}. ${e}`,
  }));

  it('drafts clean; any step taken out is found at its place, and one click puts it back', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(listed, branching), fc.nat(), fc.boolean(), async ({ steps, brief }, pick, bridged) => {
        const draft = await blankDraft({ brief });
        const flow = parseBrief(brief);
        expect(flow.steps.map(({ term }) => term)).toEqual(steps);
        const ids = draftFlow(draft, flow).steps;
        expect(codesOf(draft)).toEqual([]);

        const at = pick % steps.length;
        const before = flow.links.find(({ to }) => to === at)?.from;
        const after = flow.links.find(({ from }) => from === at)?.to;
        const neighbours = [ids[before], ids[after]].filter(Boolean);
        draft.remove(ids[at]);
        if (bridged && neighbours.length === 2) connect(draft, ...draft.elementsOf(neighbours));
        const errors = faultsOf(draft).filter(({ severity }) => severity === 'error');
        expect(errors).toMatchObject([{ code: 'brief_gap', term: steps[at], elementIds: neighbours }]);
        expect(noteTarget('brief_gap', errors[0].elementIds)).toBe(ids[after ?? before]);
        expect(codesOf(repaired(draft, errors[0]))).toEqual([]);
      }),
      { numRuns: 150, seed: 5 },
    );
  });

  it.each([0, 2])('tells which of two equal steps is missing: number %i', async (at) => {
    const draft = await blankDraft({ brief: 'wash, rinse, wash, dry' });
    const ids = draftFlow(draft, parseBrief(draft.header.brief)).steps;
    draft.remove(ids[at]);
    expect(faultsOf(draft)[0]).toMatchObject({ term: 'wash', elementIds: [ids[at - 1], ids[at + 1]].filter(Boolean) });
  });
});

it.each([
  'Phase 1: plan, design, agree\nPhase 2: build, test, ship',
  'write, test, if it passes deploy, otherwise fix and go back to test. announce',
  'write, test, if they fail go back to write, otherwise merge',
])('puts back each step of %j without harm to frames or loops', async (brief) => {
  for (const { index } of parseBrief(brief).steps) {
    const draft = await blankDraft({ brief });
    draft.remove(draftFlow(draft, parseBrief(brief)).steps[index]);
    expect(faultsOf(draft).filter(({ severity }) => severity === 'error')).toHaveLength(1);
    expect(codesOf(repaired(draft, faultsOf(draft)[0])), `step ${index}`).toEqual([]);
  }
});

it('stretches a frame to make room for a step', async () => {
  const draft = await blankDraft({ brief: 'Phase 1: plan, agree\nPhase 2: build, ship' });
  const [plan] = draftFlow(draft, parseBrief(draft.header.brief)).steps;
  draft.update('header', { brief: 'Phase 1: plan, design, agree\nPhase 2: build, ship' });
  const fixed = repaired(draft, faultsOf(draft)[0]);
  expect(codesOf(fixed)).toEqual([]);
  expect(
    fixed
      .childrenOf(fixed.element(plan).frame)
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Agree', 'Design', 'Plan']);
});

it('reports a heap of shapes as one overlap', async () => {
  const draft = await blankDraft({ brief: 'Topic' });
  sketch(
    draft,
    Array.from({ length: 300 }, (_, i) => [`Box ${i}`, i % 7, 0]),
  );
  expect(reviewBoard(draft).findings.filter(({ code }) => code === 'overlap')).toMatchObject([
    { elementIds: { length: 300 } },
  ]);
});
