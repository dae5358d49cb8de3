import { Draft } from '../../board/draft';
import { plural } from '../../board/naming';
import { tidyLayout as tidy } from '../../layout/tidy';
import { elementIds, findElements } from '../arguments';
import { isDiagram } from '../gates';
import { defineTool, Write } from '../tool';
import { direction } from './arguments';

export const tidyLayout = defineTool({
  name: 'tidy_layout',
  description:
    'Lay connected shapes out again in layers, redraw their frames and route their arrows. Each diagram stays about where it is. Locked elements stay, and so do loose notes that lie on nothing.',
  input: {
    ids: elementIds.optional().describe('These elements and what they frame. By default, the whole board.'),
    direction: direction.optional().describe('By default, the way in which each diagram already runs.'),
  },
  effect: 'write',
  quotesContent: false,
  gate: isDiagram,
  run({ ids, direction: way }, { scene }) {
    const draft = new Draft(scene);
    const arranged = tidy(draft, { ids: ids && findElements(scene, ids).map(({ id }) => id), direction: way });
    return new Write(`Tidy ${plural(arranged, 'shape')}`, draft, { arranged });
  },
});
