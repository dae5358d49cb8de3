import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { moveElements } from '@/lib/board/operations/edit';
import { boxGeometry } from '@/lib/geometry/placement';
import { distance } from '@/lib/geometry/point';
import { pointAlong } from '@/lib/geometry/polyline';
import { ruleHandlers } from '@/lib/mediator/rule-handlers';
import { gapBetween, separationOf } from '@/lib/rules/gap';
import { paramsForTools, paramsFromTools } from '@/lib/rules/params';
import { ruleSchema } from '@/lib/rules/schema';
import { RULE_KINDS } from '@/lib/rules/table';
import { diagramBoard, floorBoard } from '../../support/ruled-board';
import { blankDraft } from '../../support/test-board';

const add = (kind, x, y, more = {}) => ({ op: 'add', kind, x, y, ...more });
const move = (id, x, y) => ({ op: 'move', id, x, y });

test('every kind in the schema has one definition, with one way of checking', () => {
  expect(Object.keys(RULE_KINDS).sort()).toEqual(ruleSchema.options.map(({ shape }) => shape.kind.value).sort());
  for (const kind of Object.values(RULE_KINDS))
    expect([kind.breachesOf, kind.breaches, kind.forbids].filter(Boolean)).toHaveLength(1);
});

describe('true outlines', () => {
  const shape = (draft, kind, x, y, width, height, angle = 0) =>
    draft.add(newElement(draft, kind, { geometry: { ...boxGeometry({ x, y, width, height }), angle } }));

  test('round tables are circles', async () => {
    const draft = await blankDraft();
    const [a, b] = [shape(draft, 'round_table', 0, 0, 90, 90), shape(draft, 'round_table', 120, 120, 90, 90)];
    expect(gapBetween(draft, a, b) / 50).toBeCloseTo(1.594, 3);
    expect(separationOf(draft, a, shape(draft, 'round_table', 60, 0, 90, 90))).toBeCloseTo(-30);
  });

  test('a gap is the least distance between points of the two outlines', async () => {
    const draft = await blankDraft();
    const size = fc.integer({ min: 20, max: 120 });
    const figure = fc.tuple(
      fc.constantFrom('rectangle', 'diamond', 'ellipse'),
      size,
      size,
      fc.constantFrom(0, 0.4, Math.PI / 2),
    );
    const samples = (element) => {
      const outline = draft.outlineOf(element);
      return [...outline, ...Array.from({ length: 120 }, (_, i) => pointAlong([...outline, outline[0]], i / 120))];
    };
    fc.assert(
      fc.property(figure, figure, fc.integer({ min: -200, max: 200 }), ([kindA, ...first], [kindB, ...second], y) => {
        const [a, b] = [shape(draft, kindA, 0, 0, ...first), shape(draft, kindB, 200, y, ...second)];
        const others = samples(b);
        const sampled = Math.min(...samples(a).map((p) => Math.min(...others.map((q) => distance(p, q)))));
        expect(Math.abs(gapBetween(draft, a, b) - sampled)).toBeLessThan(0.5);
      }),
      { seed: 7, numRuns: 40 },
    );
  });
});

describe('on a floor', () => {
  test.each([
    ['No bars within 4 m of an exit', add('bar', 22, 16), add('bar', 16, 16)],
    ['Keep booths in the north', add('booth', 16, 16), add('booth', 24, 1)],
    ['No standing tables in the south', add('rect_table', 16, 16), add('round_table', 16, 16)],
    ['Keep booths within 5 m of the stage', add('booth', 16, 16), add('booth', 21, 2)],
    ['Leave 2 m between tables', add('round_table', 14, 13), add('booth', 14, 13)],
    ['No more than 100 guests', add('round_table', 16, 16), add('booth', 16, 16)],
    ['At most one bar', add('bar', 16, 16), add('booth', 16, 16)],
    ['Keep booths along the south wall', add('booth', 16, 16), add('booth', 16, 17.5)],
    ['Keep booths 2 m from the walls', add('booth', 16, 17.5), add('booth', 16, 16)],
    ['Keep tables south of the stage', add('round_table', 22, 2), add('round_table', 22, 12)],
  ])('%s', async (sentence, breaking, keeping) => {
    const floor = await floorBoard();
    expect(await floor.attempt(breaking)).toBe('pending');
    const { id } = await floor.rule(sentence);
    expect((await floor.propose(breaking)).violations.map(({ rule_id }) => rule_id)).toContain(id);
    expect(await floor.attempt(keeping)).toBe('pending');
  });

  test('the inner walls of an L-shaped room are walls, and the optimiser keeps off them', async () => {
    const objects = [
      { kind: 'obstacle', x: 12, y: 0, width: 8, height: 8 },
      { kind: 'exit', x: 4, y: 0 },
    ];
    const floor = await floorBoard({ name: 'L', width_m: 20, height_m: 16, capacity: 500, objects });
    await floor.rule('Keep everything 3 m from the walls');
    expect((await floor.must('get_violations')).violations).toEqual([]);
    expect((await floor.propose(add('rect_table', 13, 10))).violations).toMatchObject([
      { actual: 2, limit: 3, margin: expect.stringContaining('2 m from the nearest wall, 1 m short') },
    ]);
    await floor.must('optimise_layout', { objective: 'maximise_seating' });
    await floor.answer(true);
    expect(await floor.must('get_metrics')).toMatchObject({
      violation_count: 0,
      seats: expect.toSatisfy((n) => n > 30),
    });
  });

  test('a refusal gives every violation, with numbers', async () => {
    const floor = await floorBoard();
    const { id } = await floor.rule('No bars within 4 m of an exit');
    const refusal = await floor.propose(add('bar', 22, 16, { label: 'Gin bar' }), add('booth', 29, 12));
    expect(refusal).toMatchObject({ ok: false, reason: 'RULE_VIOLATION', violation_count: 2 });
    expect(refusal.violations).toMatchObject([
      { rule_id: 'builtin.bounds' },
      {
        rule_id: id,
        rule: 'Keep bars at least 4 m from exits.',
        element_ids: [expect.any(String), floor.id('South exit')],
        actual: 2.6,
        offending_item: 'Add “Gin bar” at 22, 16',
        limit: 4,
        margin: '“Gin bar” is 2.6 m from “South exit”, 1.4 m short of the 4 m required.',
      },
    ]);
  });

  test('a violation may be eased or left, and never worsened', async () => {
    const floor = await floorBoard();
    await floor.rule('No bars within 5 m of an exit');
    await floor.rule('No more than 90 guests');
    expect((await floor.must('get_violations', { limit: 10 })).violations).toMatchObject([
      { actual: 3.1, limit: 5 },
      { actual: 96, limit: 90 },
    ]);
    const bar = floor.id('Champagne bar');
    expect(await floor.attempt(move(bar, 1, 3))).toBe('RULE_VIOLATION');
    expect(await floor.attempt(move(bar, 1, 4))).toBe('pending');
    expect(await floor.attempt(move(bar, 1.5, 3.5))).toBe('pending');
    expect(await floor.attempt(add('round_table', 16, 16))).toBe('RULE_VIOLATION');
    expect(await floor.attempt({ op: 'remove', id: floor.id('Table 1') })).toBe('pending');
  });

  test('a first exit eases a room that had none, although a table is still too far from it', async () => {
    const objects = [{ kind: 'round_table', x: 50, y: 4 }];
    const floor = await floorBoard({ name: 'Gallery', width_m: 60, height_m: 10, capacity: 50, objects });
    expect(await floor.attempt(add('exit', 1, 0))).toBe('pending');
    expect(await floor.attempt(add('exit', 1, 0), add('round_table', 54, 4))).toBe('RULE_VIOLATION');
  });

  test('moving what others must stay near breaks their rule', async () => {
    const floor = await floorBoard();
    await floor.rule('Keep Table 1 within 3 m of a bar');
    const { violations } = await floor.propose(move(floor.id('Champagne bar'), 16, 16));
    expect(violations).toMatchObject([{ element_ids: [floor.id('Table 1'), floor.id('Champagne bar')] }]);
  });

  test('a waiver frees one object, or everything, and says why', async () => {
    const floor = await floorBoard();
    const rule = await floor.rule('No booths in the south');
    const [a, b] = [floor.id('Sponsor booth A'), floor.id('Sponsor booth B')];
    await floor.save({ ...rule, waivers: [{ element: a, reason: 'They paid for it' }] });
    expect([await floor.attempt(move(a, 16, 16)), await floor.attempt(move(b, 16, 16))]).toEqual([
      'pending',
      'RULE_VIOLATION',
    ]);
    expect((await floor.must('get_rulebook')).rules[0].waivers).toEqual([
      { element_id: a, reason: 'They paid for it' },
    ]);

    await floor.save({ ...rule, enabled: false, waivedBecause: 'Trade day' });
    expect(await floor.attempt(move(b, 16, 16))).toBe('pending');
    expect(await floor.must('get_rulebook')).toMatchObject({
      total: 8,
      note: expect.stringContaining('building code'),
    });
    expect((await floor.must('get_rulebook', { include_disabled: true })).rules[0]).toMatchObject({
      enabled: false,
      waived_because: 'Trade day',
    });
  });

  test('only an authored rule can be revoked, and a malformed one is not stored', async () => {
    const floor = await floorBoard();
    const rule = await floor.rule('No booths near the stage');
    await expect(floor.save({ ...rule, params: { ...rule.params, distance: -1 } })).rejects.toThrow('distance');
    await expect(ruleHandlers.revokeRule({ document: floor.document, id: 'builtin.exit' })).rejects.toThrow('waived');
    await ruleHandlers.revokeRule({ document: floor.document, id: rule.id });
    expect(floor.scene.count('rule')).toBe(8);
  });

  test('params go out in metres and come back the same', async () => {
    const floor = await floorBoard();
    await floor.rule('keep_out_zone', {
      zone: { x: 1, y: 2, w: 3, h: 4.5 },
      zone_name: 'the dance floor',
      kinds: ['bar'],
    });
    await floor.rule('No bar within 10 feet of the north exit');
    for (const { kind, params } of floor.scene.all('rule'))
      expect(paramsFromTools(floor.scene, kind, paramsForTools(floor.scene, { kind, params }))).toEqual({
        kind,
        params,
      });
    expect((await floor.must('get_rulebook')).rules.map(({ params }) => params)).toContainEqual({
      meters: 3.048,
      kinds: ['bar'],
      anchorId: floor.id('North exit'),
    });
  });
});

describe('on a diagram', () => {
  const at = (name, x, y) => (id) => ['move_element', { id: id(name), x, y }];
  const edit = (name, fields) => (id) => ['update_element', { id: id(name), ...fields }];
  const link = (from, to) => (id) => ['connect_elements', { from: id(from), to: id(to) }];

  test.each([
    ['Keep Client left of Server', at('Client', 200, 300), at('Client', 100, 300)],
    ['Keep Client left of Server', at('Backend', -400, 600), at('Backend', 400, 600)],
    ['Keep Server above Close to done', at('Server', 300, 380), at('Server', 300, 300)],
    ['Keep Client within 200 px of Server', at('Client', -100, 0), at('Client', -50, 0)],
    ['Keep everything 100 px from Server', at('Client', 60, 0), at('Client', 30, 0)],
    ['Keep Server in Backend', at('Server', 300, 300), at('Backend', 400, 600)],
    ['Keep Server in Backend', edit('Backend', { height: 80 }), edit('Backend', { height: 400 })],
    ['Never connect Client to Database', link('Client', 'Database'), link('Database', 'Client')],
    ['Never connect Client and Database', link('Database', 'Client'), link('Database', 'Server')],
    ['Never delete Server', () => ['clear_canvas', {}], edit('Server', { text: 'API' })],
    ['Keep the text of Server', edit('Server', { text: 'API' }), at('Server', 310, 0)],
    [
      'Do not move Server',
      at('Backend', 400, 600),
      edit('Server', { text: 'A name so long that the box must grow to hold all of it, and more' }),
    ],
    ['Do not restyle Server', edit('Server', { fill: 'red' }), at('Server', 310, 0)],
    ['Only blue and green', edit('Server', { stroke: 'red' }), edit('Server', { fill: 'green' })],
  ])('%s', async (sentence, breaking, keeping) => {
    const diagram = await diagramBoard();
    const { id } = await diagram.rule(sentence);
    const refusal = await diagram.call(...breaking(diagram.id));
    expect(refusal).toMatchObject({
      reason: 'RULE_VIOLATION',
      violations: [{ rule_id: id, actual: expect.any(Number) }],
    });
    await diagram.must(...keeping(diagram.id));
    expect((await diagram.must('get_violations')).total).toBe(0);
  });

  test('a zone keeps out what would touch it, by its outline', async () => {
    const diagram = await diagramBoard();
    await diagram.rule('keep_out_zone', { zone: { x: 1000, y: 1000, width: 200, height: 200 } });
    const corner = { x: 910, y: 910, width: 100, height: 100 };
    expect(await diagram.call('add_element', { kind: 'rectangle', ...corner })).toMatchObject({
      violations: [{ actual: 10, limit: 0, unit: 'px' }],
    });
    await diagram.must('add_element', { kind: 'ellipse', ...corner });
  });

  test('an arrow cannot be turned into a forbidden one, nor one wrong colour into another', async () => {
    const diagram = await diagramBoard();
    await diagram.rule('Never connect Server to Client');
    await diagram.rule('Only green');
    const [arrow] = diagram.scene.arrowsOf(diagram.id('Client'));
    expect((await diagram.call('reverse_connector', { id: arrow.id })).reason).toBe('RULE_VIOLATION');
    expect((await diagram.call('update_element', { id: diagram.id('Client'), fill: 'red' })).reason).toBe(
      'RULE_VIOLATION',
    );
  });

  test('undo is guarded, and the person is not', async () => {
    const diagram = await diagramBoard();
    await diagram.must('move_element', { id: diagram.id('Client'), x: 0, y: -300 });
    await diagram.rule('Keep Client above Server');
    expect((await diagram.call('undo_last')).reason).toBe('RULE_VIOLATION');
    await diagram.edit((draft) => moveElements(draft, [diagram.id('Client')], [0, 300]));
    expect((await diagram.must('get_violations')).violations).toMatchObject([{ actual: -72, limit: 0 }]);
  });

  test('placing tools carry the standing rules, and a rule whose element has gone is dormant', async () => {
    const diagram = await diagramBoard();
    const carrying = async () =>
      (await diagram.tools())
        .filter(({ description }) => description.includes('Keep “Client” left of'))
        .map(({ name }) => name);
    expect(await carrying()).toEqual([]);
    await diagram.rule('Keep Client left of Server');
    expect(await carrying()).toEqual(expect.arrayContaining(['add_element', 'move_element', 'propose_changes']));
    await diagram.edit((draft) => draft.remove(diagram.id('Server')));
    expect(await carrying()).toEqual([]);
    expect((await diagram.must('get_rulebook')).rules).toMatchObject([{ dormant: true }]);
  });
});
