import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { DUPLICATE_OFFSET, extract, pasteElements } from '../../board/operations/copy';
import { isFloorObject } from '../../floor/catalogue';
import { elementId, findElement } from '../arguments';
import { describeElement } from '../describe';
import { duplicateFloorObject } from '../floors/objects';
import { hasElement } from '../gates';
import { defineTool, Write } from '../tool';

export const duplicateElement = defineTool({
  name: 'duplicate_element',
  description:
    'Copy an element, a little to the right and below, without its arrows and pins. A frame is copied with its contents, a picture with what is drawn on it. On a floor the copy takes the nearest legal place.',
  input: { id: elementId },
  effect: 'write',
  quotesContent: true,
  gate: hasElement,
  run({ id }, { scene }) {
    const draft = new Draft(scene);
    const element = findElement(scene, id);
    const copy =
      scene.header.floor && isFloorObject(element)
        ? duplicateFloorObject(draft, element)
        : draft.element(pasteElements(draft, extract(scene, [id]), DUPLICATE_OFFSET).get(id)!)!;
    return new Write(`Duplicate ${nameOf(element)}`, draft, { element: describeElement(draft, copy) });
  },
});
