/** Boards with named elements, for tests of rules and proposals. */
import { Draft } from '@/lib/board/draft';
import { commitAsPerson } from '@/lib/db/boards';
import { db } from '@/lib/db/database';
import { ruleHandlers } from '@/lib/mediator/rule-handlers';
import { Trial } from '@/lib/rules/candidates/candidates';
import { paramsFromTools } from '@/lib/rules/params';
import { newRule } from '@/lib/rules/rule';
import { readSentence } from '@/lib/rules/sentences/read-sentence';
import { testBoard } from './test-board';

async function withRules(board) {
  const { agent } = board;
  const document = agent.caller.board;
  const scene = await agent.scene();
  const save = (rule) => ruleHandlers.saveRule({ document, rule, label: 'Rule' }).then(() => rule);
  const answer = (accept, items = undefined) => board.answer(accept, items, document);
  const propose = (...changes) => agent.call('propose_changes', { summary: 'A plan', changes });
  return {
    ...agent,
    document,
    scene,
    save,
    answer,
    propose,
    newAgent: (share) => board.newAgent({ board: document, ...share }),
    parked: () => board.parked(document),
    id: (text) => scene.elements().find((element) => element.text === text).id,
    /** The person writes a rule, as a sentence or as a kind and params. */
    rule: (words, params = undefined) =>
      save(newRule(params ? paramsFromTools(scene, words, params) : readSentence(words, scene).spec, 'human')),
    async edit(build) {
      const draft = new Draft(scene);
      const result = build(draft);
      await commitAsPerson(draft, 'Edit');
      return result;
    },
    /** Gives "pending" or the refusal's reason, and leaves nothing parked. */
    async attempt(...changes) {
      const result = await propose(...changes);
      if (result.ok) await agent.must('withdraw_proposal');
      return result.ok ? result.status : result.reason;
    },
    /** Proposes, rejects, and gives the trial of the last item. */
    async reject(...changes) {
      const { proposal_id } = await agent.must('propose_changes', { summary: 'A plan', changes });
      await answer(false);
      const { items } = await db.parked.get(proposal_id);
      return new Trial(scene, items.at(-1), items);
    },
  };
}

export async function floorBoard(floor = { template: 'willowmere' }) {
  const board = await testBoard();
  await board.agent.must('create_floor', floor);
  return withRules(board);
}

/** Client → Server → Database in a row, the last two inside the frame Backend, and a note below. */
export async function diagramBoard() {
  const board = await testBoard();
  const add = async (kind, text, x, y, more = {}) =>
    (await board.agent.must('add_element', { kind, text, x, y, ...more })).element.id;
  await add('frame', 'Backend', 280, -60, { width: 560, height: 220 });
  const client = await add('rectangle', 'Client', 0, 0, { fill: '#e3edfb' });
  const server = await add('rectangle', 'Server', 300, 0);
  const database = await add('ellipse', 'Database', 600, 0);
  await add('text', 'Close to done', 0, 400);
  await board.agent.must('connect_elements', { from: client, to: server });
  await board.agent.must('connect_elements', { from: server, to: database });
  return withRules(board);
}
