import * as z from 'zod';
import type { Quote } from '../../anchors/candidates';
import { isSamePage, withoutCredentials } from '../../anchors/page-identity';
import type { Anchor } from '../../anchors/schema';
import { collapse, CONTEXT_LENGTH, wordsOf } from '../../anchors/text';
import { urlSchema } from '../../board/field-schemas';
import { Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { addNote, draftNotesOf, type NotedPage } from '../../notes/note';
import { askPage, pageIn, requireReadable, tabShowing, type TabPage } from '../../notes/tab';
import { badInput } from '../arguments';
import { defineTool, Write, type ToolContext } from '../tool';
import { describeNote, pageOf } from './page-notes';
import { note } from './pin-element';

const context = z.string().max(LIMITS.noteLength).optional();

async function anchorOn(page: TabPage, wanted: Quote): Promise<Anchor> {
  requireReadable(page);
  const found = await askPage(page.tabId, 'quote', { ...wanted, url: page.url });
  if (found === null) throw new Refused('NOT_AVAILABLE', 'The tab went on to another page.', 'Read it and call again.');
  if (typeof found !== 'number') return found;
  if (found === 0) {
    const message = `quote: the page does not hold this text${wanted.prefix || wanted.suffix ? ' with that prefix and suffix' : ''}.`;
    throw new Refused('NOT_FOUND', message, 'Copy the text exactly as the page shows it.', { field: 'quote' });
  }
  const nextStep = 'Quote more, or add the text just before it as prefix or just after it as suffix.';
  throw new Refused('BAD_INPUT', `quote: ambiguous, since the page holds it ${found} times.`, nextStep, {
    field: 'quote',
    matches: found,
  });
}

/** The open page that is meant, or null if `url` names one that is not open. */
async function pageFor(url: string | undefined, context: ToolContext): Promise<TabPage | null> {
  const { share, route } = context.caller;
  if (route === 'mcp' && !url) throw badInput('url', 'required here: the address of the page.');
  const page = await pageOf(context);
  if (page && (!url || isSamePage(url, page.url))) return page;
  if (share) throw new Refused('NOT_SHARED', 'A site can pin only to the page that it is showing.', 'Leave url out.');
  if (!url) throw new Refused('NOT_AVAILABLE', 'No page is open beside the panel.', 'Pass the page’s address as url.');
  const tabId = await tabShowing(url);
  return tabId === undefined ? null : pageIn(tabId);
}

export const pinToPage = defineTool({
  name: 'pin_to_page',
  description:
    'Highlight text on the web page and pin a note to it, which the person sees in the panel. The quote must be on the page exactly once; use prefix or suffix to pick one of several.',
  input: {
    quote: z.string().trim().min(1).max(LIMITS.noteLength).describe('The text to highlight, as the page shows it.'),
    note,
    prefix: context.describe('The text just before the quote.'),
    suffix: context.describe('The text just after the quote.'),
    url: urlSchema
      .optional()
      .describe('The page’s address; required over MCP. If it is not open, the note anchors when it next is.'),
  },
  effect: 'write',
  quotesContent: true,
  async run({ url, prefix = '', suffix = '', ...input }, context) {
    const open = await pageFor(url, context);
    const page: NotedPage = open ?? { url: withoutCredentials(url!), title: '', canonical: null };
    const quote = collapse(input.quote);
    const anchor: Anchor = open
      ? await anchorOn(open, { quote, prefix, suffix })
      : {
          quote,
          prefix: prefix.replace(/\s+/g, ' ').slice(-CONTEXT_LENGTH),
          suffix: suffix.replace(/\s+/g, ' ').slice(0, CONTEXT_LENGTH),
          seen: null,
          element: null,
        };
    const draft = await draftNotesOf(page.url);
    const added = addNote(draft, page, context.caller.actor, { note: input.note, anchor });
    const pin = describeNote(added, open ? { state: 'exact', text: wordsOf(anchor) } : undefined);
    return new Write('Pin a note to the page', draft, { pin });
  },
});
