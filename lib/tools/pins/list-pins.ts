import * as z from 'zod';
import { describePin } from '../describe';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

export const listPins = defineTool({
  name: 'list_pins',
  description: 'List the notes pinned to elements, oldest first.',
  input: { open_only: z.boolean().optional().describe('Leave out resolved pins.'), ...pagingInput },
  effect: 'read',
  quotesContent: true,
  run({ open_only, ...paging }, { scene }) {
    const pins = scene.all('pin').filter(({ resolved }) => !open_only || !resolved);
    return page(
      'pins',
      pins.sort((a, b) => a.createdAt - b.createdAt),
      paging,
      describePin,
    );
  },
});
