import { redoSteps } from '../../db/history';
import { canRedo } from '../gates';
import { defineTool } from '../tool';
import { scope, takeBack } from './reversal';

export const redoLast = defineTool({
  name: 'redo_last',
  description:
    'Apply again what you last took back with undo_last. If that deletes something, the person is asked first.',
  input: { scope },
  effect: 'write',
  quotesContent: true,
  gate: canRedo,
  run: (input, context) =>
    takeBack(context, {
      verb: 'redo',
      ...input,
      stepsIn: (row) => redoSteps(row, input.scope ?? 'step', context.caller.actor.id),
    }),
});
