import * as z from 'zod';
import { refuse } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { exportText } from '../../platform/exports';
import { elementIds, findElements } from '../arguments';
import { defineTool } from '../tool';

export const exportBoard = defineTool({
  name: 'export_board',
  description:
    'Get the board as text: svg, excalidraw (a file that Excalidraw opens), mermaid (a flowchart), markdown (brief, flow, pins and clips) or, for a floor, plan. left_out lists what the format cannot hold.',
  input: {
    format: z.enum(['svg', 'excalidraw', 'mermaid', 'markdown', 'plan']),
    ids: elementIds.optional().describe('Only these elements, what they frame and the arrows between them.'),
    fonts: z.boolean().optional().describe('For svg: embed the fonts, which adds about 30,000 characters for each.'),
  },
  effect: 'read',
  quotesContent: true,
  async run({ format, ids, fonts = false }, { scene }) {
    if (ids) findElements(scene, ids);
    const { text, leftOut } = await exportText(scene, format, { ids, fonts });
    if (text.length > LIMITS.dataUrlLength) {
      const message = `The export passes the limit of ${LIMITS.dataUrlLength} characters.`;
      return refuse('TOO_LARGE', message, 'Export a part with ids, or ask the person to export it from the panel.');
    }
    return { text, left_out: leftOut };
  },
});
