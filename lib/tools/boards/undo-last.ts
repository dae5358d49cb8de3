import { latestAgentStep, turnOf } from '../../db/history';
import { canUndo } from '../gates';
import { defineTool } from '../tool';
import { scope, takeBack } from './reversal';

export const undoLast = defineTool({
  name: 'undo_last',
  description:
    'Take back your own latest step or turn, page notes included; label says what it was. Whatever someone else has since edited or attached to stays, and its id is listed in kept.',
  input: { scope },
  effect: 'write',
  quotesContent: true,
  gate: canUndo,
  run: (input, context) =>
    takeBack(context, {
      verb: 'undo',
      ...input,
      async stepsIn({ id, undoable }) {
        const agent = context.caller.actor.id;
        const last = undoable[agent] ? await latestAgentStep(id, agent) : undefined;
        return !last ? [] : input.scope === 'turn' ? turnOf(last) : [last];
      },
    }),
});
