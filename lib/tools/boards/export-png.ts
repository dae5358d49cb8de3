import * as z from 'zod';
import { fileNameOf } from '../../board/naming';
import { refuse } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { dataUrlOf, download } from '../../platform/download';
import { renderPng } from '../../platform/png';
import { planPicture } from '../../render/picture';
import { elementIds, findElements } from '../arguments';
import { hasElement } from '../gates';
import { defineTool } from '../tool';

export const exportPng = defineTool({
  name: 'export_png',
  description:
    'Make a PNG of the board or of some elements, and download it for the person or hand it to you. A huge picture is scaled down; scale in the result says how far.',
  input: {
    ids: elementIds.optional().describe('Only these elements, what they frame and the arrows between them.'),
    scale: z.number().min(0.01).max(8).optional().describe('Image pixels to one board pixel. Default 2.'),
    deliver: z
      .enum(['download', 'data'])
      .optional()
      .describe('download (the default) saves a file; data gives a data_url.'),
  },
  effect: 'act',
  quotesContent: true,
  forViewers: true,
  gate: hasElement,
  downloads: ({ deliver }) => deliver !== 'data',
  async run({ ids, scale, deliver }, { scene }) {
    if (ids) findElements(scene, ids);
    const picture = planPicture(scene, { ids, scale });
    if (!picture) return refuse('NOT_AVAILABLE', 'The board is empty.', 'Draw something first.');
    const png = await renderPng(picture);
    const filename = fileNameOf(scene.header.title, 'png');
    const result = {
      filename,
      width: picture.width,
      height: picture.height,
      scale: Number(picture.scale.toPrecision(3)),
    };
    if (deliver !== 'data') return download(png, filename).then(() => result);
    if ((png.size * 4) / 3 > LIMITS.dataUrlLength) {
      return refuse(
        'TOO_LARGE',
        `The picture is over ${LIMITS.dataUrlLength} characters as data.`,
        'Use a smaller scale.',
      );
    }
    return { ...result, data_url: await dataUrlOf(png) };
  },
});
