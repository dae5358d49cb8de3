import * as z from 'zod';
import { Draft } from '../../board/draft';
import { HEADER_ID } from '../../board/ids';
import { LIMITS } from '../../limits';
import { defineTool, Write } from '../tool';

export const setBrief = defineTool({
  name: 'set_brief',
  description:
    'Replace the brief, which says what the board should show. With a brief, draft_from_brief and review_canvas appear.',
  input: {
    brief: z
      .string()
      .max(LIMITS.briefLength)
      .describe('Such as "Checkout: cart, address, payment, done". Empty clears it.'),
  },
  effect: 'write',
  quotesContent: false,
  run({ brief }, { scene }) {
    const draft = new Draft(scene);
    draft.update(HEADER_ID, { brief });
    return new Write(brief.trim() ? 'Set the brief' : 'Clear the brief', draft);
  },
});
