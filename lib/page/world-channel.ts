/** Messages between the content script and its helper in the page's world. The page can read and forge them all. */
import type { ToolListing } from '../tools/listing';

export type ToPageWorld = { type: 'offer'; tools: ToolListing[] } | { type: 'result'; id: number; result: unknown };

export type FromPageWorld =
  | { type: 'ready' }
  | { type: 'bound' }
  | { type: 'call'; id: number; name: string; input: unknown }
  | { type: 'cancel'; id: number };

export interface WorldChannel<Message> {
  send(message: Message): void;
  listen(listener: (message: Message) => void, signal?: AbortSignal): void;
}

/** The detail is JSON text, since objects do not cross between worlds in every browser. */
function channel<Message>(name: string): WorldChannel<Message> {
  return {
    send: (message) => void window.dispatchEvent(new CustomEvent(name, { detail: JSON.stringify(message) })),
    listen: (listener, signal) =>
      window.addEventListener(name, (event) => listener(JSON.parse((event as CustomEvent<string>).detail)), { signal }),
  };
}

export const toPageWorld = channel<ToPageWorld>('sideboard:to-page');
export const fromPageWorld = channel<FromPageWorld>('sideboard:from-page');
