/** The worker's side of page notes: it keeps each tab's highlights and badge in step with what is stored. */
import { browser } from 'wxt/browser';
import * as z from 'zod';
import { siteOf } from '../anchors/page-identity';
import { idSchema } from '../board/field-schemas';
import { mutedSites } from '../db/values';
import type { PageSender } from '../mediator/site-handlers';
import { webOriginOf } from '../platform/origin';
import { openPanel, PLACES_CHANNEL, sendCue } from './cue';
import { notesOn } from './library';
import { HIGHLIGHTS, type PageMarks } from './marks';
import { startMenus } from './menus';
import { showsOn } from './note';
import { onNotesChanged } from './rows';
import type { Note } from './schema';
import { askPage, askRunningPage, pageIn } from './tab';

/** A burst of commits leads to one look at the tabs. */
const REFRESH_DELAY_MS = 30;

const notesShowingOn = async (url: string): Promise<Note[]> =>
  (await notesOn(siteOf(url))).filter((note) => showsOn(note, url));
const isMuted = async (url: string): Promise<boolean> => (await mutedSites.get()).includes(siteOf(url));

/** By tab. A refresh that a later one has overtaken may hold the address or the notes from before. */
const latestRefresh = new Map<number, symbol>();

/** Without an address, it asks the tab. */
async function refreshTab(tabId: number, address?: string): Promise<void> {
  const refresh = Symbol();
  latestRefresh.set(tabId, refresh);
  const url = address ?? (await pageIn(tabId)).url;
  const open = (await notesShowingOn(url)).filter(({ resolved }) => !resolved);
  const needsAnnotator = open.some(({ anchor }) => anchor) && !(await isMuted(url));
  if (latestRefresh.get(tabId) !== refresh) return;
  latestRefresh.delete(tabId);
  // The tab may have closed or moved on meanwhile; it then announces its new page.
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text: open.length > 999 ? '999+' : String(open.length || '') }),
    open.length && browser.action.setBadgeBackgroundColor({ tabId, color: HIGHLIGHTS.person.line }),
    needsAnnotator ? askPage(tabId, 'sync') : askRunningPage(tabId, 'sync'),
  ]);
}

async function refreshNotes(site: string): Promise<void> {
  const tabs = (await browser.tabs.query({})).filter(({ url, discarded }) => url && !discarded && siteOf(url) === site);
  await Promise.allSettled(tabs.map(({ id }) => refreshTab(id!)));
}

/** After `pushState` only the page knows its address, but it may name none outside its own origin. */
function ownAddress(url: unknown, { origin }: PageSender): string {
  if (typeof url !== 'string' || webOriginOf(url) !== origin)
    throw new Error('A page can ask only about its own site.');
  return url;
}

const markClick = z.object({ id: idSchema, mayOpenPanel: z.boolean() });

export const notePageHandlers = {
  pageShown: (url: string, sender: PageSender): void => void refreshTab(sender.tabId, ownAddress(url, sender)),

  async marksFor(url: string, sender: PageSender): Promise<PageMarks> {
    const marks = (await notesShowingOn(ownAddress(url, sender))).flatMap(({ id, anchor, actor, resolved }) =>
      anchor ? [{ id, anchor, by: actor.kind, resolved }] : [],
    );
    return { url, marks, muted: await isMuted(url) };
  },

  placesChanged(_payload: null, { tabId }: PageSender): void {
    const channel = new BroadcastChannel(PLACES_CHANNEL);
    channel.postMessage(tabId);
    channel.close();
  },

  async markClicked(payload: z.infer<typeof markClick>, { windowId }: PageSender): Promise<void> {
    const { id, mayOpenPanel } = markClick.parse(payload);
    if (mayOpenPanel) openPanel(windowId);
    await sendCue(windowId, { note: { id, edit: false } });
  },
};

export const notePanelHandlers = { refreshNotes };

export function startNotes(): void {
  startMenus();
  const due = new Set<string>();
  onNotesChanged((site) => {
    if (due.has(site)) return;
    due.add(site);
    setTimeout(() => due.delete(site) && void refreshNotes(site), REFRESH_DELAY_MS);
  });
}
