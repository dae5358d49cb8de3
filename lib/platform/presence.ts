/** A visible panel holds a Web Lock. The browser lets go of it when the panel closes, with no worker running. */
const PANEL_LOCK = 'sideboard-panel';

export function holdPresence(signal: AbortSignal): void {
  const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
  void navigator.locks.request(PANEL_LOCK, { mode: 'shared' }, () => released);
}

export async function isPanelOpen(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === PANEL_LOCK);
}
