/**
 * The Firefox build in a real Firefox. WebDriver does not reach into the sidebar, and newer versions give no input to
 * an extension's tabs. So input is sent to the browser's own window, and the sidebar is read through the welcome tab.
 */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/find-browser';
import { until } from './session';

const BUILD = resolve(import.meta.dirname, '../../.output/firefox-mv3');

/** The point is in `place`: the sidebar, or the tab in front. */
function sendMouse(window, place, kind, x, y) {
  const { windowUtils: utils, devicePixelRatio: ratio, document, gBrowser, SidebarController } = window;
  const { screenX, screenY } =
    place === 'tab'
      ? gBrowser.selectedBrowser
      : SidebarController.browser.contentDocument.getElementById('webext-panels-browser');
  const at = [(screenX + x) * ratio, (screenY + y) * ratio];
  const message = utils[`NATIVE_MOUSE_MESSAGE_${kind}`];
  return new Promise((done) =>
    utils.sendNativeMouseEvent(...at, message, 0, 0, document.documentElement, () => done()),
  );
}

/** Holds all the keys down in order, then lets go. */
function sendKeys(window, keys) {
  const input = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
  input.beginInputTransactionForTests(window);
  const events = keys.map((key) => {
    const letter = /^[a-z]$/i.test(key) && key.toUpperCase();
    return new KeyboardEvent('', { key, ...(letter && { code: `Key${letter}`, keyCode: letter.charCodeAt(0) }) });
  });
  for (const event of events) input.keydown(event);
  for (const event of events.reverse()) input.keyup(event);
}

/** Runs in an extension's tab. */
async function comeToFront() {
  await browser.tabs.update((await browser.tabs.getCurrent()).id, { active: true });
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

export async function startFirefox() {
  const downloads = mkdtempSync(join(tmpdir(), 'sideboard-test-'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await findFirefox(),
    defaultViewport: null,
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'security.notification_enable_delay': 0,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  const send = async (method, params) => (await browser.connection.send(method, params)).result;
  await browser.installExtension(BUILD);

  async function evaluateIn(target, run, ...args) {
    const expression = `(async () => JSON.stringify((await (${run})(...${JSON.stringify(args)})) ?? null))()`;
    const reply = await send('script.evaluate', { target: { context: target }, expression, awaitPromise: true });
    if (reply.type === 'exception') throw new Error(reply.exceptionDetails.text);
    return JSON.parse(reply.result.value);
  }

  const welcome = await until(async () =>
    (await send('browsingContext.getTree', {})).contexts.find(({ url }) => url.endsWith('/welcome.html')),
  );

  // Firefox 147 has no "moz:scope", but in every version one of the browser's own pages can reach its window.
  const { context: ownPage } = await send('browsingContext.create', { type: 'tab', background: true });
  await send('browsingContext.navigate', { context: ownPage, url: 'about:about', wait: 'complete' });

  /** `run` gets the browser's window first. */
  const inWindow = (run, ...args) =>
    evaluateIn(ownPage, `(...args) => (${run})(browsingContext.topChromeWindow, ...args)`, ...args);

  /** `run` gets the sidebar's window first. Gives null while there is no sidebar. */
  const inSidebar = (run, ...args) =>
    evaluateIn(
      welcome.context,
      `(...args) => browser.extension.getViews({ type: 'sidebar' }).map((view) => (${run})(view, ...args))[0]`,
      ...args,
    );

  async function drag(from, to = from, place = 'sidebar') {
    const steps = [
      ['MOVE', ...from],
      ['BUTTON_DOWN', ...from],
      ['MOVE', ...to],
      ['BUTTON_UP', ...to],
    ];
    for (const step of steps) await inWindow(sendMouse, place, ...step);
  }

  const centreOf = (view, selector) => {
    const element = view.document.querySelector(selector);
    element?.scrollIntoView({ block: 'nearest' });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };

  return {
    browser,
    inSidebar,
    drag,
    click: async (selector) => drag(await until(() => inSidebar(centreOf, selector), selector)),
    async clickOnWelcome(selector) {
      await evaluateIn(welcome.context, comeToFront);
      // A click goes to the tab that is painted, which is the old one until the switch has ended.
      await until(() => inWindow(({ gBrowser }) => !gBrowser._switcher), 'the tab switch');
      const centre = await until(
        () => evaluateIn(welcome.context, `(wanted) => (${centreOf})(window, wanted)`, selector),
        selector,
      );
      await drag(centre, centre, 'tab');
    },
    chord: (keys) => inWindow(sendKeys, keys.split('+')),
    async type(text) {
      for (const key of text) await inWindow(sendKeys, [key]);
    },
    /** Answers the browser's own question about a permission, and gives its text. */
    answerPrompt: (button) =>
      until(
        () =>
          inWindow(
            ({ PopupNotifications }, name) => {
              const prompt = PopupNotifications.panel.state === 'open' && PopupNotifications.panel.firstElementChild;
              if (!prompt) return null;
              const text = prompt.textContent;
              prompt[name].click();
              return text;
            },
            button === 'Allow' ? 'button' : 'secondaryButton',
          ),
        'a prompt',
      ),
    sidebarReady: () =>
      until(() => inSidebar((view) => view.performance.getEntriesByName('features-loaded').length), 'the sidebar'),
    execute: (name, input = {}) => inSidebar((view, ...call) => view.__sideboardTools.execute(...call), name, input),

    /** What the extension's pages and scripts have thrown, or were refused by their content security policy. */
    errors: () =>
      inWindow(() =>
        Services.console
          .getMessageArray()
          .filter((entry) => entry instanceof Ci.nsIScriptError && entry.flags === entry.errorFlag)
          .filter(({ sourceName }) => sourceName.startsWith('moz-extension:'))
          // Firefox's own remark when a sidebar is closed, or a page is left, while it awaits an answer.
          .filter(
            ({ errorMessage }) =>
              !/^Promise (resolved|rejected) (after context unloaded|while context is inactive)/.test(errorMessage),
          )
          .map(({ message }) => message),
      ),

    /** The next PNG that was downloaded whole. */
    async nextPng() {
      const isWhole = (name) => name.endsWith('.png') && readFileSync(join(downloads, name)).includes('IEND');
      const path = join(downloads, await until(() => readdirSync(downloads).find(isWhole), 'a download'));
      const bytes = readFileSync(path);
      rmSync(path);
      return bytes;
    },

    async close() {
      await browser.close();
      rmSync(downloads, { recursive: true, force: true });
    },
  };
}
