import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { BUILT_EXTENSION, launch } from './launch';
import { runTour } from './tour';

const hasDisplay = process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** In a new profile the extension opens the page too, sooner or later, and then that tab is the one to stay. */
async function showWelcome(browser: Browser, url: string): Promise<void> {
  const first = (await browser.pages()).find((page) => page.url() === 'about:blank') ?? (await browser.newPage());
  await first.goto(url);
  void browser
    .waitForTarget((target) => target !== first.target() && target.type() === 'page' && target.url() === url, {
      timeout: 0,
    })
    .then(() => (first.url() === url ? first.close() : undefined))
    // The person may close the tab, or the browser, first.
    .catch(() => undefined);
}

/** Opens a browser with Sideboard and WebMCP, and returns when it is closed. */
export async function openSideboard(extension = BUILT_EXTENSION): Promise<void> {
  if (!hasDisplay) {
    console.log('There is no display, so here is a short headless tour in a scratch profile.');
    return runTour(extension);
  }
  const profile = process.env.SIDEBOARD_PROFILE || join(homedir(), '.sideboard', 'profile');
  const { browser, extensionId } = await launch({ headless: false, profile, extension });
  const closed = new Promise((resolve) => browser.once('disconnected', resolve));
  for (const signal of STOP_SIGNALS) process.on(signal, () => void browser.close());
  await showWelcome(browser, `chrome-extension://${extensionId}/welcome.html`);
  console.log(`Sideboard is open. Your boards are kept in ${profile}. Close the browser to stop.`);
  await closed;
}
