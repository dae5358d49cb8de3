import * as z from 'zod';
import { Draft } from '../../board/draft';
import { plural } from '../../board/naming';
import { arrangeInGrid } from '../../board/operations/arrange';
import { elementIds, findElements } from '../arguments';
import { hasTwoNodes } from '../gates';
import { defineTool, Write } from '../tool';

export const arrangeGrid = defineTool({
  name: 'arrange_grid',
  description:
    'Put elements in rows and columns, in the order of ids or else the order in which they stack. Frames and groups move whole. For a connected diagram use tidy_layout.',
  input: {
    columns: z.number().int().min(1).max(1_000).optional().describe('By default, as many as make a square.'),
    ids: elementIds.optional().describe('By default, everything that is not locked.'),
  },
  effect: 'write',
  quotesContent: false,
  gate: hasTwoNodes,
  run({ columns, ids }, { scene }) {
    const draft = new Draft(scene);
    const arranged = arrangeInGrid(draft, ids ? findElements(scene, ids) : scene.elements(), {
      columns,
      skipLocked: !ids,
    });
    return new Write(`Arrange ${plural(arranged, 'element')} in a grid`, draft, { arranged });
  },
});
