/** The four promises, over seeded random sequences of every tool in the table, by every route, with a person who joins in. */
import { expect, test, vi } from 'vitest';
import { Board } from '@/lib/board/board';
import { newId } from '@/lib/board/ids';
import { moveElements } from '@/lib/board/operations/edit';
import { addCaller } from '@/lib/mediator/callers';
import { callTool } from '@/lib/mediator/calls';
import { settle } from '@/lib/mediator/settling';
import { TOLERANCE } from '@/lib/rules/rule';
import { readSentence } from '@/lib/rules/sentences/read-sentence';
import { keyOf, violationsAfter, violationsOf } from '@/lib/rules/violations';
import { TOOLS } from '@/lib/tools/table';
import { diagramBoard, floorBoard } from '../../support/ruled-board';
import { Dice, randomInput, SENTENCES } from './random-calls';

const attention = vi.hoisted(() => ({ draw() {} }));
vi.mock('@/lib/mediator/attention', () => ({
  drawAttention: async () => attention.draw(),
  needsWindow: async () => false,
}));

const SEEDS = Number(process.env.SEEDS ?? 3);
const ROUTES = ['site', 'console', 'assistant', 'mcp'];
/** Every tool comes up in each round, and one that writes comes up this often. */
const WRITES_PER_ROUND = 3;

const copyOf = (scene) => new Board(scene.document, scene.typesetter, scene.records(), scene.revision);
const excesses = (violations) => new Map(violations.map((each) => [keyOf(each), each.excess]));

async function callersOn(board) {
  const caller = (route) => {
    const share =
      route === 'site' ? { origin: 'https://a.test', board, access: 'edit', tabId: null, notes: false } : null;
    return addCaller(newId(), route, { kind: 'agent', id: route, name: route }, share);
  };
  return Promise.all(ROUTES.map(caller));
}

/** What must hold across any call, and across the approval of what a call parked. */
function expectKept(before, after, { approved = false, adopted = false }) {
  for (const element of before.elements().filter(({ locked }) => locked)) {
    expect(after.element(element.id)).toEqual(element);
    expect(after.outlineOf(element)).toEqual(before.outlineOf(element));
  }
  const { mode, kind, floor } = before.header;
  expect(after.header).toMatchObject({ mode, kind, floor });
  if (!approved && mode === 'propose') expect(after.elements()).toEqual(before.elements());
  if (adopted) return;
  expect(new Set(after.all('rule'))).toEqual(new Set(before.all('rule')));

  // The guard looks only at what a Change touched. Here the whole board is checked.
  const [earlier, now] = [violationsOf(before), violationsOf(after)];
  const allowed = excesses(earlier);
  for (const [key, excess] of excesses(now))
    expect(excess, key).toBeLessThanOrEqual((allowed.get(key) ?? 0) + TOLERANCE);
}

/** The violations that the panel keeps up step by step are those of a fresh look. */
function expectLive(before, after) {
  const ids = [...before.elements(), ...after.elements()]
    .map(({ id }) => id)
    .filter((id) => before.get(id) !== after.get(id));
  const fresh = excesses(violationsOf(after));
  for (const earlier of [before, null])
    expect(excesses(violationsAfter(violationsOf(before), earlier, after, ids))).toEqual(fresh);
}

function expectExplained(refusal) {
  const sentence = expect.stringMatching(/\S \S/);
  expect(refusal).toMatchObject({ reason: expect.stringMatching(/^[A-Z_]+$/), message: sentence, next_step: sentence });
  expect(refusal.reason, refusal.message).not.toBe('FAILED');
  if (refusal.reason === 'LOCKED_OBJECT') expect(refusal.element_ids.length).toBeGreaterThan(0);
  if (refusal.reason !== 'RULE_VIOLATION') return;
  expect(refusal.violations.length).toBeGreaterThan(0);
  for (const { actual, limit, margin, rule } of refusal.violations) {
    expect([actual, limit].every(Number.isFinite)).toBe(true);
    expect([margin, rule]).toEqual([sentence, sentence]);
  }
}

async function personActs(board, dice) {
  const { scene } = board;
  const [element, rule] = [dice.pick(scene.elements()), dice.pick(scene.all('rule'))];
  const sentence = dice.pick(SENTENCES[scene.header.kind]);
  const act = dice.pick(['lock', 'move', 'move', 'rule', 'waive']);
  if (act === 'rule' && readSentence(sentence, scene).spec) await board.rule(sentence);
  if (!element) return;
  if (act === 'lock') await board.edit((draft) => draft.update(element.id, { locked: !element.locked }));
  if (act === 'waive' && rule)
    await board.save({ ...rule, waivers: [{ element: element.id, reason: 'Just this one' }] });
  if (act !== 'move' || element.locked) return;
  const before = copyOf(scene);
  await board.edit((draft) => moveElements(draft, [element.id], [25 * dice.between(-6, 6), 25 * dice.between(-6, 6)]));
  expectLive(before, scene);
}

async function personAnswers(board, row, dice, seen) {
  const before = copyOf(board.scene);
  const accept = dice.chance(0.7);
  const items = row.kind === 'proposal' && dice.chance(0.3) ? [dice.pick(row.items).id] : undefined;
  const refusal = await settle({ id: row.id, accept, items });
  const isAsAsked = row.items.every(({ builtAt, status }) => builtAt === before.revision && status === 'pending');
  // What is approved whole, on the board that it was built on, is always applied.
  if (isAsAsked && !items) expect(refusal).toBeNull();
  if (refusal) expectExplained(refusal);
  else seen.add(`${accept ? 'approved' : 'declined'} ${row.kind}`);
  expectKept(before, board.scene, { approved: accept, adopted: accept && row.kind === 'rule' });
}

async function play(board, dice, seen) {
  const callers = await callersOn(board.document);
  const round = [...TOOLS.values()].flatMap((tool) => Array(tool.effect === 'read' ? 1 : WRITES_PER_ROUND).fill(tool));
  for (const tool of dice.shuffled(round)) {
    const caller = dice.pick(callers.filter(({ route }) => tool.routes?.includes(route) ?? true));
    const input = randomInput(tool, board.scene, dice);
    const before = copyOf(board.scene);
    try {
      const parks = new Promise((resolve) => (attention.draw = resolve));
      const call = callTool(caller, { id: newId(), name: tool.name, input, board: board.document });
      await Promise.race([call, parks]);
      expectKept(before, board.scene, {});
      if (dice.chance(0.2)) await personActs(board, dice);
      // A confirm holds up its call, so it is answered now. A proposal may wait while the board moves on.
      for (const row of await board.parked())
        if (row.kind === 'confirm' || dice.chance(0.75)) await personAnswers(board, row, dice, seen);
      const result = await call;
      if (!result.ok) expectExplained(result);
      seen.add(result.ok ? (result.status ?? 'done') : result.reason);
      if (result.reason !== 'BAD_INPUT') seen.add(tool.name);
    } catch (error) {
      throw new Error(`After ${tool.name} ${JSON.stringify(input)} by ${caller.route}`, { cause: error });
    }
  }
}

test.each([
  ['a floor', floorBoard, 'propose', ['PROPOSAL_PENDING']],
  ['a diagram in Propose mode', diagramBoard, 'propose', ['PROPOSAL_PENDING']],
  ['a diagram in Draw mode', diagramBoard, 'draw', ['approved confirm']],
])(
  'the promises hold on %s',
  async (name, open, mode, alsoSeen) => {
    const seen = new Set();
    // A run in which nothing was tried would prove nothing, so it goes on until every tool and outcome has come up.
    const outcomes = ['done', 'pending', 'LOCKED_OBJECT', 'RULE_VIOLATION', 'approved proposal', 'approved rule'];
    const unseen = () => [...TOOLS.keys(), ...outcomes, ...alsoSeen].filter((each) => !seen.has(each));
    for (let seed = 1; seed <= SEEDS || (unseen().length > 0 && seed <= SEEDS + 20); seed++) {
      const dice = new Dice(seed * 7919 + name.length);
      const board = await open();
      for (const sentence of dice.shuffled(SENTENCES[board.scene.header.kind]).slice(0, 4)) await board.rule(sentence);
      await board.edit((draft) => {
        draft.update('header', { mode });
        draft.update(dice.pick(draft.elements()).id, { locked: true });
      });
      await play(board, dice, seen);
    }
    expect(unseen()).toEqual([]);
  },
  600_000,
);
