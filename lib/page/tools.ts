/** The content script's side of WebMCP: it registers what the worker offers and relays calls. It holds no board data. */
import { browser, type Browser } from 'wxt/browser';
import { newId } from '../board/ids';
import { messageOf, refuse } from '../board/refusal';
import type { Offer } from '../mediator/site-handlers';
import { askWorkerFromPage } from '../platform/messages';
import { HOST_POLL_MS, Registry, type Relay } from './registry';
import { PANEL_PORT, type HostStatus } from './status';
import { fromPageWorld, toPageWorld } from './world-channel';

const NO_OFFER: Offer = { shared: false, signature: '', tools: [] };

export function startPageTools(signal: AbortSignal): void {
  /** An open panel connects to the tab beside it, and the port closes when either goes. */
  const panels = new Set<Browser.runtime.Port>();
  const polyfillCalls = new Map<number, AbortController>();
  let offer = NO_OFFER;
  let native: Registry | undefined;
  let polyfill: 'unasked' | 'looking' | 'bound' = 'unasked';
  let latestRequest = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tellPanels(): void {
    const usable = polyfill === 'bound' || (native && !native.blocked);
    const status: HostStatus = usable ? 'ready' : native ? 'blocked' : isSecureContext ? 'off' : 'insecure';
    for (const port of panels) port.postMessage(status);
  }

  async function bind(): Promise<void> {
    clearTimeout(timer);
    const host = offer.tools.length || panels.size ? document.modelContext : undefined;
    if (host) native ??= new Registry(host, relay);
    if (!native && offer.shared) timer = setTimeout(bind, HOST_POLL_MS);
    await native?.offer(offer.tools);
    tellPanels();
  }

  const offerToPolyfill = (): void => toPageWorld.send({ type: 'offer', tools: offer.shared ? offer.tools : [] });

  async function take(next: Offer): Promise<void> {
    offer = next;
    if (polyfill !== 'unasked') offerToPolyfill();
    else if (offer.shared) {
      polyfill = 'looking';
      listenToPolyfill();
      askWorkerFromPage('bindPolyfill', null).catch(() => undefined);
    }
    await bind();
  }

  async function refresh(): Promise<void> {
    const request = ++latestRequest;
    const next = await askWorkerFromPage('getOffer', { besidePanel: panels.size > 0 }).catch(() => NO_OFFER);
    if (request === latestRequest && !signal.aborted) await take(next);
  }

  const relay: Relay = async (name, input, callSignal) => {
    const id = newId();
    const request = latestRequest;
    callSignal?.addEventListener('abort', () => askWorkerFromPage('cancelFromSite', { id }).catch(() => undefined));
    try {
      const reply = await askWorkerFromPage('callFromSite', { id, name, input, signature: offer.signature });
      if (reply.offer) await (request === latestRequest ? take(reply.offer) : refresh());
      return reply.result;
    } catch (error) {
      return refuse(
        'FAILED',
        `Sideboard did not answer: ${messageOf(error)}`,
        'Read the board to see whether the call took effect.',
      );
    }
  };

  function listenToPolyfill(): void {
    fromPageWorld.listen(async (message) => {
      if (message.type === 'ready') offerToPolyfill();
      else if (message.type === 'cancel') polyfillCalls.get(message.id)?.abort();
      else if (message.type === 'bound') {
        polyfill = 'bound';
        tellPanels();
      } else if (message.type === 'call') {
        const { id, name, input } = message;
        polyfillCalls.set(id, new AbortController());
        toPageWorld.send({ type: 'result', id, result: await relay(name, input, polyfillCalls.get(id)!.signal) });
        polyfillCalls.delete(id);
      }
    }, signal);
  }

  browser.runtime.onMessage.addListener((message: { type?: string }, _sender, respond) => {
    if (message.type !== 'refresh-tools' || signal.aborted) return;
    void refresh().then(() => respond(true));
    return true;
  });
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== PANEL_PORT || signal.aborted) return;
    panels.add(port);
    port.onDisconnect.addListener(() => panels.delete(port) && void refresh());
    void refresh();
  });
  // A page in the back/forward cache misses messages and loses its ports.
  const restored = (event: PageTransitionEvent): void => {
    if (!event.persisted) return;
    panels.clear();
    void refresh();
  };
  window.addEventListener('pageshow', restored, { signal });
  document.addEventListener('prerenderingchange', refresh, { signal });
  signal.addEventListener('abort', () => {
    panels.clear();
    void take(NO_OFFER);
  });
  void refresh();
}
