import { describe, expect, test } from 'vitest';
import { faults, walks } from '../../support/floor-checker';
import { randomRoom, seeded } from '../../support/random-rooms';
import { NORTH_EXIT, testFloor } from '../../support/test-floor';

const table = (x, y, more = {}) => ({ kind: 'round_table', x, y, ...more });
const obstacle = (x, y, width, height) => ({ kind: 'obstacle', x, y, width, height });
const brokenWith = async (...objects) => (await testFloor({ objects: [NORTH_EXIT, ...objects] })).broken();

describe('templates', () => {
  test.each([
    ['willowmere', 19, 96, 240, 78.5, 11.36],
    ['kestrel', 37, 140, 400, 152.6, 17.09],
  ])('%s loads with no violation', async (name, count, seats, capacity, used, toStage) => {
    const floor = await testFloor(name);
    expect(floor.created).toMatchObject({ object_count: count, board: { kind: 'floor', mode: 'propose' } });
    expect(await floor.metrics()).toMatchObject({
      ...{ seats, capacity, used_area_m2: used, violation_count: 0 },
      ...{ smallest_table_gap_m: 1.2, mean_distance_to_stage_m: toStage },
    });
    expect(faults(floor.created.floor, await floor.objects())).toEqual([]);
  });
});

describe('each built-in rule', () => {
  test.each([
    ['an object past the wall', [table(19, 8)], ['bounds']],
    ['an object flush with the wall', [table(18.2, 8)], []],
    ['an exit in mid-floor', [{ kind: 'exit', x: 9, y: 7 }], ['bounds']],
    ['an overlap', [table(8, 8), table(9, 8)], ['overlap']],
    ['a table on a walkway', [table(8, 8), { kind: 'walkway', x: 6, y: 9 }], ['overlap']],
    ['a table right beside a walkway', [table(8, 7.2), { kind: 'walkway', x: 6, y: 9 }], []],
    [
      'walkways that cross and reach an exit',
      [
        { kind: 'walkway', x: 0, y: 0 },
        { kind: 'walkway', x: 1, y: 0, width: 2, height: 6 },
      ],
      [],
    ],
    ['a bar 1.9 m from an exit', [{ kind: 'bar', x: 1, y: 2.3 }], ['exit']],
    ['a bar 2 m from an exit', [{ kind: 'bar', x: 1, y: 2.4 }], []],
    ['tables 0.8 m apart', [table(8, 8), table(10.6, 8)], ['clearance']],
    ['tables 0.9 m apart', [table(8, 8), table(10.7, 8)], []],
    ['round tables whose boxes are too close but whose rims are not', [table(8, 8), table(10.4, 10.4)], []],
    ['too many seats', [table(8, 8, { seats: 101 })], ['capacity']],
    ['a dance floor that takes a third of the room', [obstacle(5, 4, 10, 10)], ['circulation']],
    ['the same cut out of a corner', [obstacle(10, 5, 10, 10)], []],
    ['an exit in the wall that a cut-out makes', [obstacle(10, 5, 10, 10), { kind: 'exit', x: 14, y: 4.6 }], []],
    ['a cut-out beside an exit', [obstacle(3, 0, 2, 2)], ['exit']],
  ])('%s', async (_name, objects, expected) => expect(await brokenWith(...objects)).toEqual(expected));

  test('seats with no exit break both egress rules once', async () => {
    const floor = await testFloor({ objects: [table(5, 5), table(9, 5)] });
    expect(await floor.broken()).toEqual(['egress', 'egress_path']);
    expect(await floor.metrics()).toMatchObject({ furthest_seat_to_exit_m: null });
  });

  test('an exit in mid-floor leads nowhere', async () => {
    const floor = await testFloor({ objects: [table(5, 5), { kind: 'exit', x: 12, y: 7 }] });
    expect(await floor.broken()).toEqual(['bounds', 'egress', 'egress_path']);
  });

  test('notes and sketches on a floor break no rule', async () => {
    const floor = await testFloor('willowmere');
    await floor.apply('add_element', { kind: 'sticky', text: 'Top table', x: 2, y: 7 });
    expect(await floor.broken()).toEqual([]);
  });
});

describe('egress', () => {
  test('a walkway across the room is walked on', async () => {
    const floor = await testFloor({ width_m: 6, objects: [NORTH_EXIT, { kind: 'walkway', x: 0, y: 5 }, table(2, 10)] });
    expect(await floor.broken()).toEqual([]);
  });

  test.each([
    [0.4, ['egress_path']],
    [0.49, ['egress_path']],
    [0.5, []],
  ])('a gap of %d m in a partition', async (gap, expected) => {
    expect(await brokenWith(obstacle(0, 6, 5 - gap, 0.1), obstacle(5, 6, 15, 0.1), table(2, 10))).toEqual(expected);
  });

  test('the distance is walked around what stands in the way', async () => {
    const floor = await testFloor({ objects: [NORTH_EXIT, obstacle(0, 6, 18, 0.5), table(1, 9)] });
    expect(await floor.broken()).toEqual(['egress']);
    const { furthest_seat_to_exit_m: walk } = await floor.metrics();
    // A walker’s middle passes the end of the wall a quarter of a metre off.
    const aroundTheEnd = Math.hypot(16.45, 5.8) + 0.5 + Math.hypot(16.35, 3.4);
    expect(walk).toBeGreaterThan(aroundTheEnd);
    expect(walk).toBeLessThan(aroundTheEnd * 1.05);
  });

  test.each([2, 5, 8])('room %d: the longest walk is within a 25th of the independent checker’s', async (seed) => {
    const floor = await testFloor(randomRoom(seed));
    const longest = Math.max(...walks(floor.created.floor, await floor.objects()).map(({ length }) => length));
    const ratio = (await floor.metrics()).furthest_seat_to_exit_m / longest;
    expect(ratio).toBeGreaterThan(0.995);
    expect(ratio).toBeLessThan(1.04);
  });
});

test('on cluttered floors the engine and the independent checker find the same faults of spacing', async () => {
  const random = seeded(9);
  const kinds = ['round_table', 'rect_table', 'booth', 'bar', 'walkway', 'obstacle'];
  for (let round = 0; round < 5; round++) {
    const objects = Array.from({ length: 24 }, (_, i) => ({
      kind: kinds[i % 6],
      x: Math.round(190 * random()) / 10 + 0.1,
      y: Math.round(140 * random()) / 10 + 0.1,
    }));
    const floor = await testFloor({ objects: [NORTH_EXIT, ...objects] });
    const spacing = (names) => names.filter((name) => /^(bounds|overlap|exit|clearance)$/.test(name)).sort();
    const expected = spacing(faults(floor.created.floor, await floor.objects()).map((fault) => fault.split(' ')[0]));
    expect(expected.length).toBeGreaterThan(5);
    expect(spacing(await floor.broken())).toEqual(expected);
  }
});

describe('a violation that is already there', () => {
  test('may shrink but not grow', async () => {
    const floor = await testFloor({ objects: [NORTH_EXIT, table(5, 8), table(7.5, 8)] });
    const { id } = await floor.object('Table 2');
    expect(await floor.call('move_element', { id, x: 7, y: 8 })).toMatchObject({
      reason: 'RULE_VIOLATION',
      violations: [{ rule_id: 'builtin.clearance', actual: 0.2, limit: 0.9 }],
    });
    expect(await floor.call('move_element', { id, x: 7.5, y: 8.5 })).toMatchObject({ status: 'pending' });
  });

  test('stops the optimiser from adding seats past the capacity', async () => {
    const floor = await testFloor({ template: 'willowmere', width_m: 30, height_m: 20, capacity: 90 });
    expect(await floor.call('optimise_layout', { objective: 'maximise_seating' })).toMatchObject({
      reason: 'NO_VALID_PLAN',
      binding_rule: { id: 'builtin.capacity' },
    });
  });
});
