import { browser } from 'wxt/browser';
import { isPanelOpen } from '../platform/presence';

/** Makes sure that the person can see what is parked. A tool call cannot open the panel, but it can open a window. */
export function drawAttention(): Promise<void> {
  return navigator.locks.request('sideboard-attention', async () => {
    if (await isPanelOpen()) return;
    const { confirmWindow } = await browser.storage.session.get<{ confirmWindow?: number }>('confirmWindow');
    if (confirmWindow && (await browser.windows.get(confirmWindow).catch(() => null))) return;
    const url = browser.runtime.getURL('/confirm.html');
    const created = await browser.windows.create({ url, type: 'popup', width: 400, height: 480 });
    await browser.storage.session.set({ confirmWindow: created?.id });
  });
}
