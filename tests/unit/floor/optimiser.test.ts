import { describe, expect, test } from 'vitest';
import { OBJECTIVES } from '@/lib/floor/optimiser/objectives';
import { cancelCall } from '@/lib/mediator/calls';
import { centre, faults, gap } from '../../support/floor-checker';
import { randomRoom } from '../../support/random-rooms';
import { NORTH_EXIT, testFloor } from '../../support/test-floor';

const STAGE_FRONT = 5;
const placesOf = (objects) => objects.map(({ kind, text, x, y, width }) => [kind, text, x, y, width]);

/** Runs the optimiser, accepts its proposal and has the result checked apart from the engine. */
async function optimise(floor, input, waived = []) {
  const before = await floor.objects();
  const result = await floor.must('optimise_layout', { objective: 'maximise_seating', ...input });
  expect(result.status).toBe('pending');
  expect(await floor.objects()).toEqual(before);
  await floor.accept();
  const after = await floor.objects();
  expect(faults(floor.created.floor, after).filter((fault) => !waived.includes(fault))).toEqual([]);
  expect(await floor.metrics()).toMatchObject(result.metrics.after);
  expect(after.filter(({ locked }) => locked)).toEqual(before.filter(({ locked }) => locked));
  return { ...result, before, after, added: after.slice(before.length) };
}

describe.each([
  { name: 'willowmere', capacity: 240, packed: 384, rounds: 352, toStage: 11.36 },
  { name: 'kestrel', capacity: 400, packed: 546, rounds: 516, toStage: 17.09 },
])('$name', ({ name, capacity, packed, rounds, toStage }) => {
  test('40 more seats join the existing rows, before the stage', async () => {
    const { added, before, after } = await optimise(await testFloor(name), { target_seats: 40 });
    expect(added.map(({ seats }) => seats)).toEqual([8, 8, 8, 8, 8]);
    expect(after.slice(0, before.length)).toEqual(before);
    const { x, y } = before.find(({ text }) => text === 'Table 1');
    for (const table of added) {
      expect(table.y).toBeGreaterThan(STAGE_FRONT);
      expect([Math.abs(table.x - x) % 3, Math.abs(table.y - y) % 3]).toEqual([0, 0]);
      expect(after.some((other) => other.y === table.y && Math.abs(other.x - table.x) === 3)).toBe(true);
    }
    expect(new Set(added.map((table) => table.y)).size).toBeLessThanOrEqual(2);
  });

  test('as many as fit is the capacity, with no table beside the stage or on a wall', async () => {
    const floor = await testFloor(name);
    const { metrics, added, binding_rule } = await optimise(floor, {});
    expect(metrics.after.seats).toBe(capacity);
    expect(binding_rule.id).toBe('builtin.capacity');
    for (const { x, y } of added) expect(x > 0 && y >= STAGE_FRONT).toBe(true);
  });

  test('with capacity waived it packs the room, and reports the tables beside the stage', async () => {
    const floor = await testFloor(name);
    await floor.waive('capacity');
    const result = await optimise(floor, {}, ['capacity']);
    expect(result.metrics.after.seats).toBeGreaterThanOrEqual(packed);
    expect(result.added_beside_or_behind_stage).toBe(result.added.filter(({ y }) => y < STAGE_FRONT).length);
    expect(result.notes.join()).toContain('beside or behind the stage');
  });

  test('round tables alone, with circulation waived too', async () => {
    const floor = await testFloor(name);
    await floor.waive('capacity', 'circulation');
    const { metrics, added } = await optimise(floor, { object_kind: 'round_table' }, ['capacity', 'circulation']);
    expect(metrics.after.seats).toBeGreaterThanOrEqual(rounds);
    expect(added.every(({ kind }) => kind === 'round_table')).toBe(true);
  });

  test('widen_circulation leaves no tight pair, and then has nothing to do', async () => {
    const floor = await testFloor(name);
    const { metrics, after } = await optimise(floor, { objective: 'widen_circulation' });
    const tables = after.filter(({ seats }) => seats);
    const smallest = Math.min(...tables.flatMap((a, i) => tables.slice(i + 1).map((b) => gap(a, b))));
    expect(smallest).toBeGreaterThan(1.59);
    expect(metrics.after).toMatchObject({ seats: metrics.before.seats, tight_pairs: 0 });
    expect(await floor.call('optimise_layout', { objective: 'widen_circulation' })).toMatchObject({
      reason: 'NO_VALID_PLAN',
    });
  });

  test('improve_sightlines brings tables nearer and unblocks views', async () => {
    const { metrics, after } = await optimise(await testFloor(name), { objective: 'improve_sightlines' });
    const [stageX, stageY] = centre(after[0]);
    const distances = after
      .filter(({ seats }) => seats)
      .map(centre)
      .map(([x, y]) => Math.hypot(x - stageX, y - stageY));
    expect(distances.reduce((a, b) => a + b) / distances.length).toBeLessThan(toStage - 1);
    expect(metrics.after.blocked_views).toBeLessThan(metrics.before.blocked_views);
  });
});

test.each(Object.keys(OBJECTIVES))('%s gives the same plan every time', async (objective) => {
  const [first, second] = [await testFloor('kestrel'), await testFloor('kestrel')];
  expect(placesOf((await optimise(first, { objective })).after)).toEqual(
    placesOf((await optimise(second, { objective })).after),
  );
});

test('two accepted runs leave ids and labels unique', async () => {
  const floor = await testFloor('willowmere');
  await optimise(floor, { target_seats: 40 });
  const { after } = await optimise(floor, { target_seats: 40 });
  expect(new Set(after.map(({ id }) => id)).size).toBe(29);
  expect(new Set(after.map(({ text }) => text)).size).toBe(29);
});

test('a view is blocked by what stands in it, and the table moves out from behind', async () => {
  const objects = [
    NORTH_EXIT,
    { kind: 'stage', x: 6, y: 1 },
    { kind: 'booth', x: 8.5, y: 7, locked: true },
    { kind: 'round_table', x: 9, y: 11 },
  ];
  const { metrics } = await optimise(await testFloor({ objects }), { objective: 'improve_sightlines' });
  expect([metrics.before.blocked_views, metrics.after.blocked_views]).toEqual([1, 0]);
});

test('rows face a stage on the east wall', async () => {
  const objects = [NORTH_EXIT, { kind: 'stage', x: 15, y: 3.5, width: 4, height: 8 }];
  const { added } = await optimise(await testFloor({ objects }), { target_seats: 18, object_kind: 'rect_table' });
  expect(added.map(({ x, width, height }) => [x, width, height])).toEqual(Array(3).fill([12, 0.8, 2.4]));
});

test('a target that does not fit gives what does, and names the rule', async () => {
  const result = await optimise(await testFloor('willowmere'), { target_seats: 500 });
  expect(result).toMatchObject({
    added_seats: 144,
    binding_rule: { id: 'builtin.capacity' },
    notes: ['Only 144 of the 500 seats fit.'],
  });
});

test('a room with no exit gets no seats', async () => {
  const result = await (await testFloor({})).call('optimise_layout', { objective: 'maximise_seating' });
  expect(result).toMatchObject({ reason: 'NO_VALID_PLAN', binding_rule: { id: 'builtin.egress' } });
});

describe('authored rules', () => {
  const kinds = ['round_table', 'rect_table'];
  const zone = (x, y, width, height) => ({
    kinds,
    zone: { x: x * 50, y: y * 50, width: width * 50, height: height * 50 },
    zoneName: '',
  });

  test('a zone is kept free, and named when it leaves no room', async () => {
    const floor = await testFloor('willowmere');
    await floor.addRule('keep_out_zone', zone(13, 0, 17, 20));
    for (const { x, width } of (await optimise(floor, { target_seats: 24 })).added)
      expect(x + width).toBeLessThanOrEqual(13);
    await floor.addRule('keep_out_zone', zone(0, 0, 13, 20));
    const refusal = await floor.call('optimise_layout', { objective: 'maximise_seating' });
    expect(refusal).toMatchObject({
      reason: 'NO_VALID_PLAN',
      binding_rule: { id: expect.not.stringContaining('builtin') },
    });
  });

  test('a gap between tables holds among the new ones too', async () => {
    const floor = await testFloor({ capacity: 500, objects: [NORTH_EXIT] });
    await floor.addRule('keep_clear_of', { kinds, fromKinds: kinds, distance: 100 });
    const { added } = await optimise(floor, {});
    expect(added.length).toBeGreaterThan(18);
    added.forEach((a, i) => added.slice(i + 1).forEach((b) => expect(gap(a, b)).toBeGreaterThan(2 - 1e-6)));
  });

  test('a count and a lower capacity bind', async () => {
    const floor = await testFloor('willowmere');
    await floor.addRule('capacity', { limit: 130 });
    expect((await optimise(floor, {})).metrics.after.seats).toBe(130);
    const other = await testFloor('willowmere');
    await other.addRule('max_count', { kinds, limit: 15 });
    expect((await optimise(other, {})).added).toHaveLength(3);
  });

  test.each(['widen_circulation', 'improve_sightlines'])(
    '%s leaves what is locked or kept, and keeps pairs near',
    async (objective) => {
      const floor = await testFloor('willowmere');
      const [first, fifth, ninth, tenth] = await Promise.all(
        [1, 5, 9, 10].map((number) => floor.object(`Table ${number}`)),
      );
      await floor.edit((draft) => draft.update(first.id, { locked: true }));
      await floor.addRule('keep_in_place', { ids: [fifth.id] });
      await floor.addRule('keep_near', { ids: [ninth.id], anchorId: tenth.id, distance: 100 });
      await optimise(floor, { objective });
      expect(await floor.object('Table 5')).toEqual(fifth);
      expect(gap(await floor.object('Table 9'), await floor.object('Table 10'))).toBeLessThanOrEqual(2);
    },
  );
});

test('a long search lets other calls through, and a cancelled one parks nothing', async () => {
  const [busy, other] = [await testFloor(randomRoom(16)), await testFloor('willowmere')];
  const search = busy.call('optimise_layout', { objective: 'maximise_seating' }, { id: 'long' });
  await other.metrics();
  await other.objects();
  await cancelCall(busy.caller, 'long');
  expect(await search).toMatchObject({ reason: 'CANCELLED' });
  expect(await busy.parked()).toEqual([]);
});

// The benchmark runs all twenty rooms.
test.each([1, 3, 4, 12])('room %d: no proposal has a violation', async (seed) => {
  const floor = await testFloor(randomRoom(seed));
  await optimise(floor, { target_seats: 40 });
  await optimise(floor, { objective: 'improve_sightlines' });
  await optimise(floor, { objective: 'widen_circulation' });
  await optimise(floor, {});
});
