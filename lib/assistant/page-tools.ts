/** The WebMCP tools of the page beside the panel, if its site shares the board. Nothing that the page says is trusted. */
import { browser } from 'wxt/browser';
import * as z from 'zod';
import { messageOf, refuse, type Result } from '../board/refusal';
import { LIMITS } from '../limits';
import { TOOL_PREFIX } from '../page/registry';
import { webOriginOf } from '../platform/origin';
import type { ToolListing } from '../tools/listing';
import { sharesOf } from './sharers';

export interface PageCall {
  origin: string;
  /** The page's own name for the tool. */
  tool: string;
  input: unknown;
}

export interface PageTool extends Omit<ToolListing, 'annotations'> {
  run(input: unknown, approve: (call: PageCall) => Promise<boolean>, signal: AbortSignal): Promise<Result>;
}

interface Target {
  tabId: number;
  /** Names one loaded document, so nothing reaches a page that the tab has moved on to. */
  documentIds: string[];
}

const MOST_TOOLS = 40;
const LONGEST_DESCRIPTION = 1_000;
const LONGEST_LISTING = 12_000;
const LISTING_MS = 2_000;
const CALL_MS = 60_000;

const listedSchema = z.object({
  name: z.string().min(1),
  description: z.string(),
  inputSchema: z.looseObject({ type: z.literal('object') }).catch({ type: 'object', properties: {} }),
  readOnly: z.boolean(),
});

// These two are sent to the page as source text, so they can use nothing around them.
async function listInPage(): Promise<unknown[]> {
  const tools = (await document.modelContext?.getTools?.()) ?? [];
  return tools
    .filter(({ origin }) => !origin || origin === location.origin)
    .map(({ name, description, inputSchema, annotations }) => ({
      name,
      description,
      inputSchema: typeof inputSchema === 'string' ? JSON.parse(inputSchema) : inputSchema,
      readOnly: annotations?.readOnlyHint === true,
    }));
}

async function runInPage(
  name: string,
  input: string,
  approved: boolean,
): Promise<{ output?: unknown; error?: string }> {
  try {
    const host = document.modelContext!;
    const tool = (await host.getTools()).find(
      (each) => each.name === name && (!each.origin || each.origin === location.origin),
    );
    if (!tool || !(approved || tool.annotations?.readOnlyHint))
      return { error: 'The page has withdrawn or changed it.' };
    return { output: await host.executeTool(tool, JSON.parse(input)) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** A page can keep a script waiting for ever. */
function within<Value>(milliseconds: number, signal: AbortSignal, work: Promise<Value>): Promise<Value> {
  const limit = AbortSignal.any([signal, AbortSignal.timeout(milliseconds)]);
  return new Promise((resolve, reject) => {
    if (limit.aborted) reject(limit.reason);
    limit.addEventListener('abort', () => reject(limit.reason));
    work.then(resolve, reject);
  });
}

const isShared = async (board: string, origin: string | null, tabId: number): Promise<boolean> =>
  (await sharesOf(board)).some((share) => share.origin === origin && (share.tabId ?? tabId) === tabId);

async function run(target: Target, { tool, input }: PageCall, approved: boolean, signal: AbortSignal): Promise<Result> {
  const args: Parameters<typeof runInPage> = [tool, JSON.stringify(input ?? {}), approved];
  const running = browser.scripting.executeScript({ target, world: 'MAIN', func: runInPage, args });
  const { output, error } = await within(CALL_MS, signal, running).then(
    ([frame]) => frame?.result ?? { error: 'The page went away before it answered.' },
    (failure: unknown) => ({ output: undefined, error: messageOf(failure) }),
  );
  if (error !== undefined) {
    const nextStep = 'It may still have taken effect. Tell the person, and do not repeat it unasked.';
    return refuse('FAILED', `The page’s tool did not finish: ${String(error).slice(0, LONGEST_DESCRIPTION)}`, nextStep);
  }
  const text = typeof output === 'string' ? output : JSON.stringify(output ?? null);
  const room = LIMITS.attachedText / 2;
  return { ok: true, untrusted_output: text.slice(0, room), ...(text.length > room && { truncated: true }) };
}

async function list(board: string, tabId: number): Promise<PageTool[]> {
  // Nothing runs in a page that has no share. The document is then asked again, since the tab may have moved on.
  if (!(await isShared(board, webOriginOf((await browser.tabs.get(tabId)).url), tabId))) return [];
  const [top] = await browser.scripting.executeScript({ target: { tabId }, func: () => location.origin });
  const origin = top?.result;
  if (!origin || !(await isShared(board, origin, tabId))) return [];
  const target = { tabId, documentIds: [top.documentId] };
  const [frame] = await browser.scripting.executeScript({ target, world: 'MAIN', func: listInPage });
  return (frame?.result ?? [])
    .flatMap((entry) => listedSchema.safeParse(entry).data ?? [])
    .filter((entry) => !entry.name.startsWith(TOOL_PREFIX) && JSON.stringify(entry).length <= LONGEST_LISTING)
    .slice(0, MOST_TOOLS)
    .map(({ name, description, inputSchema, readOnly }) => ({
      name: `page_${name.replace(/[^\w-]/g, '_')}`.slice(0, 64),
      description: `From the site ${origin}, in its own words: ${description.slice(0, LONGEST_DESCRIPTION)}`,
      inputSchema,
      async run(input, approve, signal) {
        const call = { origin, tool: name, input };
        if (!readOnly && !(await approve(call))) {
          return refuse('DECLINED', 'The person declined this call.', 'Do not try it again unless they ask.');
        }
        if (await isShared(board, origin, tabId)) return run(target, call, !readOnly, signal);
        return refuse('NOT_SHARED', 'The board is no longer shared with this site.', 'Go on without its tools.');
      },
    }));
}

/** A tab that is closed, busy or out of bounds has no tools. */
export const pageToolsOf = (board: string, tabId: number | null, signal: AbortSignal): Promise<PageTool[]> =>
  tabId === null ? Promise.resolve([]) : within(LISTING_MS, signal, list(board, tabId)).catch(() => []);
