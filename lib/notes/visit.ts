import { browser, type Browser } from 'wxt/browser';
import type { Anchor } from '../anchors/schema';
import { webOriginOf } from '../platform/origin';
import type { Revealed } from './marks';
import { askPage, pageIn, tabShowing } from './tab';

const LOAD_WAIT_MS = 20_000;

function loaded(tabId: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      browser.tabs.onUpdated.removeListener(updated);
      resolve();
    };
    const updated = (id: number, { status }: Browser.tabs.OnUpdatedInfo): void => {
      if (id === tabId && status === 'complete') done();
    };
    const timer = setTimeout(done, LOAD_WAIT_MS);
    browser.tabs.onUpdated.addListener(updated);
    browser.tabs.get(tabId).then((tab) => updated(tabId, tab), done);
  });
}

/** Shows a page, in a tab that has it already or in a new one, and scrolls to a spot. */
export async function visit(url: string, spot?: Anchor | null): Promise<Revealed> {
  const open = await tabShowing(url);
  if (open === undefined && !webOriginOf(url)) throw new Error('Sideboard opens only http and https pages.');
  const tab = await (open === undefined ? browser.tabs.create({ url }) : browser.tabs.update(open, { active: true }));
  await browser.windows.update(tab!.windowId, { focused: true });
  if (!spot) return 'shown';
  if (open === undefined) await loaded(tab!.id!);
  return (await pageIn(tab!.id!)).barrier ? 'lost' : askPage(tab!.id!, 'revealSpot', spot);
}
