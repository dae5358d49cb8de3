import * as z from 'zod';
import { KINDS } from '../../shapes/table';
import { describeElement } from '../describe';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

export const listElements = defineTool({
  name: 'list_elements',
  description:
    'List shapes and arrows, bottom to top, with id, kind, position, size and text. An arrow has from and to.',
  input: {
    kind: z.enum(KINDS).optional(),
    query: z.string().max(500).optional().describe('Only elements whose text holds this, in any case.'),
    ...pagingInput,
  },
  effect: 'read',
  quotesContent: true,
  run({ kind, query, ...paging }, { scene }) {
    const wanted = query?.toLowerCase();
    const elements = scene
      .elements()
      .filter(
        (element) => (!kind || element.kind === kind) && (!wanted || element.text.toLowerCase().includes(wanted)),
      );
    return page('elements', elements, paging, (element) => describeElement(scene, element));
  },
});
