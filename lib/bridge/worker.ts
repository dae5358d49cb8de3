/** The worker's end of the socket to the MCP server. Until the person pairs, it opens nothing. */
import { browser } from 'wxt/browser';
import { newId } from '../board/ids';
import { onConsentWithdrawn } from '../platform/data-consent';
import { forgetIdleClients } from './callers';
import { hubAddress, parseCode, proveToHub, type Pairing } from './pairing';
import { TURNED_AWAY, type FromProcess, type FromWorker } from './protocol';
import { serveRequests } from './requests';
import { BRIDGE_LOCK, bridgeStatus, knownLaunch, storedPairing, type BridgeState } from './state';

const ALARM = 'mcp-bridge';
const PING_MS = 20_000;
const RETRY_MS = { first: 50, longest: 1_000, turnedAway: 5_000 };
const IDLE_CLIENT_MS = 7 * 24 * 3_600_000;

let current: AbortController | undefined;

export const bridgeHandlers = {
  async pairBridge(code: string): Promise<void> {
    const pairing = parseCode(code);
    if (!pairing) throw new Error('That is not a pairing code. Run “sideboard pair” and copy the line with “sb-”.');
    await storedPairing.set({ ...pairing, browserId: newId() });
    restart();
  },

  async unpairBridge(): Promise<void> {
    await storedPairing.clear();
    restart();
    await forgetIdleClients(Infinity);
  },

  /** Any message starts the worker, and a worker that starts dials. Gives whether it is paired. */
  wakeBridge: async (): Promise<boolean> => (await storedPairing.get()) !== null,
};

export function startBridge(): void {
  // These two have only to start the worker.
  browser.alarms.onAlarm.addListener(() => undefined);
  browser.runtime.onStartup.addListener(() => undefined);
  onConsentWithdrawn('mcp', bridgeHandlers.unpairBridge);
  restart();
}

function restart(): void {
  current?.abort();
  const { signal } = (current = new AbortController());
  void navigator.locks.request(BRIDGE_LOCK, async () => {
    while (!signal.aborted) {
      try {
        return await keepConnected(signal);
      } catch (error) {
        console.warn(error);
        await pause(RETRY_MS.turnedAway, signal);
      }
    }
  });
}

async function keepConnected(signal: AbortSignal): Promise<void> {
  const [pairing, status] = await Promise.all([storedPairing.get(), bridgeStatus.get()]);
  if (!pairing) {
    if (status.state !== 'off')
      await Promise.all([browser.alarms.clear(ALARM), bridgeStatus.clear(), knownLaunch.clear()]);
    return;
  }
  let state: BridgeState = 'waiting';
  await Promise.all([
    browser.alarms.create(ALARM, { periodInMinutes: 0.5 }),
    bridgeStatus.set({ state, clients: [] }),
    forgetIdleClients(Date.now() - IDLE_CLIENT_MS),
  ]);
  for (let delay = RETRY_MS.first; !signal.aborted; delay = Math.min(2 * delay, RETRY_MS.longest)) {
    const outcome = (await isListening(pairing, signal)) ? await converse(pairing, signal) : 'waiting';
    if (outcome === 'connected') delay = RETRY_MS.first;
    const next: BridgeState = outcome === 'connected' ? 'waiting' : outcome;
    if (outcome !== state) await bridgeStatus.set({ state: (state = next), clients: [] });
    await pause(state === 'waiting' ? delay : RETRY_MS.turnedAway, signal);
  }
}

/** A WebSocket that fails is logged as the extension's error, and the browser delays the next by up to five seconds. */
const isListening = (pairing: Pairing, signal: AbortSignal): Promise<boolean> =>
  fetch(`http://${hubAddress(pairing)}/`, { method: 'HEAD', credentials: 'omit', redirect: 'error', signal }).then(
    () => !signal.aborted,
    () => false,
  );

/** One connection from start to end. Gives how far it got. */
async function converse(
  { browserId, ...pairing }: Pairing & { browserId: string },
  signal: AbortSignal,
): Promise<BridgeState> {
  const socket = new WebSocket(`ws://${hubAddress(pairing)}/`);
  const closed = new Promise<number>((resolve) => socket.addEventListener('close', ({ code }) => resolve(code)));
  const life = new AbortController();
  signal.addEventListener('abort', () => socket.close(), { signal: life.signal });
  const send = (text: string): void => void (socket.readyState === socket.OPEN && socket.send(text));
  const receive = serveRequests(send, life.signal);
  const proved = await proveToHub<FromProcess>(socket, pairing, { role: 'browser', id: browserId }, receive);
  const pings = setInterval(() => {
    send(JSON.stringify({ type: 'ping' } satisfies FromWorker));
    // Socket traffic keeps Chrome's worker alive. Firefox counts only calls to the extension API.
    void browser.runtime.getPlatformInfo();
  }, PING_MS);
  const code = await closed;
  clearInterval(pings);
  life.abort();
  const [reason] = Object.entries(TURNED_AWAY).find(([, each]) => each === code) ?? [];
  return (reason as keyof typeof TURNED_AWAY | undefined) ?? (proved ? 'connected' : 'waiting');
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', finish);
  });
}
