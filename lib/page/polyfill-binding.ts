/** Runs in the world of a shared page, and registers the tools on a `modelContext` that the page brought itself. */
import type { ToolListing } from '../tools/listing';
import { HOST_POLL_MS, Registry, type Host, type Relay } from './registry';
import { fromPageWorld, toPageWorld } from './world-channel';

const STARTED = Symbol.for('sideboard.polyfill-binding');

function findPolyfill(): Host | undefined {
  const hosts = [document, navigator, window].map((owner) => (owner as { modelContext?: Host }).modelContext);
  // The content script has the browser's own.
  return hosts.find(
    (host) => typeof host?.registerTool === 'function' && !String(host.registerTool).includes('[native code]'),
  );
}

export function bindPolyfill(): void {
  if (!(STARTED in window)) start();
  fromPageWorld.send({ type: 'ready' });
}

function start(): void {
  Object.defineProperty(window, STARTED, { value: true });
  const waiting = new Map<number, (result: unknown) => void>();
  let nextId = 0;
  let tools: ToolListing[] = [];
  let registry: Registry | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const relay: Relay = (name, input, signal) =>
    new Promise((resolve) => {
      const id = nextId++;
      waiting.set(id, resolve);
      signal?.addEventListener('abort', () => fromPageWorld.send({ type: 'cancel', id }));
      fromPageWorld.send({ type: 'call', id, name, input });
    });

  function bind(): void {
    clearTimeout(timer);
    const host = findPolyfill();
    if (host && host !== registry?.host) {
      void registry?.offer([]);
      registry = new Registry(host, relay);
    }
    void registry?.offer(tools);
    if (registry) fromPageWorld.send({ type: 'bound' });
    else if (tools.length) timer = setTimeout(bind, HOST_POLL_MS);
  }

  toPageWorld.listen((message) => {
    if (message.type === 'offer') {
      tools = message.tools;
      bind();
    } else {
      waiting.get(message.id)?.(message.result);
      waiting.delete(message.id);
    }
  });
}
