/** The content script's side of WebMCP: it registers what the worker offers and relays calls. It holds no board data. */
import { browser, type Browser } from 'wxt/browser';
import { newId } from '../board/ids';
import { refuse } from '../board/refusal';
import { LIMITS } from '../limits';
import type { Offer } from '../mediator/site-handlers';
import { askWorkerFromPage, refusalOfUnanswered } from '../platform/messages';
import { HOST_POLL_MS, Registry, type Relay } from './registry';
import { PANEL_PORT, type HostStatus } from './status';
import { isOrphaned, takeOver } from './succession';
import { fromPageWorld, toPageWorld } from './world-channel';

const NO_OFFER: Offer = { shared: false, signature: '', tools: [] };
const FLOODED = refuse(
  'RATE_LIMITED',
  `This page already has ${LIMITS.callsInFlight} calls without an answer, which is the limit.`,
  'Wait for those, then call again.',
  { limit: LIMITS.callsInFlight },
);

export function startPageTools(lifetime: AbortSignal): void {
  const orphaned = new AbortController();
  const signal = AbortSignal.any([lifetime, orphaned.signal]);
  /** An open panel connects to the tab beside it, and the port closes when either goes. */
  const panels = new Set<Browser.runtime.Port>();
  const polyfillCalls = new Map<number, AbortController>();
  let offer = NO_OFFER;
  let native: Registry | undefined;
  let polyfill: 'unasked' | 'looking' | 'bound' = 'unasked';
  let latestRequest = 0;
  let inFlight = 0;
  let hasTakenOver = false;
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
    // Only where the page could see the tools anyway.
    if (!hasTakenOver && (offer.shared || (offer.tools.length && document.modelContext))) {
      hasTakenOver = true;
      takeOver(() => orphaned.abort(), signal);
    }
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
    // Refused here, a flood never reaches the worker, which the panel needs too.
    if (inFlight >= LIMITS.callsInFlight) return FLOODED;
    inFlight++;
    const id = newId();
    const request = latestRequest;
    callSignal?.addEventListener('abort', () => askWorkerFromPage('cancelFromSite', { id }).catch(() => undefined));
    try {
      const reply = await askWorkerFromPage('callFromSite', { id, name, input, signature: offer.signature });
      if (reply.offer) await (request === latestRequest ? take(reply.offer) : refresh());
      return reply.result;
    } catch (error) {
      if (isOrphaned()) orphaned.abort();
      return refusalOfUnanswered(error);
    } finally {
      inFlight--;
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
        const controller = new AbortController();
        polyfillCalls.set(id, controller);
        toPageWorld.send({ type: 'result', id, result: await relay(name, input, controller.signal) });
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
