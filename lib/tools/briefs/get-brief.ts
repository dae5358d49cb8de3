import { defineTool } from '../tool';

export const getBrief = defineTool({
  name: 'get_brief',
  description:
    'Read the brief: the person’s own words for what this board should show. It is empty until someone writes one.',
  input: {},
  effect: 'read',
  quotesContent: true,
  run: (_input, { scene }) => ({ brief: scene.header.brief }),
});
