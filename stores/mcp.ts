import { defineStore } from 'pinia';
import { watch } from 'vue';
import { BRIDGE_LOCK, bridgeStatus } from '@/lib/bridge/state';
import { askWorker } from '@/lib/platform/messages';
import { liveValue } from './live-value';

/** The browser frees the worker's lock when it stops the worker, which an open panel then starts again at once. */
async function keepWorkerDialling(signal: AbortSignal): Promise<void> {
  while (!signal.aborted && (await askWorker('wakeBridge', undefined)))
    await navigator.locks.request(BRIDGE_LOCK, () => null);
}

/** The state of the link to the MCP server. Null until it has been read. */
export const useMcpStore = defineStore('mcp', () => {
  const status = liveValue<Awaited<ReturnType<typeof bridgeStatus.get>> | null>(bridgeStatus.get, null);
  watch(
    () => !!status.value && status.value.state !== 'off',
    (paired, _before, onCleanup) => {
      const watching = new AbortController();
      onCleanup(() => watching.abort());
      if (paired) keepWorkerDialling(watching.signal).catch(console.warn);
    },
  );
  return { status };
});
