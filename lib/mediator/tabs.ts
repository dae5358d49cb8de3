import { browser, type Browser } from 'wxt/browser';

export interface TabMessage {
  type: string;
}

/** Sends to a tab's top frame. Gives undefined where no content script answers. */
export function tellTab<Answer = undefined, Message extends TabMessage = TabMessage>(
  tabId: number,
  message: Message,
): Promise<Answer | undefined> {
  return browser.tabs.sendMessage<Message, Answer>(tabId, message, { frameId: 0 }).catch(() => undefined);
}

export function injectInto(tabId: number): Promise<unknown> {
  return browser.scripting.executeScript({ target: { tabId }, files: ['/page.js'] }).catch(() => undefined);
}

export const webTabs = (): Promise<Browser.tabs.Tab[]> =>
  browser.tabs.query({ url: ['http://*/*', 'https://*/*'], discarded: false });

/** Tabs that were open before an install or an update have no working content script. */
export async function injectIntoOpenTabs(): Promise<void> {
  await Promise.all((await webTabs()).map(({ id }) => injectInto(id!)));
}
