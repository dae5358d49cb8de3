import { Draft } from '../../board/draft';
import { HEADER_ID } from '../../board/ids';
import { colour } from '../arguments';
import { defineTool, Write } from '../tool';

export const setBackground = defineTool({
  name: 'set_background',
  description: 'Set the colour of the paper. Lines and text lighten by themselves on dark paper.',
  input: { color: colour.describe('A CSS colour, or "none" to follow the person’s theme.') },
  effect: 'write',
  quotesContent: false,
  run({ color }, { scene }) {
    const draft = new Draft(scene);
    const paper = color?.slice(0, 7) ?? null;
    draft.update(HEADER_ID, { paper });
    return new Write('Change the paper', draft, { background: paper });
  },
});
