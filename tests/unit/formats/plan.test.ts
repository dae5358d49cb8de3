import { expect, test } from 'vitest';
import { Board } from '@/lib/board/board';
import { Draft } from '@/lib/board/draft';
import { recordSchemaFor } from '@/lib/board/schemas';
import { readPlan, writePlan } from '@/lib/formats/plan';
import { loadTypesetter } from '@/lib/platform/fonts';
import { testFloor } from '../../support/test-floor';

const planOf = (scene) => JSON.parse(writePlan(scene).text);

async function imported(plan, withRules = true) {
  const draft = new Draft(new Board('imported', await loadTypesetter()));
  const outcome = readPlan(draft, plan, withRules);
  for (const record of draft.records()) recordSchemaFor(record).parse(record);
  return { draft, ...outcome };
}

/** Ids are minted afresh, so each is replaced by its place in the plan. */
function comparable({ exported_at: _at, ...plan }) {
  const ids = [...plan.objects, ...plan.rules.filter(({ source }) => source !== 'builtin')].map(({ id }) => id);
  return JSON.parse(ids.reduce((text, id, i) => text.replaceAll(id, `#${i}`), JSON.stringify(plan)));
}

async function workedOnPlan() {
  const floor = await testFloor('kestrel');
  const [stage, table] = [await floor.object('Keynote stage'), await floor.object('Table 1')];
  await floor.addRule('keep_clear_of', { ids: [table.id], anchorId: stage.id, distance: 1000 });
  await floor.edit((draft) => {
    draft.update('header', { brief: 'A gala', floor: { ...draft.header.floor, units: 'feet' } });
    draft.update(table.id, { seats: 10, fill: '#ffeeaa' });
    draft.update('builtin.capacity', { enabled: false, waivedBecause: 'Licence pending' });
    draft.update('builtin.clearance', {
      params: { distance: 50, kinds: [] },
      waivers: [{ element: table.id, reason: 'Top table' }],
    });
  });
  return planOf(await floor.scene());
}

test('a plan imports again with its objects, rules, waivers and violations', async () => {
  const plan = await workedOnPlan();
  expect(plan.violations.length).toBeGreaterThan(0);
  expect(plan.note).toContain('not a building code');
  const { draft, created, skipped } = await imported(plan);
  expect([created, skipped]).toEqual([37, []]);
  expect(comparable(planOf(draft))).toEqual(comparable(plan));
});

test('an agent’s import brings neither rules nor waivers', async () => {
  const { draft, skipped } = await imported(await workedOnPlan(), false);
  expect(draft.all('rule').map(({ source, enabled, waivers }) => [source, enabled, waivers])).toEqual(
    Array(8).fill(['builtin', true, []]),
  );
  expect(skipped.join()).toContain('Only the person');
});

test('what a plan cannot hold is reported', async () => {
  const floor = await testFloor('willowmere');
  await floor.apply('add_element', { kind: 'sticky', text: 'Ask the caterer' });
  expect(writePlan(await floor.scene()).leftOut).toEqual(['A plan holds no sticky note.']);
});

const OLDER_PLAN = {
  format: 'constraintcanvas.plan',
  version: 1,
  floor: { name: 'Annex', width_m: 12, height_m: 10, grid_m: 0.5, capacity: 50 },
  objects: [
    { id: 'e', kind: 'exit', label: 'West', x: 0, y: 4, width_m: 0.4, height_m: 1.6, seats: 0, locked: true },
    { id: 'b', kind: 'bar', label: 'Bar', x: 3, y: 4, width_m: 4, height_m: 1, seats: 0, locked: false },
  ],
  rules: [
    {
      id: 'builtin.exit',
      kind: 'exit_clearance',
      params: { meters: 2 },
      source: 'builtin',
      enabled: true,
      origin: null,
    },
    {
      id: 'r1',
      kind: 'keep_clear_of',
      params: { meters: 4, kinds: ['bar'], anchorId: 'e' },
      source: 'rejection',
      origin: 'Rejected a bar',
    },
    { id: 'r2', kind: 'keep_near', params: { meters: 4, kinds: ['bar'], anchorId: 'gone' }, source: 'rejection' },
    { id: 'r3', kind: 'keep_dancing', params: {} },
  ],
};

test('a Constraint Canvas plan is read, and rules that cannot be are listed', async () => {
  const { draft, skipped } = await imported(OLDER_PLAN);
  expect(planOf(draft)).toMatchObject({
    objects: [{ width: 0.4, locked: true }, {}],
    violations: [{ actual: 2.6, limit: 4 }],
  });
  expect(draft.count('rule')).toBe(9);
  expect(skipped).toEqual([expect.stringContaining('not in the plan'), expect.stringContaining('keep_dancing')]);
});

test.each([
  [{ format: 'other' }, 'not a floor plan'],
  [{ version: 2 }, 'version 1'],
  [{ floor: { width_m: '12' } }, 'floor.width_m'],
  [{ objects: [{ kind: 'bar', x: 1 }] }, 'objects[0].y'],
  [{ objects: [OLDER_PLAN.objects[0], OLDER_PLAN.objects[0]] }, 'objects[1].id'],
  [{ objects: Array(10_001).fill(null) }, 'at most 10000 objects'],
])('a broken plan is refused by name (%#)', async (fault, message) => {
  await expect(imported({ ...OLDER_PLAN, ...fault })).rejects.toThrow(message);
});
