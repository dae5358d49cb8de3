import { resolve } from 'node:path';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { messageOf } from '../lib/board/refusal';
import { findBrowser, isRoot } from './find-browser';

export const BUILT_EXTENSION = resolve(import.meta.dirname, '../.output/chrome-mv3');

/** Puppeteer's defaults that take away protections, or that suit only a test. */
const UNFIT_FOR_PEOPLE = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-client-side-phishing-detection',
  '--disable-hang-monitor',
  '--disable-ipc-flooding-protection',
  '--disable-popup-blocking',
  '--disable-prompt-on-repost',
  '--disable-renderer-backgrounding',
  '--force-color-profile=srgb',
];

export interface LaunchOptions {
  headless: boolean;
  /** Without one, a scratch profile that is removed on close. */
  profile?: string;
  webmcp?: boolean;
  extension?: string;
  args?: string[];
}

export interface Launched {
  browser: Browser;
  extensionId: string;
}

/** Puppeteer's own messages speak of its protocol and its options. */
function whyNotStarted(error: unknown, program: string, profile?: string): string {
  const message = messageOf(error);
  if (message.includes('already running')) return `A browser is already open on ${profile}. Use it, or close it first.`;
  if (message.includes('Missing X server')) return 'The display does not answer. Unset DISPLAY for a headless tour.';
  return `${program} did not start (${message}).\nRun it by itself to see why, or set CHROME_PATH to another browser.`;
}

export async function launch({
  headless,
  profile,
  webmcp = true,
  extension = BUILT_EXTENSION,
  args = [],
}: LaunchOptions): Promise<Launched> {
  const executablePath = await findBrowser();
  const starting = puppeteer.launch({
    executablePath,
    headless,
    userDataDir: profile,
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    // Puppeteer answers Ctrl+C by killing the browser. A window that a person uses is closed by its opener instead.
    handleSIGINT: headless,
    ignoreDefaultArgs: headless ? [] : UNFIT_FOR_PEOPLE,
    args: [
      ...(webmcp ? ['--enable-features=WebMCP'] : []),
      // Chromium does not start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
      ...(headless
        ? ['--disable-quic', '--disable-component-update', '--disable-background-networking', '--window-size=1280,900']
        : []),
      ...args,
    ],
  });
  const browser = await starting.catch((cause: unknown) => {
    throw new Error(whyNotStarted(cause, executablePath, profile), { cause });
  });
  try {
    return { browser, extensionId: await browser.installExtension(extension) };
  } catch (cause) {
    const problem = `${await browser.version()} did not load the extension (${messageOf(cause)}).`;
    await browser.close();
    throw new Error(`${problem}\nUpdate ${executablePath}, or set CHROME_PATH to another browser.`, { cause });
  }
}

/** Opens the real side panel beside a page, as a click on the toolbar icon does. */
export async function openSidePanel({ browser, extensionId }: Launched, beside: Page): Promise<Page> {
  const worker = await browser
    .waitForTarget((target) => target.type() === 'service_worker' && target.url().includes(extensionId), { timeout: 1 })
    .catch(() => null);
  // Just after an install, the worker may not yet have tied the icon to the panel.
  await (await worker?.worker())?.evaluate('chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true })');
  const known = new Set(browser.targets());
  await beside.triggerExtensionAction((await browser.extensions()).get(extensionId)!);
  const target = await browser.waitForTarget((each) => !known.has(each) && each.url().includes('/sidepanel.html'));
  const panel = await target.asPage();
  await panel.waitForFunction(() => performance.getEntriesByName('board-painted').length > 0);
  return panel;
}
