import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BUILT_EXTENSION } from '../../scripts/launch';
import {
  axeViolations,
  callOn,
  chord,
  execute,
  pixelsOf,
  press,
  shareWith,
  startSession,
  toolsOn,
  until,
  waitForText,
} from '../support/session';
import {
  article,
  badgeOf,
  boxOfText,
  cardsIn,
  chooseFromMenu,
  CLOSING,
  editableSite,
  FERRIES,
  highlightsOn,
  html,
  OPENING,
  pickerOn,
  redPng,
  selectText,
  serving,
  showNotes,
  useShortcut,
  writeNote,
} from './notes-site';

let session, page, panel;
const sites = [];

/** Each test has an origin, and so notes, of its own. */
async function open(pages, path = '/') {
  const site = await editableSite(pages);
  sites.push(site);
  await go(site.origin + path);
  return site;
}

async function go(url) {
  await page.goto(url);
  await panel?.waitForFunction(
    (wanted) =>
      document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('site').tab?.url === wanted,
    { polling: 20 },
    url,
  );
}

/** Leaving a PDF while the viewer's inner frame is still loading can hang the tab under Puppeteer. */
async function pdfShown(url) {
  const inner = await until(() => page.frames().find((frame) => frame.parentFrame() && frame.url() === url));
  await inner.waitForFunction(() => document.readyState === 'complete', { polling: 20 });
}

const highlights = () => expect.poll(() => highlightsOn(page));
const cards = () => expect.poll(() => cardsIn(panel));
const card = (...parts) => expect.stringMatching(new RegExp(parts.join('.*')));
const agentPins = async (quote, rest = {}) =>
  expect(await execute(panel, 'pin_to_page', { quote, note: 'Check this', ...rest })).toMatchObject({ ok: true });
const pinsHere = async () => (await execute(panel, 'list_pins', { on: 'page', limit: 100 })).pins;

async function pinText(selector, text, note) {
  await selectText(page, selector, text);
  await press(panel, 'Pin a note to the selected text');
  await writeNote(panel, note);
}

async function pinElement(selector, note) {
  await press(panel, 'Pin a note to an element of the page');
  await pickerOn(page);
  await page.hover(selector);
  await page.click(selector);
  await writeNote(panel, note);
}

async function isTinted(selector, text) {
  const { x, y, width, height } = await boxOfText(page, selector, text);
  const pixels = await pixelsOf(await page.screenshot());
  return Array.from({ length: 5 }, (_, i) => pixels.at(x + (width * (i + 1)) / 6, y + height / 2)).every(
    (hex) => hex !== '#ffffff',
  );
}

beforeAll(async () => {
  session = await startSession();
  page = await session.visit('about:blank');
  panel = await session.openPanel(page);
  await showNotes(panel);
});

afterAll(async () => {
  await session.close();
  for (const site of sites) site.close();
  expect(session.errors).toEqual([]);
});

describe('page notes', () => {
  it('leaves a page without notes alone', async () => {
    const scripts = [];
    const devtools = await page.createCDPSession();
    devtools.on(
      'Debugger.scriptParsed',
      ({ url }) => url.startsWith('chrome-extension:') && scripts.push(new URL(url).pathname),
    );
    await devtools.send('Debugger.enable');
    await open({ '/': html(article()) });
    await waitForText(panel, 'No notes on this page');
    await expect.poll(() => toolsOn(page)).toEqual(['sideboard_request_access']);
    expect(scripts).toEqual(['/page.js']);
    expect(statSync(join(BUILT_EXTENSION, 'page.js')).size).toBeLessThanOrEqual(20_000);
    expect(
      await page.evaluate(() => [
        document.documentElement.children.length,
        document.body.innerHTML,
        CSS.highlights.size,
      ]),
    ).toEqual([2, article(), 0]);
    await devtools.detach();
  });

  it('brings a highlight back with the panel closed, under a strict policy, and opens its note on a click', async () => {
    const strict = {
      'content-type': 'text/html',
      'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'",
    };
    const site = await open({ '/': serving(html(article()), strict) });
    const before = await page.content();
    await pinText('.middle', 'the north pier', 'Private remark');
    await highlights().toEqual(['the north pier']);
    await session.closePanel(panel);
    panel = null;

    await go('about:blank');
    await go(`${site.origin}/?utm_source=mail#closing`);
    await highlights().toEqual(['the north pier']);
    await expect.poll(() => badgeOf(session)).toBe('1');
    await expect.poll(() => isTinted('.middle', 'the north pier')).toBe(true);
    expect(await page.content()).toBe(before);

    const { x, y } = await boxOfText(page, '.middle', 'north');
    const opened = session.browser.waitForTarget((target) => target.url().endsWith('/sidepanel.html'));
    await page.mouse.click(x + 5, y + 5);
    panel = await (await opened).asPage();
    await panel.waitForSelector('.note-card[aria-current=true]');
    await cards().toEqual([card('the north pier', 'Private remark')]);
  });

  it('edits, resolves, deletes with undo, and exports in reading order', async () => {
    const site = await open({ '/': html(article()), '/other': html(article(), 'Other') });
    await pinText('#closing', 'quay', 'Second');
    await pinText('#opening', 'Gulls', 'First');
    await press(panel, 'Edit note');
    await writeNote(panel, ' <b>*x*');
    await press(panel, 'Pin a note to this site');
    await writeNote(panel, 'Everywhere');
    await cards().toEqual([card('Everywhere', 'Whole site'), card('Gulls', 'First <b>'), card('quay', 'Second')]);
    await expect.poll(() => badgeOf(session)).toBe('3');
    expect(await axeViolations(panel)).toEqual([]);

    await press(panel, 'Export these notes as Markdown');
    expect(String((await session.nextDownload()).bytes)).toMatch(
      /Everywhere[^]*## Harbour guide\n\n> Gulls\n\nFirst &lt;b>\\\*x\\\*\n\n\[Source\]\(http[^)]*#:~:text=Gulls\)[^]*> quay\n\nSecond/,
    );

    await panel.locator('.note-card:last-child [aria-label="Resolve note"]').click();
    await highlights().toEqual(['Gulls']);
    await expect.poll(() => badgeOf(session)).toBe('2');
    await panel.locator('.note-card:nth-child(2) [aria-label="Delete note"]').click();
    await highlights().toEqual([]);
    await panel.locator('.toast button').click();
    await highlights().toEqual(['Gulls']);

    await go(`${site.origin}/other`);
    await cards().toEqual([card('Everywhere')]);
    await press(panel, 'This site');
    await cards().toHaveLength(3);
    await press(panel, 'This page');
  });

  it('lets an input method finish its word, and keeps the last letters when the panel closes', async () => {
    await open({ '/': html(article()) });
    await press(panel, 'Pin a note to this site');
    await panel.waitForFunction(() => document.activeElement.matches('.note-editor textarea'), { polling: 20 });
    const devtools = await panel.createCDPSession();
    await devtools.send('Input.imeSetComposition', { text: 'かいぎ', selectionStart: 3, selectionEnd: 3 });
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await devtools.send('Input.insertText', { text: '会議' });
    await panel.keyboard.type(' at ten');
    await session.closePanel(panel);
    panel = await session.openPanel(page);
    await showNotes(panel);
    await cards().toEqual([card('会議 at ten')]);
  });

  it('keeps the last letters of a note that an agent took back before the next panel opened', async () => {
    await open({ '/': html(article()) });
    await shareWith(panel, page);
    await callOn(page, 'pin_to_page', { quote: 'north pier', note: 'Which one?' });
    await showNotes(panel);
    await press(panel, 'Edit note');
    await panel.waitForFunction(() => document.activeElement.matches('.note-editor textarea'), { polling: 20 });
    // The panel's own saving is held back, as if it had closed just after the last key.
    await panel.evaluate(() => {
      const real = setTimeout;
      window.setTimeout = (act, delay) => (delay ? 0 : real(act));
    });
    await panel.keyboard.type(' The old one');
    await session.closePanel(panel);
    expect(await callOn(page, 'undo_last')).toMatchObject({ ok: true });
    await highlights().toEqual([]);
    panel = await session.openPanel(page);
    await showNotes(panel);
    await cards().toEqual([card('north pier', 'The old one')]);
  });

  it('says whether a note is exact, changed or lost, and pins a lost one again', async () => {
    const site = await open({ '/': html(article()) });
    for (const quote of ['Gulls circle the fish market', FERRIES, 'keeps watch from her tower']) await agentPins(quote);
    const edited = FERRIES.replace('twenty', 'thirty');
    site.pages['/'] = html(`<p>New notice.</p>${article(edited).replace(CLOSING, 'Closed for the winter.')}`);
    await page.reload();
    expect((await pinsHere()).map(({ anchor, found_text }) => [anchor, found_text])).toEqual([
      ['exact', 'Gulls circle the fish market'],
      ['changed', edited],
      ['lost', null],
    ]);
    await cards().toEqual([
      card('keeps watch from her tower', 'Agent Lost'),
      card('twenty', 'Now: ', 'thirty', 'Changed'),
      card('Gulls'),
    ]);

    await selectText(page, '#closing', 'the winter');
    await press(panel, 'Pin again');
    await highlights().toEqual([edited, 'Gulls circle the fish market', 'the winter']);
  });

  it('follows a single-page app through routes and late content, whatever its canonical link says', async () => {
    const HEADING = 'Timetable for the harbour lines';
    const app = `<link rel="canonical" href="/"><nav>${HEADING}</nav><main></main><script>
      window.render = (text) => (document.querySelector('main').textContent = text)</script>`;
    await open({ '/': html(app) }, '/#/ferries');
    await page.evaluate((text) => render(text), FERRIES);
    await agentPins(HEADING);
    await agentPins('north pier');
    await highlights().toEqual([HEADING, 'north pier']);

    for (const route of ['/#/trains', '/?line=2#/ferries']) {
      await page.evaluate((url) => history.pushState(null, '', url), route);
      await highlights().toEqual([]);
      await expect.poll(() => badgeOf(session)).toBe('');
      await waitForText(panel, '2 notes at another address may be about this page');
      await page.evaluate(() => (render('Loading'), history.back()));
      await highlights().toEqual([HEADING]);
      await page.evaluate((text) => render(text), FERRIES);
      await highlights().toEqual([HEADING, 'north pier']);
    }
  });

  it('keeps notes at a section that is named like a route, and finds a quote as a reader sees it', async () => {
    const tooltip = FERRIES.replace(' every', '<span hidden>Pier 4, by the tower</span> every');
    await open({ '/': html(`<a href="#TCP/IP">Go</a>${article(tooltip)}<h2 id="TCP/IP">Networks</h2>`) });
    await agentPins('north pier every twenty');
    const seen = 'north pier every twenty';
    await expect.poll(pinsHere).toMatchObject([{ quote: seen, found_text: seen }]);
    await page.$eval('.middle', ({ lastChild }) => lastChild.replaceData(1, 5, 'each'));
    await expect.poll(pinsHere).toMatchObject([{ anchor: 'changed', found_text: 'north pier each twenty' }]);
    await page.$eval('.middle', ({ lastChild }) => lastChild.replaceData(1, 4, 'every'));
    await page.click('a');
    await panel.waitForFunction(async () =>
      (await chrome.tabs.query({ url: 'http://localhost/*' })).some(({ url }) => url.endsWith('IP')),
    );
    await agentPins('NETWORKS');
    await highlights().toEqual(['Networks', expect.stringMatching(/^north pier.*every twenty$/)]);
    await showNotes(panel);
    await cards().toHaveLength(2);
    await expect.poll(() => badgeOf(session)).toBe('2');
    await page.evaluate(() => (location.hash = 'inbox/41'));
    await highlights().toEqual([]);
    await page.evaluate(() => (location.hash = ''));
    await highlights().toHaveLength(2);
  });

  it('goes to a note that is far to the side or folded away, and says if the page hides it', async () => {
    const gap = '<div style="height:2000px"></div>';
    await open({
      '/': html(`<button disabled><b>Sold out</b></button><pre style="overflow:auto">${'- '.repeat(300)}${OPENING}</pre>${gap}
        <section><p hidden>${FERRIES}</p>Timetable</section>${gap}<div hidden="until-found">${CLOSING}</div>`),
    });
    await showNotes(panel);
    await press(panel, 'Pin a note to an element of the page');
    await pickerOn(page);
    await page.hover('b');
    await page.click('b');
    await writeNote(panel, 'Why?');
    const inWindow = (selector) =>
      expect.poll(() =>
        page.$eval(selector, (each) => Math.abs(2 * each.getBoundingClientRect().top - innerHeight) <= innerHeight),
      );
    const goTo = async (quote) => {
      await agentPins(quote);
      await panel.locator(`.note-card ::-p-text(${quote})`).click();
    };
    await goTo('Gulls circle');
    await expect.poll(() => page.$eval('pre', ({ scrollLeft }) => scrollLeft)).toBeGreaterThan(3_000);
    await goTo('harbour master');
    await page.waitForFunction(() => !document.querySelector('[hidden=until-found]'), { polling: 20 });
    await inWindow('body > div:last-child').toBe(true);
    await goTo('north pier');
    await waitForText(panel, 'hidden just now');
    await inWindow('section').toBe(true);
  });

  it('pins inside open shadow roots, and scrolls an inner scroller to a note', async () => {
    await open({
      '/': html(`<div id="host"><template shadowrootmode="open"><p class="inner">${OPENING}</p><slot></slot></template><i>Slotted words</i></div>
        <div id="scroller" style="height:200px;overflow:auto"><pre>${'line\n'.repeat(200)}${FERRIES}\n${'more\n'.repeat(200)}</pre></div>`),
    });
    await pinText('#host >>> .inner', 'fish market', 'In the shadow');
    await agentPins('crates of ice. Slotted');
    await agentPins('north pier');
    await page.reload();
    await highlights().toEqual(['Slotted', 'crates of ice.', 'fish market', 'north pier']);
    await expect.poll(() => isTinted('#host >>> .inner', 'fish market')).toBe(true);

    await panel.locator('.note-card .body').click();
    const scroller = await (await page.$('#scroller')).boundingBox();
    await expect
      .poll(async () => Math.abs((await boxOfText(page, 'pre', 'north pier')).y - scroller.y - 100))
      .toBeLessThan(30);
  });

  it('keeps element notes on their elements, and off what takes their place in a feed', async () => {
    const feed = (...topics) =>
      html(
        `<h1>Latest</h1>${topics.map((topic) => `<article><a href="/away">A reader writes to us about ${topic}</a></article>`).join('')}<img alt="Map" src="/map.png">`,
      );
    const site = await open({ '/': feed('apples', 'pears', 'plums'), '/map.png': serving(redPng(), {}) });
    const outlined = () =>
      expect.poll(() =>
        page.evaluate(() =>
          document
            .getAnimations()
            .map(({ effect: { target } }) => target.textContent || target.alt)
            .sort(),
        ),
      );
    await pinElement('article:nth-of-type(2) a', 'About pears');
    await pinElement('img', 'Old map');
    expect(page.url()).toBe(`${site.origin}/`);

    site.pages['/'] = feed('trains', 'boats', 'apples', 'pears');
    await page.reload();
    await outlined().toEqual(['A reader writes to us about pears', 'Map']);
    site.pages['/'] = feed('planes', 'bikes', 'trains');
    await page.reload();
    await cards().toEqual([card('Map', 'Old map Element'), card('pears', 'Lost')]);
    await outlined().toEqual(['Map']);
    await panel.locator('.note-card.lost [aria-label="Delete note"]').click();
    await cards().toHaveLength(1);

    await press(panel, 'Pin a note to an element of the page');
    await pickerOn(page);
    await panel.keyboard.press('Escape');
    await page.waitForSelector('html > [popover]', { hidden: true });
  });

  it('keeps a note on words that every row repeats with its own row', async () => {
    const shop = (...grains) =>
      `<ul>${grains.map((grain) => `<li><b>${grain} flour</b> 4.99 <i>In stock</i> <button>Add to cart</button>`).join('')}</ul>`;
    await open({ '/': html(shop('Rye', 'Wheat', 'Spelt', 'Oat')) });
    await agentPins('stock', { prefix: 'Wheat flour 4.99 In' });
    await pinElement('li:nth-child(2) button', 'Buy this');
    const rows = () =>
      page.evaluate(() =>
        [
          ...[...(CSS.highlights.get('sideboard-agent') ?? [])].map(({ startContainer }) => startContainer.parentNode),
          ...document.getAnimations().map(({ effect }) => effect.target),
        ].map((element) => element.closest('li')?.textContent.split(' ')[0]),
      );
    for (const grains of [
      ['Rye', 'Spelt', 'Oat'],
      ['Oat', 'Spelt', 'Wheat', 'Rye'],
      ['Rye', 'Millet', 'Spelt', 'Oat'],
      ['Rye', 'Wheat', 'Millet', 'Spelt', 'Oat'],
    ]) {
      await page.$eval('ul', (list, next) => (list.outerHTML = next), shop(...grains));
      const isThere = grains.includes('Wheat');
      const states = async () => (await execute(panel, 'list_pins', { on: 'page' })).pins.map(({ anchor }) => anchor);
      expect(await states()).toEqual(Array(2).fill(isThere ? 'exact' : 'lost'));
      expect(await rows()).toEqual(isThere ? ['Wheat', 'Wheat'] : []);
    }
  });

  it('lets a note be finished while the page moves on', async () => {
    const site = await open({});
    await showNotes(panel);
    await press(panel, 'Pin a note to this page');
    await panel.waitForFunction(() => document.activeElement.matches('.note-editor textarea'), { polling: 20 });
    await panel.keyboard.type('Half a th');
    await open({});
    await panel.keyboard.type('ought');
    await panel.keyboard.press('Enter');
    await cards().toEqual([]);
    await go(`${site.origin}/`);
    await cards().toEqual([card('Half a thought')]);
  });

  it('pins from the context menu and the shortcut', async () => {
    await open({ '/': html(article()) });
    await selectText(page, '#opening', 'porters');
    await chooseFromMenu(session, { menuItemId: 'pin-text', frameId: 0 });
    await writeNote(panel, 'By menu');
    await useShortcut(session, 'pin-note');
    await pickerOn(page);
    await page.hover('.middle');
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await writeNote(panel, 'By keys');
    await chooseFromMenu(session, { menuItemId: 'pin-text', frameId: 3, selectionText: 'Framed' });
    await waitForText(panel, 'embedded frame cannot be highlighted');
    await writeNote(panel, 'In a frame');
    await cards().toEqual([
      card('“Framed” In a frame', 'Whole page'),
      card('By noon', 'By keys', 'Element'),
      card('porters', 'By menu'),
    ]);
    const commands = await panel.evaluate(() => chrome.commands.getAll());
    expect(commands.filter(({ name, shortcut }) => !shortcut && !name.startsWith('_'))).toEqual([]);
  });

  it('says why a PDF or a browser page cannot be pinned to, and takes a note on it as a whole', async () => {
    const site = await editableSite({ '/paper': serving(await page.pdf(), { 'content-type': 'application/pdf' }) });
    sites.push(site);
    for (const [url, why] of [
      [`${site.origin}/paper`, 'PDF viewer'],
      ['chrome://version/', 'keeps extensions out'],
    ]) {
      await go(url);
      if (url.endsWith('/paper')) await pdfShown(url);
      await waitForText(panel, why);
      expect(await execute(panel, 'pin_to_page', { quote: 'a', note: 'b' })).toMatchObject({
        ok: false,
        message: expect.stringContaining(why),
      });
      await press(panel, 'Pin a note to this page');
      await writeNote(panel, 'As a whole');
      await cards().toEqual([card('As a whole', 'Whole page')]);
    }
  });

  it('shows a shared site its own notes only, lets the person undo them, and honours the switch for highlights', async () => {
    await open({ '/': html(article()) });
    await pinText('#opening', 'Gulls', 'Private remark');
    await shareWith(panel, page);
    expect(await callOn(page, 'pin_to_page', { quote: 'harbour', note: 'Which?' })).toMatchObject({
      ok: false,
      matches: 2,
    });
    expect(await callOn(page, 'pin_to_page', { quote: 'lighthouse', note: 'Where?' })).toMatchObject({
      reason: 'NOT_FOUND',
    });
    const { pin } = await callOn(page, 'pin_to_page', { quote: 'harbour', suffix: 'master', note: 'Who?' });
    expect((await callOn(page, 'list_pins')).pins).toEqual([pin]);
    expect(await toolsOn(page)).toContain('sideboard_undo_last');
    await highlights().toEqual(['Gulls', 'harbour']);

    for (const [button, left] of [
      ["Undo agent's turn", ['Gulls']],
      ['Redo', ['Gulls', 'harbour']],
    ]) {
      await press(panel, button);
      await highlights().toEqual(left);
    }

    await panel.evaluate(() =>
      document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('site').mute(true),
    );
    await highlights().toEqual([]);
    await showNotes(panel);
    await press(panel, 'Turn on');
    await highlights().toHaveLength(2);
    expect(await page.content()).not.toMatch(/Private remark|Who\?/);
  });

  it('searches notes and boards together, and lands on what it finds', async () => {
    const site = await open({ '/': html(article()) });
    await agentPins('porters', { note: 'Ask at the café' });
    const { element } = await execute(panel, 'add_element', {
      kind: 'sticky',
      text: 'Cafe opening hours',
      x: 9_000,
      y: 9_000,
    });
    await execute(panel, 'open_board', { title: 'Another' });
    const results = () =>
      expect.poll(() =>
        panel.$$eval('.search-pane [role=option]', (all) => all.map(({ innerText }) => innerText.replace(/\s+/g, ' '))),
      );
    const find = async (query) => {
      await panel.focus('.surface');
      await chord(panel, 'Control+f');
      await panel.locator('[role=combobox]').fill(query);
    };

    await find('CAFE');
    await results().toEqual([card('Cafe opening hours', 'Sticky note'), card('Ask at the café', 'Page note')]);
    expect(await axeViolations(panel)).toEqual([]);
    await panel.keyboard.press('Enter');
    await expect.poll(async () => (await execute(panel, 'get_canvas_summary')).selection).toEqual([element.id]);
    await panel.waitForSelector('dialog', { hidden: true });

    await go('about:blank');
    await find('porters cafe');
    await results().toEqual([card('Ask at the café', 'porters')]);
    await panel.keyboard.press('Enter');
    const opened = await session.browser.waitForTarget((target) => target.url() === `${site.origin}/`);
    await expect.poll(async () => highlightsOn(await opened.page())).toEqual(['porters']);
    await panel.waitForSelector('.note-card[aria-current=true]');
  });
});
