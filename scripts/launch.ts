import { resolve } from 'node:path';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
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

export async function launch({
  headless,
  profile,
  webmcp = true,
  extension = BUILT_EXTENSION,
  args = [],
}: LaunchOptions): Promise<Launched> {
  const browser = await puppeteer.launch({
    executablePath: await findBrowser(),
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
  return { browser, extensionId: await browser.installExtension(extension) };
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
