/** The promises of docs/privacy.md, against local pages. */
import { readFileSync, rmSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TOOL_BUTTONS } from '@/components/toolbar/tools';
import { LIMITS } from '@/lib/limits';
import { useEveryTool } from '../support/every-tool';
import {
  callOn,
  chord,
  drag,
  elementsOf,
  execute,
  named,
  press,
  serveSite,
  shareWith,
  startSession,
  toolsOn,
  until,
  waitForText,
} from '../support/session';
import { readTables } from '../support/stored-tables';
import { highlightsOn } from './notes-site';

let session, site, other, page, panel, logs;
const routes = {};
const fetched = [];

beforeAll(async () => {
  logs = mkdtempSync(join(tmpdir(), 'sideboard-net-'));
  routes['/markup'] = (request, response) => (fetched.push(request.url), response.end());
  [session, site, other] = await Promise.all([
    startSession({ args: [`--log-net-log=${join(logs, 'net.json')}`] }),
    serveSite(routes),
    serveSite(),
  ]);
  page = await session.visit(site.origin);
  panel = await session.openPanel(page);
});
afterAll(async () => {
  await session.close();
  rmSync(logs, { recursive: true });
});

const textsOnBoard = async () => (await elementsOf(panel)).map(({ text }) => text);

/** Evaluates in the content script's own world, as a page that had broken into it could. */
async function inContentScript(target, expression) {
  const devtools = await target.createCDPSession();
  const contexts = [];
  devtools.on('Runtime.executionContextCreated', ({ context }) => contexts.push(context));
  await devtools.send('Runtime.enable');
  const { id } = contexts.findLast(({ origin }) => origin === `chrome-extension://${session.extensionId}`);
  const options = { expression, contextId: id, awaitPromise: true, returnByValue: true };
  const { result } = await devtools.send('Runtime.evaluate', options);
  await devtools.detach();
  return result.value;
}
const fromContentScript = (target, name, payload) =>
  inContentScript(target, `chrome.runtime.sendMessage(${JSON.stringify({ name, payload })})`);
const siteCall = (name, input = {}) => ({ id: crypto.randomUUID(), name, input, signature: '' });

async function newSharedBoard(title) {
  const { board } = await execute(panel, 'open_board', { title });
  await shareWith(panel, page);
  await expect.poll(async () => (await callOn(page, 'get_canvas_summary')).board.id).toBe(board.id);
  return board.id;
}

describe('who gets in', () => {
  let board;

  it('a site with no share gets nothing by forging messages, in its own world or the content script’s', async () => {
    board = (await execute(panel, 'open_board', { title: 'Private' })).board.id;
    await execute(panel, 'add_element', { kind: 'sticky', text: 'Secret' });
    const share = { origin: site.origin, board, access: 'edit', tabId: null, notes: true };
    for (const [name, payload] of [
      ['share', share],
      ['callFromPanel', { agent: 'console', ...siteCall('read_board') }],
      ['undo', { id: 'forged', document: board, target: 'undo' }],
      ['saveRule', {}],
      ['constructor', {}],
    ]) {
      expect(await fromContentScript(page, name, payload)).toEqual({ error: 'This message is not accepted here.' });
    }
    const claim = { ...siteCall('read_board'), origin: `chrome-extension://${session.extensionId}`, board };
    expect((await fromContentScript(page, 'callFromSite', claim)).value.result.reason).toBe('NOT_SHARED');

    const reach = await page.evaluate(async (address) => {
      const heard = [];
      addEventListener('sideboard:to-page', ({ detail }) => heard.push(detail));
      for (const message of [{ type: 'ready' }, { type: 'call', id: 1, name: 'read_board', input: {} }])
        dispatchEvent(new CustomEvent('sideboard:from-page', { detail: JSON.stringify(message) }));
      const panelPage = await fetch(address).then(
        () => 'fetched',
        () => 'refused',
      );
      return { heard, panelPage, runtime: typeof window.chrome?.runtime };
    }, session.url('sidepanel.html'));
    expect(reach).toEqual({ heard: [], panelPage: 'refused', runtime: 'undefined' });
    expect(await toolsOn(page)).toEqual(['sideboard_request_access']);
  });

  it('a shared site cannot approve its own request, and another origin cannot claim its share', async () => {
    await shareWith(panel, page);
    const [{ id }] = await elementsOf(panel);
    const deleting = callOn(page, 'delete_element', { id });
    const [[parked]] = await named(panel, 'Decline')
      .wait()
      .then(async () => (await readTables(panel)).parked);
    expect(await fromContentScript(page, 'settle', { id: parked, accept: true })).toHaveProperty('error');
    await press(panel, 'Decline');
    expect(await deleting).toMatchObject({ reason: 'DECLINED' });

    const stranger = await session.visit(other.origin);
    const claim = { ...siteCall('read_board'), origin: site.origin };
    expect((await fromContentScript(stranger, 'callFromSite', claim)).value.result.reason).toBe('NOT_SHARED');
    expect(await fromContentScript(stranger, 'marksFor', `${site.origin}/`)).toHaveProperty('error');
    await stranger.close();
  });

  it('frames get no tools: not the shared origin inside another, not another inside it, not a sandboxed page', async () => {
    const frame = (origin) => `<iframe allow="tools" src="${origin}/"></iframe>`;
    routes['/framing'] = frame(other.origin) + frame(site.origin);
    routes['/sandboxed'] = (_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': 'sandbox allow-scripts' })
        .end();
    const outsider = await serveSite({ '/': frame(site.origin) });
    const sharedTools = async (target) =>
      (await toolsOn(target).catch(() => [])).filter((name) => name !== 'sideboard_request_access');

    await page.goto(`${site.origin}/framing`);
    await expect.poll(() => toolsOn(page)).toContain('sideboard_read_board');
    expect(await sharedTools(page.frames().find((each) => each.url() === `${other.origin}/`))).toEqual([]);
    const replies = await panel.evaluate(async (payload) => {
      const [{ id: tabId }] = await chrome.tabs.query({ active: true, currentWindow: true });
      const func = (message) => chrome.runtime.sendMessage(message);
      const args = [{ name: 'callFromSite', payload }];
      return chrome.scripting.executeScript({ target: { tabId, allFrames: true }, func, args });
    }, siteCall('read_board'));
    expect(replies.map(({ frameId, result }) => [frameId === 0, 'error' in result]).sort()).toEqual([
      [false, true],
      [false, true],
      [true, false],
    ]);

    await page.goto(outsider.origin);
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    expect(await sharedTools(page.frames()[1])).toEqual([]);
    await page.goto(`${site.origin}/sandboxed`);
    expect(await fromContentScript(page, 'callFromSite', siteCall('read_board'))).toHaveProperty('error');
    await page.goto(site.origin);
  });

  it('a share for one tab holds for that tab on that origin, and showing another board does not move it', async () => {
    await press(panel, 'Stop sharing');
    await press(panel, 'Share with this site');
    await (await named(panel, 'How long', 'combobox').waitHandle()).select('false');
    await press(panel, 'Share');
    await expect.poll(() => toolsOn(page)).toContain('sideboard_read_board');
    const reasonIn = async (tab) =>
      (await fromContentScript(tab, 'callFromSite', siteCall('read_board'))).value.result.reason;
    const second = await session.visit(site.origin);
    expect(await reasonIn(second)).toBe('NOT_SHARED');
    await second.close();
    await page.goto(other.origin);
    expect(await reasonIn(page)).toBe('NOT_SHARED');
    await page.goto(site.origin);
    await expect.poll(() => toolsOn(page)).toContain('sideboard_read_board');

    const shown = (await execute(panel, 'open_board', { title: 'Shown next' })).board.id;
    const { element } = await execute(panel, 'add_element', { kind: 'sticky', text: 'Elsewhere' });
    expect((await callOn(page, 'get_canvas_summary')).board.id).toBe(board);
    for (const [name, input] of [
      ['open_board', { id: shown }],
      ['open_board', { id: site.origin }],
      ['move_element', { id: element.id, x: 0, y: 0 }],
      ['export_board', { format: 'svg', ids: [element.id] }],
    ]) {
      expect(await callOn(page, name, input)).toMatchObject({ reason: 'NOT_FOUND' });
    }
  });

  it('ending a share stops the calls in flight and withdraws the confirm', async () => {
    board = await newSharedBoard('Revoked');
    const { id } = (await callOn(page, 'add_element', { kind: 'sticky', text: 'Stays' })).element;
    const deleting = callOn(page, 'delete_element', { id });
    await named(panel, 'Decline').wait();
    const lock = `sideboard-document-${board}`;
    await panel.evaluate(
      (name) =>
        new Promise((held) =>
          navigator.locks.request(name, () => new Promise((end) => held(void (window.release = end)))),
        ),
      lock,
    );
    const writing = callOn(page, 'add_element', { kind: 'sticky', text: 'Too late' });
    await until(() =>
      panel.evaluate(async (name) => (await navigator.locks.query()).pending.some((each) => each.name === name), lock),
    );
    await press(panel, 'Stop sharing');
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    await panel.evaluate(() => window.release());
    expect(await Promise.all([deleting, writing])).toMatchObject([{ reason: 'NOT_SHARED' }, { reason: 'NOT_SHARED' }]);
    await panel.waitForSelector('.tray', { hidden: true });
    expect(await textsOnBoard()).toEqual(['Stays']);
  });

  it('a note’s text reaches neither the page nor its content script, nor storage that they can read', async () => {
    expect(await execute(panel, 'pin_to_page', { quote: 'A page', note: 'Quokka' })).toMatchObject({ ok: true });
    await expect.poll(() => highlightsOn(page)).toEqual(['A page']);
    const marks = await fromContentScript(page, 'marksFor', `${site.origin}/`);
    expect(marks.value.marks).toHaveLength(1);
    expect(JSON.stringify([marks, await page.content()])).not.toContain('Quokka');
    const readable = `Promise.all([
      chrome.storage.local.get(), chrome.storage.sync.get(), indexedDB.databases(), localStorage.length,
      Promise.resolve().then(() => chrome.storage.session.get()).catch(() => 'closed'),
    ])`;
    expect(await inContentScript(page, readable)).toEqual([{}, {}, [], 0, 'closed']);
  });
});

describe('a flood', () => {
  const flood = (name, input, times) =>
    page.evaluate(
      async (wanted, values, length) => {
        const tool = (await document.modelContext.getTools()).find((each) => each.name === `sideboard_${wanted}`);
        const call = async () => JSON.parse(await document.modelContext.executeTool(tool, values)).reason ?? 'ok';
        const reasons = Object.groupBy(await Promise.all(Array.from({ length }, call)), (reason) => reason);
        return Object.fromEntries(Object.entries(reasons).map(([reason, all]) => [reason, all.length]));
      },
      name,
      input,
      times,
    );

  it('of calls is refused past the limit, while the person goes on drawing', async () => {
    await newSharedBoard('Flooded');
    const flooding = flood('add_element', { kind: 'sticky', x: 5_000, y: 0 }, 4 * LIMITS.callsInFlight);
    await press(panel, 'Ellipse');
    await drag(panel, [100, 200], [200, 260]);
    expect(await execute(panel, 'list_elements', { kind: 'ellipse' })).toMatchObject({ total: 1 });
    const { ok, RATE_LIMITED, ...rest } = await flooding;
    expect([ok >= LIMITS.callsInFlight, RATE_LIMITED > 0, rest]).toEqual([true, true, {}]);
    expect(await callOn(page, 'list_elements', { kind: 'sticky' })).toMatchObject({ total: ok });
  });

  it('of new boards stays slowed after the worker has stopped', async () => {
    const { burst } = LIMITS.siteRates.boards;
    expect((await flood('open_board', {}, burst + 20)).RATE_LIMITED).toBeGreaterThan(15);
    await session.stopWorker();
    expect((await flood('open_board', {}, burst)).RATE_LIMITED).toBeGreaterThan(burst - 5);
  });

  it('of bytes is refused by name', async () => {
    const result = await page.evaluate(async (length) => {
      const tool = (await document.modelContext.getTools()).find(({ name }) => name === 'sideboard_set_brief');
      return JSON.parse(await document.modelContext.executeTool(tool, { brief: 'x'.repeat(length) }));
    }, LIMITS.callLength);
    expect(result).toMatchObject({ reason: 'TOO_LARGE', message: expect.stringContaining(`${LIMITS.callLength}`) });
  });
});

describe('a confirm', () => {
  let id, spot;
  /** Presses go to the panel as they are made, with no wait for its answer, so a slow machine leaves no gap. */
  async function whileHammering(hit, during) {
    const hits = [];
    const timer = setInterval(() => hits.push(hit()), 40);
    await during().finally(() => clearInterval(timer));
    await Promise.all(hits);
  }

  it('is disabled when it appears, takes no focus, and a double click answers only one', async () => {
    await newSharedBoard('Confirms');
    const add = async () => (await callOn(page, 'add_element', { kind: 'sticky', text: 'Kept' })).element.id;
    const ids = [await add(), await add()];
    [, id] = ids;
    await panel.evaluate(() => {
      const approve = () => document.querySelector('.tray .primary');
      new MutationObserver(() => (window.firstSeenDisabled ??= approve()?.disabled)).observe(document.body, {
        childList: true,
        subtree: true,
      });
    });
    const [first, second] = ids.map((each) => callOn(page, 'delete_element', { id: each }));
    await waitForText(panel, '1 more waiting');
    expect(await panel.evaluate(() => [window.firstSeenDisabled, !!document.activeElement.closest('.tray')])).toEqual([
      true,
      false,
    ]);
    await named(panel, 'Approve').click({ count: 2 });
    await Promise.race([first, second]);
    await panel.waitForFunction(() => !document.body.innerText.includes('more waiting'));
    spot = await (await panel.waitForSelector('.tray .primary')).clickablePoint();
    await press(panel, 'Decline');
    expect((await Promise.all([first, second])).map(({ ok }) => ok).sort()).toEqual([false, true]);
    [{ id }] = await elementsOf(panel);
  });

  it('is not approved by a run of clicks on the spot where it appears, or by Enter and Space', async () => {
    const devtools = await panel.createCDPSession();
    const mouse = (type) => devtools.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount: 1 });
    let deleting;
    await whileHammering(
      () => Promise.all([mouse('mousePressed'), mouse('mouseReleased')]),
      async () => {
        deleting = callOn(page, 'delete_element', { id });
        await panel.evaluate(
          () =>
            new Promise((resolve) => {
              let landed = 0;
              addEventListener(
                'pointerup',
                ({ target }) => target.matches('.tray .primary') && ++landed === 25 && resolve(),
              );
            }),
        );
      },
    );
    await panel.waitForSelector('.tray .primary:enabled');
    await panel.focus('.surface');
    for (const key of ['Space', 'Enter', 'Escape']) await panel.keyboard.press(key);
    await press(panel, 'Decline');
    expect(await deleting).toMatchObject({ reason: 'DECLINED' });
  });
});

describe('a run through all features, with markup in every text', () => {
  const violations = [];
  const noMarkup = async () => expect(await panel.$('[data-markup]')).toBeNull();
  /** They leave the panel, wait for a file, would empty the board that the rest need, or only move shapes. */
  const SKIPPED =
    /^(Open in a tab|Image|Restore a backup|New board|Delete|Cut|Undo|Redo|Step through|Align|Add a connected|Select the next|Tidy layout:)/;
  let text;

  async function watchPolicy(target) {
    const devtools = await target.createCDPSession();
    devtools.on('Audits.issueAdded', ({ issue }) => {
      if (issue.code === 'ContentSecurityPolicyIssue') violations.push(issue.details.contentSecurityPolicyIssueDetails);
    });
    await devtools.send('Audits.enable');
  }

  it('every tool takes it as text, and gives it back as text', async () => {
    text = `<img data-markup src="${site.origin}/markup" onerror="document.title='run'"></text><script>`;
    await Promise.all([
      watchPolicy(panel.target()),
      watchPolicy(await session.browser.waitForTarget((each) => each.type() === 'service_worker')),
    ]);
    await page.evaluate((title) => (document.title = title), text);
    await newSharedBoard(text);
    const answer = async (accept) => {
      await named(panel, 'Decline').wait();
      await noMarkup();
      await press(panel, accept ? 'Approve' : 'Decline');
      await panel.waitForSelector('.tray', { hidden: true });
    };
    const results = await useEveryTool({ call: callOn.bind(null, page), answer, text, quote: 'A page' });
    expect(results.filter(([, { ok }]) => !ok).map(([, { reason }]) => reason)).toEqual(['STALE_REVISION', 'DECLINED']);
    expect(await textsOnBoard()).toContain(text);

    const { text: svg } = results.find(([name]) => name === 'export_board')[1];
    const parsed = await page.evaluate((source) => {
      const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
      return [picture.querySelector('img, script, parsererror'), picture.documentElement.textContent.includes('<img')];
    }, svg);
    expect(parsed).toEqual([null, true]);
    expect(await page.$('[data-markup]')).toBeNull();
  });

  it('every tab and command of the panel shows it as text', async () => {
    for (const tab of ['Style', 'Notes', 'Brief', 'Agent', 'Rules', 'Activity']) {
      await panel.locator(`.sheet-tabs ::-p-text(${tab})`).click();
      await panel.waitForSelector(`[aria-label="${tab === 'Activity' ? 'history' : tab.toLowerCase()} panel"] > *`);
      await noMarkup();
    }
    await waitForText(panel, '<img data-markup');
    const openPalette = async () => {
      await panel.focus('.surface');
      await chord(panel, 'Control+k');
      await panel.waitForSelector('.palette-list');
    };
    // A dialog's code loads after it is asked for, and the app hears of its closing after the browser has closed it.
    const dialogIsOpen = async () => {
      const state = await panel.waitForFunction(() => {
        const { dialog } = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('view');
        return document.querySelector('dialog[open]') ? 'open' : !dialog && 'closed';
      });
      return (await state.jsonValue()) === 'open';
    };
    await openPalette();
    const labels = await panel.$$eval('.palette-list .grow', (rows) => rows.map(({ innerText }) => innerText));
    const wanted = labels.filter((label) => !SKIPPED.test(label) && !TOOL_BUTTONS.some((tool) => tool.label === label));
    expect(wanted).toEqual(expect.arrayContaining(['Boards', 'Export…', 'Settings', 'Back up everything']));
    for (const label of wanted) {
      await panel.keyboard.sendCharacter(label);
      await panel.keyboard.press('Enter');
      await panel.waitForSelector('.palette-list', { hidden: true });
      // A command that picks something on the page lasts until it is cancelled.
      const isPicking = /element of the page|region of the page/.test(label);
      if (isPicking) await panel.locator('.banner ::-p-text(Cancel)').click();
      await panel.waitForSelector('body:not([data-working])');
      while (await dialogIsOpen()) {
        await noMarkup();
        await panel.keyboard.press('Escape');
      }
      await noMarkup();
      await openPalette();
    }
    await panel.keyboard.press('Escape');
    expect(fetched).toEqual([]);
  });

  it('broke no content security policy, and made no network request', async () => {
    expect(violations).toEqual([]);
    expect(session.errors).toEqual([]);
    // One of each, made here, shows that the two checks can fail.
    await panel.evaluate(async (address) => {
      document.head.append(Object.assign(document.createElement('script'), { text: '0' }));
      await fetch(address);
    }, `${other.origin}/control`);
    await expect.poll(() => violations).not.toHaveLength(0);
    await session.browser.close();
    const requests = JSON.parse(readFileSync(join(logs, 'net.json'), 'utf8')).events.flatMap(({ params }) =>
      params?.initiator?.includes(session.extensionId) ? params.url : [],
    );
    expect(requests).toEqual([`${other.origin}/control`]);
  });
});
