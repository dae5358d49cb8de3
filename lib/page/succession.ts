/**
 * An update leaves the old content script running in a world of its own, cut off from the extension, with its tools
 * still holding their names. Only the DOM joins the two, so the new script knocks there before it registers any.
 */
import { browser } from 'wxt/browser';

const KNOCK = 'sideboard:taking-over';

export const isOrphaned = (): boolean => !browser.runtime?.id;

/** Makes an orphaned script give way, and calls `giveWay` when this one is in that place. A forged knock does nothing. */
export function takeOver(giveWay: () => void, signal: AbortSignal): void {
  window.dispatchEvent(new Event(KNOCK));
  window.addEventListener(KNOCK, () => isOrphaned() && giveWay(), { signal });
}
