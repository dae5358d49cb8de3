/** A share joins one origin to one board. Only the extension's own pages can make or end one. */
import { browser } from 'wxt/browser';
import { isLiveBoard } from '../db/boards';
import { db } from '../db/database';
import type { CallerRow, Share } from '../db/rows';
import { accessRequests } from '../db/values';
import { siteNameOf, webOriginOf } from '../platform/origin';
import { renewAllowances } from './allowance';
import { addCaller, allCallers, removeCaller } from './callers';
import { signatureFor } from './offers';
import { tellTab } from './tabs';

const callerIdOf = (origin: string, tabId: number | null): string =>
  `site:${origin}${tabId === null ? '' : `#${tabId}`}`;

/** A share for this one tab goes before one for the whole origin. */
export async function shareFor(origin: string, tabId: number): Promise<CallerRow | undefined> {
  const callers = await allCallers();
  return callers.get(callerIdOf(origin, tabId)) ?? callers.get(callerIdOf(origin, null));
}

export async function share(wanted: Share): Promise<void> {
  const { origin, tabId } = wanted;
  if (webOriginOf(origin) !== origin) throw new Error('Only http and https sites can be given a board.');
  if (!isLiveBoard(await db.documents.get(wanted.board))) throw new Error('That board no longer exists.');
  const replaced = [...(await allCallers()).values()].filter(
    (caller) => caller.share?.origin === origin && (tabId === null || caller.share.tabId === tabId),
  );
  for (const { id } of replaced) await removeCaller(id);
  await renewAllowances(origin);
  await addCaller(
    callerIdOf(origin, tabId),
    'site',
    { kind: 'agent', id: callerIdOf(origin, null), name: siteNameOf(origin) },
    wanted,
  );
  await accessRequests.update((all) => all.filter((request) => request.origin !== origin));
  await refreshSite(origin);
}

export async function revoke(callerId: string): Promise<void> {
  const origin = (await allCallers()).get(callerId)?.share?.origin;
  await removeCaller(callerId);
  if (origin) await refreshSite(origin);
}

export async function forgetTab(tabId: number): Promise<void> {
  for (const { id, share } of (await allCallers()).values()) if (share?.tabId === tabId) await removeCaller(id);
}

/** The message holds no data: each tab asks for its own offer, so one that has just navigated learns nothing. */
export async function refreshSite(origin: string): Promise<void> {
  const tabs = (await browser.tabs.query({})).filter(({ url }) => webOriginOf(url) === origin);
  await Promise.all(tabs.map(({ id }) => tellTab(id!, { type: 'refresh-tools' })));
}

const offered = new WeakMap<CallerRow, string | null>();

/** Tells the sites on a board to ask again, if a gate or a description changed for them. */
export async function refreshSitesOn(document: string): Promise<void> {
  for (const caller of (await allCallers()).values()) {
    if (!caller.share || ![caller.board, caller.share.board, caller.share.origin].includes(document)) continue;
    const signature = await signatureFor(caller).catch(() => null);
    if (offered.get(caller) === signature) continue;
    offered.set(caller, signature);
    await refreshSite(caller.share.origin);
  }
}
