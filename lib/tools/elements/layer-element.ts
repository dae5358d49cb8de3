import * as z from 'zod';
import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { layerElements } from '../../board/operations/stacking';
import { elementId, findElement } from '../arguments';
import { hasElement } from '../gates';
import { defineTool, Write } from '../tool';

export const layerElement = defineTool({
  name: 'layer_element',
  description: 'Restack an element: to the very front or back, or one step past the next element that it overlaps.',
  input: { id: elementId, action: z.enum(['front', 'back', 'forward', 'backward']) },
  effect: 'write',
  quotesContent: false,
  gate: hasElement,
  run({ id, action }, { scene }) {
    const draft = new Draft(scene);
    const element = findElement(scene, id);
    layerElements(draft, [id], action);
    return new Write(`Restack ${nameOf(element)}`, draft);
  },
});
