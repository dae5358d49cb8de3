import { expect, test } from 'vitest';
import { newRule } from '@/lib/rules/rule';
import { statementOf } from '@/lib/rules/violations';
import { diagramBoard, floorBoard } from '../../support/ruled-board';

const add =
  (kind, x, y, more = {}) =>
  () => [{ op: 'add', kind, x, y, ...more }];
const on =
  (op, name, more = {}) =>
  (id) => [{ op, id: id(name), ...more }];

test.each([
  [floorBoard, add('bar', 20, 15), 'Keep bars at least 4.5 m from exits.'],
  [floorBoard, add('round_table', 14, 6), 'Keep round tables at least 2 m from “Main stage”.'],
  [floorBoard, add('round_table', 8, 1), 'Keep round tables at least 3.5 m from exits.'],
  [floorBoard, add('booth', 15, 17), 'Keep booths out of the south centre (x 10 to 20 m, y 13.5 to 20 m).'],
  [floorBoard, add('bar', 20, 2), 'Keep bars at least 2 m from “Main stage”.'],
  [floorBoard, add('bar', 14, 13.5), 'Keep bars at least 2 m from tables.'],
  [floorBoard, on('remove', 'Table 4'), 'Keep “Table 4” on the board.'],
  [floorBoard, on('move', 'Table 9', { x: 2, y: 17 }), 'Keep “Table 9” in place.'],
  [diagramBoard, on('move', 'Client', { x: 1000, y: 0 }), 'Keep “Client” left of “Server”.'],
  [diagramBoard, on('move', 'Server', { x: 300, y: 600 }), 'Keep “Server” inside “Backend”.'],
  [diagramBoard, on('update', 'Server', { text: 'API' }), 'Keep the text of “Server”.'],
  [diagramBoard, on('update', 'Server', { fill: 'red' }), 'Use only #e3edfb (blue fill).'],
  [diagramBoard, on('update', 'Server', { font_size: 12 }), 'Keep the style and settings of “Server”.'],
  [diagramBoard, on('remove', 'Database'), 'Keep “Database” on the board.'],
  [diagramBoard, add('rectangle', 20, 20), 'Keep everything at least 20 px from “Client”.'],
  [
    diagramBoard,
    add('rectangle', 0, 900),
    'Keep everything out of the reserved area (x -20 to 180 px, y 880 to 992 px).',
  ],
  [
    diagramBoard,
    (id) => [{ op: 'add', kind: 'arrow', from: id('Client'), to: id('Database') }],
    'Never connect “Client” to “Database”.',
  ],
  [
    diagramBoard,
    (id) => [
      { op: 'add', id: 'cache', kind: 'rectangle', text: 'Cache', x: 0, y: 200 },
      { op: 'add', kind: 'arrow', from: id('Client'), to: 'cache' },
    ],
    'Never connect “Client” to anything labelled “Cache”.',
  ],
])(
  'case %#: the likeliest candidate leads, and each one blocks the change and flags what it says',
  async (open, plan, likeliest) => {
    const board = await open();
    const changes = plan(board.id);
    const candidates = (await board.reject(...changes)).candidates();
    expect(statementOf(candidates[0].spec, board.scene)).toBe(likeliest);
    for (const { spec, flags } of candidates) {
      const rule = await board.save(newRule(spec, 'rejection', {}, 'tried'));
      expect((await board.propose(...changes)).broken_rule).toMatchObject({ id: rule.id });
      expect((await board.must('get_violations')).total).toBe(flags.length);
    }
  },
);

test('a zone says which tables it would flag, and a kept table is not flagged', async () => {
  const floor = await floorBoard();
  const zones = (await floor.reject(...add('round_table', 14, 6)()))
    .candidates()
    .filter(({ spec }) => spec.params.zone);
  expect(zones[0].flags.map(({ elements }) => elements[0])).toEqual(['Table 4', 'Table 8', 'Table 12'].map(floor.id));
  const keeping = (await floor.reject({ op: 'remove', id: floor.id('Table 4') })).candidates();
  expect(keeping.flatMap(({ flags }) => flags)).toEqual([]);
});

test('an adjusted candidate is tried again', async () => {
  const trial = await (await floorBoard()).reject(...add('bar', 20, 15)());
  const [{ spec }] = trial.candidates();
  const at = (metres) => trial.isBlockedBy({ ...spec, params: { ...spec.params, distance: metres * 50 } });
  expect([at(3.5), at(4)]).toEqual([false, true]);
});
