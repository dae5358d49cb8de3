import { browser } from 'wxt/browser';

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

/** Tabs that were open before an install or an update have no working content script. */
export async function injectIntoOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({ url: ['http://*/*', 'https://*/*'], discarded: false });
  await Promise.allSettled(
    tabs.map(({ id }) => browser.scripting.executeScript({ target: { tabId: id! }, files: ['/page.js'] })),
  );
}
