/** What a content script may ask about tools. Nothing in a payload is trusted. */
import { browser } from 'wxt/browser';
import * as z from 'zod';
import { Refused, type Result } from '../board/refusal';
import type { CallerRow } from '../db/rows';
import { mutedSites } from '../db/values';
import { isPanelOpen } from '../platform/presence';
import { parseInput } from '../tools/arguments';
import { listingOf, type ToolListing } from '../tools/listing';
import { askForAccess, requestAccess } from '../tools/request-access';
import { callTool, cancelCall } from './calls';
import { signatureFor, signatureOf, toolsFor } from './offers';
import { revoked } from './parking';
import { shareFor } from './shares';

/** Taken from the browser's word on the sender, never from a message. */
export interface PageSender {
  origin: string;
  tabId: number;
  windowId: number;
}

export interface Offer {
  shared: boolean;
  signature: string;
  tools: ToolListing[];
}

const callId = z.string().min(1).max(80);
const siteCall = z.object({ id: callId, name: z.string().max(80), input: z.unknown(), signature: z.string().max(40) });

async function offerTo(caller: CallerRow, fresh: boolean): Promise<Offer> {
  // A board that is gone means no tools. Any other failure must reach the page, which then asks again.
  const tools = await toolsFor(caller, { fresh }).catch((error: unknown) =>
    error instanceof Refused ? [] : Promise.reject(error),
  );
  return { shared: true, signature: signatureOf(tools), tools };
}

const mayAsk = async (origin: string): Promise<boolean> => !(await mutedSites.get()).includes(origin);

async function callWithoutShare(name: string, input: unknown, { origin, tabId }: PageSender): Promise<Result> {
  try {
    if (name !== requestAccess.name || !(await isPanelOpen()) || !(await mayAsk(origin))) throw revoked();
    return await askForAccess(origin, tabId, parseInput(requestAccess.input, input ?? {}).reason ?? '');
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

export const siteHandlers = {
  async getOffer({ besidePanel }: { besidePanel: boolean }, { origin, tabId }: PageSender): Promise<Offer> {
    const caller = await shareFor(origin, tabId);
    if (caller) return offerTo(caller, false);
    const tools = besidePanel && (await mayAsk(origin)) ? [listingOf(requestAccess)] : [];
    return { shared: false, signature: signatureOf(tools), tools };
  },

  /** The reply carries a new offer if the call changed it, so the agent sees the new tools as soon as it has its result. */
  async callFromSite(
    payload: z.infer<typeof siteCall>,
    sender: PageSender,
    resent?: boolean,
  ): Promise<{ result: Result; offer?: Offer }> {
    const { id, name, input, signature } = siteCall.parse(payload);
    const caller = await shareFor(sender.origin, sender.tabId);
    if (!caller) return { result: await callWithoutShare(name, input, sender) };
    const result = await callTool(caller, { id, name, input, tabId: sender.tabId, resent });
    if (caller !== (await shareFor(sender.origin, sender.tabId))) return { result };
    if (signature === (await signatureFor(caller, { fresh: true }).catch(() => null))) return { result };
    const offer = await offerTo(caller, true).catch(() => null);
    return !offer || offer.signature === signature ? { result } : { result, offer };
  },

  async cancelFromSite({ id }: { id: string }, { origin, tabId }: PageSender): Promise<void> {
    const caller = await shareFor(origin, tabId);
    if (caller) await cancelCall(caller, callId.parse(id));
  },

  /** A page's own polyfill can be seen only from the page's world. */
  async bindPolyfill(_payload: null, { origin, tabId }: PageSender): Promise<void> {
    if (!(await shareFor(origin, tabId))) return;
    await browser.scripting.executeScript({
      target: { tabId },
      world: 'MAIN',
      injectImmediately: true,
      files: ['/polyfill-binding.js'],
    });
  },
};
