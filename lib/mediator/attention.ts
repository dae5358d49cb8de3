import { browser } from 'wxt/browser';
import { isPanelOpen } from '../platform/presence';

/** Whether nothing is open that would show a parked Change. */
export async function needsWindow(): Promise<boolean> {
  if (await isPanelOpen()) return false;
  const { confirmWindow } = await browser.storage.session.get<{ confirmWindow?: number }>('confirmWindow');
  return !confirmWindow || !(await browser.windows.get(confirmWindow).catch(() => null));
}

/** Makes sure that the person can see what is parked. A tool call cannot open the panel, but it can open a window. */
export function drawAttention(): Promise<void> {
  return navigator.locks.request('sideboard-attention', async () => {
    if (!(await needsWindow())) return;
    const url = browser.runtime.getURL('/confirm.html');
    const created = await browser.windows.create({ url, type: 'popup', width: 400, height: 480 });
    await browser.storage.session.set({ confirmWindow: created?.id });
  });
}
