import { Draft } from '../../board/draft';
import { refuse } from '../../board/refusal';
import { draftNotesOf } from '../../notes/note';
import { id as anyId } from '../arguments';
import { describePin } from '../describe';
import { defineTool, Write } from '../tool';
import { describeNote, notesOpenTo } from './page-notes';

export const resolvePin = defineTool({
  name: 'resolve_pin',
  description: 'Mark a pin, on the board or on a page, as dealt with. The person can reopen it.',
  input: { id: anyId.describe('A pin’s id, from list_pins.') },
  effect: 'write',
  quotesContent: true,
  async run({ id }, { scene, caller }) {
    const onBoard = scene.get(id);
    const pin = onBoard?.type === 'pin' ? onBoard : (await notesOpenTo(caller)).find((note) => note.id === id);
    if (!pin) return refuse('NOT_FOUND', 'id: there is no such pin.', 'Call list_pins for the current ids.');
    const draft = pin.type === 'pin' ? new Draft(scene) : await draftNotesOf(pin.url);
    draft.update(id, { resolved: true });
    const described = pin.type === 'pin' ? describePin(pin) : describeNote(pin);
    return new Write('Resolve a pin', draft, { pin: { ...described, resolved: true } });
  },
});
