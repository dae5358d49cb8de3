import * as z from 'zod';
import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { newPin } from '../../board/records';
import { LIMITS } from '../../limits';
import { elementId, findElement } from '../arguments';
import { describePin } from '../describe';
import { hasElement } from '../gates';
import { defineTool, Write } from '../tool';

export const note = z.string().trim().min(1).max(LIMITS.noteLength).describe('Plain text for the person.');

export const pinElement = defineTool({
  name: 'pin_element',
  description: 'Pin a note to an element: a question, a doubt or something to fix. The person sees a badge on it.',
  input: { id: elementId, note },
  effect: 'write',
  quotesContent: false,
  gate: hasElement,
  run(input, { scene, caller }) {
    const element = findElement(scene, input.id);
    const draft = new Draft(scene);
    const pin = draft.add(newPin(element.id, input.note, caller.actor));
    return new Write(`Pin a note to ${nameOf(element)}`, draft, { pin: describePin(pin) });
  },
});
