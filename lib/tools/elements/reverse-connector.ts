import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { reverseArrow } from '../../board/operations/edit';
import { badInput, findElement, id as anyId } from '../arguments';
import { describeElement } from '../describe';
import { hasTwoNodes } from '../gates';
import { defineTool, Write } from '../tool';

export const reverseConnector = defineTool({
  name: 'reverse_connector',
  description: 'Swap the two ends of an arrow.',
  input: { id: anyId.describe('An arrow’s id, from list_elements.') },
  effect: 'write',
  quotesContent: true,
  gate: hasTwoNodes,
  run({ id }, { scene }) {
    const arrow = findElement(scene, id);
    if (arrow.kind !== 'arrow') throw badInput('id', `this is of kind ${arrow.kind}, not an arrow.`);
    const draft = new Draft(scene);
    reverseArrow(draft, arrow);
    return new Write(`Reverse ${nameOf(arrow)}`, draft, { element: describeElement(draft, draft.element(id)!) });
  },
});
