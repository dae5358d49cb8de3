import { describeInFull } from '../describe';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

export const readBoard = defineTool({
  name: 'read_board',
  description:
    'Read the elements in full, bottom to top, with their styles and the drawn route of each arrow, and the revision. For a shorter view use list_elements.',
  input: pagingInput,
  effect: 'read',
  quotesContent: true,
  run: (paging, { scene }) =>
    page('elements', scene.elements(), paging, (element) => describeInFull(scene, element), {
      revision: scene.revision,
    }),
});
