/** A stored floor, made and read through the real tools. */
import { Draft } from '@/lib/board/draft';
import { commitAsPerson } from '@/lib/db/boards';
import { newRule } from '@/lib/rules/rule';
import { violationsOf } from '@/lib/rules/violations';
import { testBoard } from './test-board';

export const NORTH_EXIT = { kind: 'exit', label: 'North', x: 1, y: 0 };

/** `spec` is a template's name, or create_floor's arguments where they differ from a 20 x 15 m room for 100. */
export async function testFloor(spec) {
  const board = await testBoard();
  const { agent } = board;
  const input =
    typeof spec === 'string' ? { template: spec } : { name: 'Hall', width_m: 20, height_m: 15, capacity: 100, ...spec };
  const created = await agent.must('create_floor', input);
  const edit = async (build) => {
    const draft = new Draft(await agent.scene());
    build(draft);
    await commitAsPerson(draft, 'Edit');
  };
  const objects = async () => (await agent.must('get_floor_plan', { limit: 1000 })).objects;
  const accept = () => board.answer(true, undefined, created.board.id);
  return {
    ...agent,
    created,
    edit,
    objects,
    accept,
    reject: () => board.answer(false, undefined, created.board.id),
    parked: () => board.parked(created.board.id),
    object: async (label) => (await objects()).find(({ text }) => text === label),
    metrics: () => agent.must('get_metrics'),
    /** A call that must be parked, and is then accepted. */
    async apply(tool, args) {
      const result = await agent.must(tool, args);
      await accept();
      return result;
    },
    waive: (...names) => edit((draft) => names.forEach((name) => draft.update(`builtin.${name}`, { enabled: false }))),
    /** Params are as stored, in board pixels; what the rule is about may be left out. */
    addRule(kind, params) {
      const subject = ['min_clearance', 'capacity'].includes(kind) ? {} : { kinds: [], ids: [], label: null };
      const anchor = ['keep_near', 'keep_clear_of'].includes(kind) && {
        fromKinds: [],
        anchorId: null,
        anchorLabel: null,
      };
      return edit((draft) => draft.add(newRule({ kind, params: { ...subject, ...anchor, ...params } }, 'human')));
    },
    /** The built-in rules that are broken, by their short names. */
    broken: async () => violationsOf(await agent.scene()).map(({ rule }) => rule.id.replace('builtin.', '')),
  };
}
