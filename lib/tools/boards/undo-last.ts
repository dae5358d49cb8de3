import { latestAgentStep, turnOf } from '../../db/history';
import { canUndo } from '../gates';
import { defineTool } from '../tool';
import { scope, takeBack } from './reversal';

export const undoLast = defineTool({
  name: 'undo_last',
  description:
    'Take back your own latest step or turn. Whatever someone else has since edited or attached to stays, and its id is listed in kept.',
  input: { scope },
  effect: 'write',
  quotesContent: false,
  gate: canUndo,
  async run(input, { replica, caller }) {
    const last = await latestAgentStep(replica.id, caller.actor.id);
    return takeBack(replica, !last ? [] : input.scope === 'turn' ? await turnOf(last) : [last], 'undo');
  },
});
