/** The worker's one door. The sender's origin, as the browser states it, decides which table a message can reach. */
import { browser, type Browser } from 'wxt/browser';
import { messageOf } from '../board/refusal';
import { bridgeHandlers } from '../bridge/worker';
import { notePageHandlers, notePanelHandlers } from '../notes/worker';
import type { Message, Reply } from '../platform/messages';
import { webOriginOf } from '../platform/origin';
import { panelHandlers } from './panel-handlers';
import { ruleHandlers } from './rule-handlers';
import { siteHandlers, type PageSender } from './site-handlers';

const extensionHandlers = { ...panelHandlers, ...notePanelHandlers, ...ruleHandlers, ...bridgeHandlers };
const pageHandlers = { ...siteHandlers, ...notePageHandlers };

export type ExtensionHandlers = typeof extensionHandlers;
export type PageHandlers = typeof pageHandlers;

type Handler = (payload: unknown, sender?: PageSender, resent?: boolean) => unknown;

function dispatch(table: object, { name, payload, resent }: Message, sender?: PageSender): unknown {
  if (!Object.hasOwn(table, name)) throw new Error('This message is not accepted here.');
  return (table as Record<string, Handler>)[name]!(payload, sender, resent);
}

async function answer(message: Message, { origin, tab, frameId }: Browser.runtime.MessageSender): Promise<Reply> {
  try {
    if (origin === location.origin) return { value: (await dispatch(extensionHandlers, message)) ?? null };
    const site = webOriginOf(origin);
    if (!site || tab?.id === undefined || frameId !== 0)
      throw new Error('Only the top frame of a web page can do this.');
    return {
      value: (await dispatch(pageHandlers, message, { origin: site, tabId: tab.id, windowId: tab.windowId })) ?? null,
    };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function startRouter(): void {
  browser.runtime.onMessage.addListener((message: Message, sender, respond) => {
    void answer(message, sender).then(respond);
    return true;
  });
}
