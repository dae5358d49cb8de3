/** Talking to the page in a tab, from the worker or the panel. */
import { browser } from 'wxt/browser';
import { asSection, isSamePage, withoutCredentials } from '../anchors/page-identity';
import { Refused } from '../board/refusal';
import { LIMITS } from '../limits';
import { tellTab } from '../mediator/tabs';
import type { Requests } from '../page/annotator/requests';
import type { PageFacts } from '../page/notes';
import type { Reply } from '../platform/messages';
import { webOriginOf } from '../platform/origin';
import { HIGHLIGHTS } from './marks';

export interface TabPage {
  tabId: number;
  windowId: number;
  url: string;
  title: string;
  canonical: string | null;
  /** Why nothing on the page can be read or pinned to. Null where it can. */
  barrier: string | null;
}

const STORES = /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|addons\.mozilla\.org)(\/|$)/;
const UNREACHABLE =
  'Sideboard cannot reach this page. It may have failed to load, or the browser keeps extensions out.';

const isStorable = (address: string): boolean => address.length <= LIMITS.urlLength && URL.canParse(address);

function barrierOf(url: string, facts?: PageFacts): string | null {
  if (facts ? facts.contentType === 'application/pdf' : /\.pdf($|[?#])/i.test(url)) {
    return 'The browser’s PDF viewer keeps its text from extensions.';
  }
  if (url.startsWith('file:')) return 'Sideboard does not read local files.';
  if (!webOriginOf(url) || STORES.test(url)) return 'The browser keeps extensions out of this page.';
  return null;
}

export async function pageIn(tabId: number): Promise<TabPage> {
  const [tab, facts] = await Promise.all([browser.tabs.get(tabId), tellTab<PageFacts>(tabId, { type: 'page-facts' })]);
  const address = withoutCredentials(tab.url || tab.pendingUrl || 'about:blank');
  const url = facts?.address === asSection(address) ? facts.address : address;
  return {
    tabId,
    windowId: tab.windowId,
    url,
    title: (tab.title ?? '').slice(0, LIMITS.titleLength).toWellFormed(),
    canonical: facts?.canonical && isStorable(facts.canonical) ? facts.canonical : null,
    barrier: barrierOf(url, facts),
  };
}

/** A tab that shows this page, the one last used first. */
export async function tabShowing(url: string): Promise<number | undefined> {
  const tabs = (await browser.tabs.query({})).filter((tab) => tab.url && !tab.discarded && isSamePage(tab.url, url));
  return tabs.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))[0]?.id;
}

type Name = keyof Requests;
type Answer<N extends Name> = Awaited<ReturnType<Requests[N]>>;

/** Undefined where the annotator is not running. */
export async function askRunningPage<N extends Name>(
  tabId: number,
  name: N,
  ...[payload]: Parameters<Requests[N]>
): Promise<Answer<N> | undefined> {
  const message = { type: 'annotator', name, payload };
  const reply = await tellTab<Reply>(tabId, message);
  if (reply && 'error' in reply) throw new Error(reply.error);
  return reply?.value as Answer<N> | undefined;
}

/** Injected, it is not in the DOM and passes any content security policy. Shadow roots inherit it. */
const HIGHLIGHT_CSS = Object.values(HIGHLIGHTS)
  .map(({ name, fill }) => `::highlight(${name}){background-color:${fill}}`)
  .join('');

const unreachable = (): Refused => new Refused('NOT_AVAILABLE', UNREACHABLE, 'Reload the page and try again.');

/** Injects the annotator first if the page has none. */
export async function askPage<N extends Name>(
  tabId: number,
  name: N,
  ...payload: Parameters<Requests[N]>
): Promise<Answer<N>> {
  await navigator.locks.request(`sideboard-annotator-${tabId}`, async () => {
    if (await askRunningPage(tabId, 'ping')) return;
    const target = { tabId };
    await Promise.all([
      browser.scripting.insertCSS({ target, css: HIGHLIGHT_CSS }),
      browser.scripting.executeScript({ target, files: ['/annotator.js'], injectImmediately: true }),
    ]).catch(() => Promise.reject(unreachable()));
  });
  const answer = await askRunningPage(tabId, name, ...payload);
  if (answer === undefined) throw unreachable();
  return answer;
}

export function requireReadable({ barrier }: TabPage): void {
  if (barrier) throw new Refused('NOT_AVAILABLE', barrier, 'A note on the page as a whole still works.');
}

export interface TabText {
  url: string;
  title: string;
  text: string;
  selection: string;
  truncated: boolean;
}

/** The text that a reader sees in a tab. Throws, saying why, where extensions cannot read. */
export async function readTab(tabId: number, maxLength = 20_000): Promise<TabText> {
  const page = await pageIn(tabId);
  requireReadable(page);
  return { url: page.url, title: page.title, ...(await askPage(tabId, 'read', maxLength)) };
}
