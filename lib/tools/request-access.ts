import * as z from 'zod';
import { refuse, type Result } from '../board/refusal';
import { accessRequests } from '../db/values';
import type { ToolSignature } from './tool';

const STORED_REQUESTS = 50;

/** Outside the table: it is the one tool of a site that has no share, and so no caller and no board. */
export const requestAccess = {
  name: 'request_access',
  description:
    'Ask the person to share their Sideboard whiteboard with this site. Once they do, the drawing tools appear here, all named sideboard_*.',
  input: z.strictObject({
    reason: z.string().max(300).optional().describe('What you want to draw or read. The person sees it.'),
  }),
  effect: 'act',
  quotesContent: false,
} satisfies ToolSignature;

export async function askForAccess(origin: string, tabId: number, reason: string): Promise<Result> {
  const isSame = (other: { origin: string; tabId: number }): boolean =>
    other.origin === origin && other.tabId === tabId;
  const earlier = (await accessRequests.get()).find(isSame);
  if (earlier?.declined) return refuse('DECLINED', 'The person chose not to share.', 'Go on without the board.');
  // An open prompt keeps its wording, so a page cannot change it under the pointer.
  if (!earlier) {
    const request = { origin, tabId, reason, declined: false };
    await accessRequests.update((all) => [...all.filter((other) => !isSame(other)), request].slice(-STORED_REQUESTS));
  }
  return { ok: true, status: 'pending', message: 'The person has been asked. List the tools again once they answer.' };
}
