import * as z from 'zod';
import { LIMITS } from '../limits';
import { CONTEXT_LENGTH } from './text';

const context = z.string().max(CONTEXT_LENGTH);
const count = z.number().int().min(0);

/** One place on a page, stored several ways so that it can be found after the page has changed. */
export const anchorSchema = z.object({
  /** With white space collapsed. For an element, the start of its text. */
  quote: z.string().max(LIMITS.noteLength),
  /** What a reader saw of the quote, if the page hid part of it. */
  shown: z.string().max(LIMITS.noteLength).optional(),
  prefix: context,
  suffix: context,
  /** What the page held when it was pinned. Null if it was pinned without seeing the page. */
  seen: z
    .object({
      /** The offset in the page's text. */
      position: count,
      /** How often the quote occurred, and which of those this was. */
      copies: count,
      copy: count,
      /** The places with the very same quote and context, this one among them. */
      twins: count,
      /**
       * The best that any other place did: its score, the letters of context that touched it on each side, and how
       * like the quote a neighbour was without being a copy. A place that does no better later may be one of those.
       */
      rival: z.object({ score: count, before: count, after: count, likeness: z.number().min(0).max(1) }),
    })
    .nullable(),
  element: z
    .object({
      tag: z.string().max(100),
      /** One selector for the document, then one for each shadow root on the way down. */
      path: z.array(z.string().max(LIMITS.urlLength)).max(LIMITS.nesting),
      /** What an element without text is called, and what it shows or leads to. */
      label: context,
      resource: context,
    })
    .nullable(),
});

export type Anchor = z.infer<typeof anchorSchema>;
