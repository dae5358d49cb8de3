/** How the worker gets a window's panel to show something, though the panel may only just be opening. */
import { browser } from 'wxt/browser';

export interface Cue {
  note?: { id: string; edit: boolean };
  clip?: { board: string; id: string };
  message?: string;
  /** The id of a command for the panel to run. */
  command?: string;
}

/** A panel that opens later than this was not opened for the cue. */
const CUE_LIFE_MS = 10_000;

const keyOf = (windowId: number): string => `cue-${windowId}`;

/** Session storage is closed to content scripts. */
export const sendCue = (windowId: number, cue: Cue): Promise<void> =>
  browser.storage.session.set({ [keyOf(windowId)]: { ...cue, time: Date.now() } });

export function receiveCues(windowId: number, onCue: (cue: Cue) => void): void {
  const key = keyOf(windowId);
  async function take(): Promise<void> {
    const { [key]: cue } = await browser.storage.session.get<Record<string, (Cue & { time: number }) | undefined>>(key);
    if (!cue) return;
    await browser.storage.session.remove(key);
    if (Date.now() - cue.time < CUE_LIFE_MS) onCue(cue);
  }
  browser.storage.session.onChanged.addListener((changes) => void (changes[key]?.newValue && take()));
  void take();
}

/** Must be called before any `await` that follows the person's click or key. */
export function openPanel(windowId: number): void {
  const opening = import.meta.env.FIREFOX
    ? (browser as unknown as { sidebarAction: { open(): Promise<void> } }).sidebarAction.open()
    : browser.sidePanel.open({ windowId });
  // Without a gesture the browser refuses. What was asked for is still done, and an open panel shows it.
  opening.catch(() => undefined);
}

/** Carries the id of a tab whose notes were placed anew. */
export const PLACES_CHANNEL = 'sideboard-places';
