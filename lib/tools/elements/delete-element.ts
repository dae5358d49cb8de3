import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { removeWithMarks } from '../../board/operations/edit';
import { elementId, findElement } from '../arguments';
import { hasElement } from '../gates';
import { defineTool, Write } from '../tool';

export const deleteElement = defineTool({
  name: 'delete_element',
  description:
    'Delete a shape, with its arrows and pins, or one arrow. A picture goes with what is drawn on it; what a frame holds stays. The person is asked first, and the call waits up to 25 seconds.',
  input: { id: elementId },
  effect: 'destroy',
  quotesContent: false,
  gate: hasElement,
  run({ id }, { scene }) {
    const draft = new Draft(scene);
    const element = findElement(scene, id);
    removeWithMarks(draft, [id]);
    return new Write(`Delete ${nameOf(element)}`, draft, { deleted: id });
  },
});
