import { Draft } from '../../board/draft';
import { refuse } from '../../board/refusal';
import { id as anyId } from '../arguments';
import { describePin } from '../describe';
import { defineTool, Write } from '../tool';

export const resolvePin = defineTool({
  name: 'resolve_pin',
  description: 'Mark a pin as dealt with. The person can reopen it.',
  input: { id: anyId.describe('A pin’s id, from list_pins.') },
  effect: 'write',
  quotesContent: true,
  run({ id }, { scene }) {
    const pin = scene.get(id);
    if (pin?.type !== 'pin')
      return refuse('NOT_FOUND', 'id: there is no such pin.', 'Call list_pins for the current ids.');
    const draft = new Draft(scene);
    return new Write('Resolve a pin', draft, { pin: describePin(draft.add({ ...pin, resolved: true })) });
  },
});
