import { browser } from 'wxt/browser';
import { listen } from '../db/events';
import { storedValue } from '../db/values';
import { startHousekeeping } from './housekeeping';
import { forgetTab, refreshSitesOn } from './shares';
import { injectIntoOpenTabs } from './tabs';

/** A burst of commits leads to one look at the offers, after the callers have their answers. */
const REFRESH_DELAY_MS = 20;

export function startLifecycle(): void {
  if (import.meta.env.FIREFOX) {
    const { sidebarAction } = browser as unknown as { sidebarAction: { toggle(): void } };
    browser.action.onClicked.addListener(() => sidebarAction.toggle());
  } else void browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });

  browser.runtime.onInstalled.addListener(({ reason }) => {
    void injectIntoOpenTabs();
    if (reason === 'install') void welcomeOnce();
  });
  browser.tabs.onRemoved.addListener((tabId) => void forgetTab(tabId));
  startHousekeeping();

  const due = new Set<string>();
  listen((event) => {
    const document = event.type === 'commit' ? event.row.id : event.type === 'touched' ? event.document : null;
    if (!document || due.has(document)) return;
    due.add(document);
    setTimeout(() => due.delete(document) && void refreshSitesOn(document), REFRESH_DELAY_MS);
  });
}

/** An unpacked extension that is loaded at each start counts as installed each time. */
async function welcomeOnce(): Promise<void> {
  const welcomed = storedValue('welcomed', false);
  if (await welcomed.get()) return;
  await welcomed.set(true);
  await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
}
