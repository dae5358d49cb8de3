import { describe, expect, test } from 'vitest';
import { FLOOR_KINDS } from '@/lib/floor/catalogue';
import { resetFloor, TEMPLATES } from '@/lib/floor/new-floor';
import { newFloorObject, resizeRoom, restOnFloor } from '@/lib/floor/placing';
import { undoForPerson } from '@/lib/mediator/undo';
import { faults } from '../../support/floor-checker';
import { seeded } from '../../support/random-rooms';
import { byId, testBoard } from '../../support/test-board';
import { NORTH_EXIT, testFloor } from '../../support/test-floor';

const propose = (floor, change) =>
  floor.call('propose_changes', { summary: 'Try', changes: [{ op: 'add', ...change }] });

describe('create_floor', () => {
  test('makes the caller’s board, keeps the positions given and reports what breaks a rule', async () => {
    const objects = [
      { kind: 'round_table', x: 1.2, y: 1.3 },
      { kind: 'exit', x: 19.6, y: 5 },
      { kind: 'bar', label: 'Table 7', x: 16, y: 5, width: 2, locked: true },
    ];
    const floor = await testFloor({ objects });
    expect(floor.created).toMatchObject({ violation_count: 1, violations: [{ rule_id: 'builtin.exit', actual: 1.6 }] });
    expect(await floor.objects()).toMatchObject([
      { id: floor.created.ids[0], text: 'Table 1', x: 1.2, y: 1.3, width: 1.8, seats: 8 },
      { text: 'Exit 1', x: 19.6, y: 5, width: 0.4, height: 1.6 },
      { width: 2, height: 1, locked: true },
    ]);
  });

  test.each([
    [{}, 'BAD_INPUT'],
    [{ template: 'nowhere' }, 'BAD_INPUT'],
    [{ template: 'kestrel', objects: [] }, 'BAD_INPUT'],
    [{ name: 'A', width_m: 0, height_m: 5, capacity: 5 }, 'BAD_INPUT'],
    [{ name: 'A', width_m: 5, height_m: 5, capacity: 5, objects: [{ kind: 'sofa', x: 0, y: 0 }] }, 'BAD_INPUT'],
    [{ name: 'A', width_m: 1e9, height_m: 5, capacity: 5 }, 'TOO_LARGE'],
    [{ name: 'A', width_m: 600, height_m: 600, capacity: 5 }, 'TOO_LARGE'],
  ])('refuses %j', async (input, reason) => {
    const { agent, id } = await testBoard();
    expect(await agent.call('create_floor', input)).toMatchObject({ reason });
    expect(agent.caller.board).toBe(id);
  });

  test('the other floor tools are offered on a floor only', async () => {
    const { agent } = await testBoard();
    const names = async () => (await agent.tools()).map(({ name }) => name);
    expect(await names()).not.toContain('optimise_layout');
    expect(await agent.call('get_metrics')).toMatchObject({ reason: 'NOT_AVAILABLE' });
    await agent.must('create_floor', { template: 'kestrel' });
    expect(await names()).toEqual(
      expect.arrayContaining(['get_floor_plan', 'get_metrics', 'optimise_layout', 'explain_placement']),
    );
  });
});

test.each([false, true])('get_floor_plan pages within 1,500 characters (catalogue: %s)', async (include_catalog) => {
  const floor = await testFloor('kestrel');
  const ids = [];
  for (let cursor, more = true; more; more = cursor !== undefined) {
    const page = await floor.must('get_floor_plan', { include_catalog, cursor });
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(1500);
    expect(page.catalog?.length).toBe(include_catalog ? 8 : undefined);
    ids.push(...page.objects.map(({ id }) => id));
    cursor = page.next_cursor;
  }
  expect(new Set(ids).size).toBe(37);
});

test.each([
  { objective: 'maximise_seating', object_kind: 'booth' },
  { objective: 'maximise_seating', target_seats: -8 },
  { objective: 'widen_circulation', target_seats: 8 },
  { objective: 'make it pretty' },
])('optimise_layout refuses %j', async (input) => {
  expect(await (await testFloor('willowmere')).call('optimise_layout', input)).toMatchObject({ reason: 'BAD_INPUT' });
});

describe('the element tools on a floor', () => {
  test('snap to the grid, number the label and never grow an object', async () => {
    const floor = await testFloor('willowmere');
    await floor.apply('add_element', { kind: 'round_table', x: 17.2, y: 13.3 });
    const { id, ...table } = await floor.object('Table 13');
    expect(table).toMatchObject({ x: 17, y: 13.5, width: 1.8, seats: 8 });
    await floor.apply('update_element', {
      id,
      text: 'The bride’s mother’s family and their oldest friends',
      seats: 10,
      x: 18.1,
    });
    expect((await floor.objects()).at(-1)).toMatchObject({ x: 18, y: 13.5, width: 1.8, height: 1.8, seats: 10 });
    await floor.apply('update_element', { id, width: 2.2 });
    expect((await floor.objects()).at(-1)).toMatchObject({ width: 2.2, height: 2.2 });
    expect(await floor.call('update_element', { id, width: 2, height: 3 })).toMatchObject({ reason: 'BAD_INPUT' });
  });

  test.each([
    [
      { x: 10, y: 14.5 },
      { x: 10, y: 14.6, width: 1.6 },
    ],
    [
      { x: 0, y: 6 },
      { x: 0, y: 6, width: 0.4 },
    ],
    [
      { x: 19.5, y: 6 },
      { x: 19.6, y: 6, width: 0.4 },
    ],
    [
      { x: 18.4, y: 0 },
      { x: 18.4, y: 0, width: 1.6 },
    ],
  ])('lay an exit at %j along its wall', async (at, expected) => {
    const floor = await testFloor({});
    await floor.apply('add_element', { kind: 'exit', ...at });
    expect(await floor.object('Exit 1')).toMatchObject(expected);
  });

  test('refuse an exit in mid-floor', async () => {
    expect(await (await testFloor({})).call('add_element', { kind: 'exit', x: 9, y: 6 })).toMatchObject({
      reason: 'RULE_VIOLATION',
      violations: [{ rule_id: 'builtin.bounds', actual: 6 }],
    });
  });

  test.each(FLOOR_KINDS)('find a legal spot for a %s', async (kind) => {
    const floor = await testFloor('willowmere');
    await floor.apply('add_element', { kind });
    const objects = await floor.objects();
    expect(objects).toHaveLength(20);
    expect(faults(floor.created.floor, objects)).toEqual([]);
  });

  test('duplicate to the nearest legal place, and arrange with room to pass', async () => {
    const floor = await testFloor({ objects: [NORTH_EXIT, { kind: 'round_table', x: 8, y: 6, seats: 10 }] });
    const { id } = await floor.object('Table 1');
    for (let i = 0; i < 3; i++) await floor.apply('duplicate_element', { id });
    const tables = (await floor.objects()).slice(1);
    expect(tables.map(({ text, seats }) => `${text}: ${seats}`)).toEqual([1, 2, 3, 4].map((n) => `Table ${n}: 10`));
    await floor.apply('arrange_grid', { ids: tables.map((table) => table.id) });
    const [first, , , last] = (await floor.objects()).slice(1);
    expect([last.x - first.x, last.y - first.y]).toEqual([3, 3]);
  });

  test('name the rule when there is no spot', async () => {
    const floor = await testFloor({ capacity: 4, objects: [NORTH_EXIT] });
    expect(await floor.call('add_element', { kind: 'round_table' })).toMatchObject({
      reason: 'NO_VALID_PLAN',
      binding_rule: { id: 'builtin.capacity' },
    });
  });
});

test('a quarter turn stays on the grid, and a second one undoes it', async () => {
  const floor = await testFloor({
    objects: [
      { kind: 'bar', x: 5, y: 5 },
      { kind: 'rect_table', x: 12, y: 5 },
    ],
  });
  const before = await floor.objects();
  const turn = () =>
    floor.edit((draft) => {
      for (const { id, geometry } of draft.elements())
        draft.update(id, { geometry: { ...geometry, angle: Math.PI / 2 } });
      restOnFloor(
        draft,
        before.map(({ id }) => id),
      );
    });
  await turn();
  expect(await floor.objects()).toMatchObject([
    { x: 6.5, y: 3.5, width: 1, height: 4 },
    { x: 13, y: 4, width: 0.8, height: 2.4 },
  ]);
  await turn();
  expect(await floor.objects()).toEqual(before);
});

test('a reset gives a template’s room, objects and rules in one step, and keeps a name of the person’s', async () => {
  const [floor, fresh] = [await testFloor({ objects: [{ kind: 'bar', x: 5, y: 5 }] }), await testFloor('kestrel')];
  await floor.waive('exit');
  await floor.addRule('max_count', { limit: 3 });
  const scene = await floor.scene();
  const before = byId(scene.records());
  await floor.edit((draft) => resetFloor(draft, TEMPLATES.kestrel));
  const placed = async (each) => (await each.objects()).map((object) => ({ ...object, id: null }));
  expect(await placed(floor)).toEqual(await placed(fresh));
  expect(scene.header).toEqual({ ...(await fresh.scene()).header, title: 'Hall' });
  expect(scene.all('rule').map(({ enabled }) => enabled)).toEqual(Array(8).fill(true));
  await undoForPerson({ id: 'reset', document: scene.document, target: 'undo' });
  expect(byId(scene.records())).toEqual(before);
});

test('exits stay in their walls when the room changes size', async () => {
  const floor = await testFloor('willowmere');
  await floor.edit((draft) => resizeRoom(draft, { ...draft.header.floor, width: 1600, height: 1250 }));
  expect(await floor.object('South exit')).toMatchObject({ x: 24, y: 24.6 });
  expect(await floor.object('North exit')).toMatchObject({ x: 4, y: 0 });
  expect(await floor.broken()).toEqual([]);
});

test('a table pasted onto a diagram is moved and resized in pixels', async () => {
  const { agent, edit } = await testBoard();
  const { id } = await edit((draft) =>
    draft.add(newFloorObject(draft, 'rect_table', { x: 0, y: 0, width: 120, height: 40 })),
  );
  await agent.must('move_element', { id, x: 33, y: 7 });
  expect((await agent.must('update_element', { id, width: 200 })).element).toMatchObject({ x: 33, y: 7, width: 200 });
});

test('a drawing has a scale bar in the floor’s unit', async () => {
  const floor = await testFloor('willowmere');
  expect((await floor.must('export_board', { format: 'svg' })).text).toContain('>10 m<');
  await floor.edit((draft) => resizeRoom(draft, { ...draft.header.floor, units: 'feet' }));
  expect((await floor.must('export_board', { format: 'svg' })).text).toContain('>20 ft<');
});

test('a plan that one tool exports, another imports as a new floor', async () => {
  const floor = await testFloor('kestrel');
  const withoutIds = async () => (await floor.objects()).map(({ id: _id, ...object }) => object);
  const before = await withoutIds();
  const { text } = await floor.must('export_board', { format: 'plan' });
  await floor.must('open_board');
  const { board } = await floor.must('import_diagram', { text });
  expect(board.id).not.toBe(floor.created.board.id);
  await floor.must('open_board', { id: board.id });
  expect(await withoutIds()).toEqual(before);
});

describe('explain_placement', () => {
  test('gives every rule in the way, with numbers, and the nearest objects', async () => {
    const result = await (
      await testFloor('willowmere')
    ).must('explain_placement', { object_kind: 'booth', x: 4, y: 1 });
    expect(result).toMatchObject({
      can_place: false,
      blocked_by: [
        { rule_id: 'builtin.exit', actual: 0.6, limit: 2 },
        { rule_id: 'builtin.clearance', actual: 0.5, limit: 0.9 },
      ],
      nearest_objects: [{ label: 'Champagne bar', gap_m: 0.5 }, { label: 'North exit', gap_m: 0.6 }, {}],
      nearest_legal_position: { x: 6, y: 2.5 },
    });
  });

  test('sees a booth that would seal in a table', async () => {
    const walls = [
      { kind: 'obstacle', x: 3, y: 10, width: 3, height: 0.5 },
      { kind: 'obstacle', x: 6, y: 10, width: 0.5, height: 5 },
    ];
    const floor = await testFloor({ objects: [NORTH_EXIT, ...walls, { kind: 'round_table', x: 2, y: 12.5 }] });
    await floor.waive('clearance');
    const result = await floor.must('explain_placement', { object_kind: 'booth', x: 0, y: 9 });
    expect(result).toMatchObject({ can_place: false, blocked_by: [{ rule_id: 'builtin.egress_path' }] });
    expect(await propose(floor, { kind: 'booth', x: 0, y: 9 })).toMatchObject({ reason: 'RULE_VIOLATION' });
  });

  test('always agrees with propose_changes, which also takes the position that it offers', async () => {
    const [floor, random] = [await testFloor('kestrel'), seeded(4)];
    const verdicts = new Set();
    for (let i = 0; i < 48; i++) {
      const [kind, x, y] = [FLOOR_KINDS[i % 8], 42 * random() - 1, 26 * random() - 1];
      const { can_place, nearest_legal_position: legal } = await floor.must('explain_placement', {
        object_kind: kind,
        x,
        y,
      });
      verdicts.add(can_place);
      expect((await propose(floor, { kind, x, y })).ok, `${kind} at ${x}, ${y}`).toBe(can_place);
      if (!can_place && legal) expect(await propose(floor, { kind, ...legal })).toMatchObject({ status: 'pending' });
      if (legal) await floor.must('withdraw_proposal');
    }
    expect(verdicts.size).toBe(2);
  });
});
