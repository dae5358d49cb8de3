import * as z from 'zod';
import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { alignPieces, alignmentTarget, piecesOf } from '../../board/operations/arrange';
import { badInput, elementId, findElement } from '../arguments';
import { describeElement } from '../describe';
import { hasElement } from '../gates';
import { defineTool, Write } from '../tool';

export const alignElement = defineTool({
  name: 'align_element',
  description:
    'Line an element up with the same edge of the element `to`, else of its frame, else of the board’s content.',
  input: {
    id: elementId,
    edge: z.enum(['left', 'center', 'right', 'top', 'middle', 'bottom']),
    to: elementId.optional(),
  },
  effect: 'write',
  quotesContent: true,
  gate: hasElement,
  run({ id, edge, to }, { scene }) {
    const element = findElement(scene, id);
    const pieces = piecesOf(scene, [element]);
    if (pieces.length === 0)
      throw badInput('id', 'an attached arrow follows its shapes.', 'Align the shapes at its ends.');
    const draft = new Draft(scene);
    alignPieces(draft, pieces, edge, to ? scene.boxOf(findElement(scene, to, 'to')) : alignmentTarget(scene, element));
    return new Write(`Align ${nameOf(element)}`, draft, { element: describeElement(draft, draft.element(id)!) });
  },
});
