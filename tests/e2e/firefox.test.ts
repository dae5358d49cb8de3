import { rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { INK } from '@/lib/render/colours';
import { startFirefox } from '../support/firefox';
import { freePort, scratchFolder } from '../support/mcp';
import { sideboardCommand } from '../support/mcp-command';
import { pixelsOf, serveSite, until } from '../support/session';
import { article, highlightsOn, html, selectText } from './notes-site';

let firefox, page;

const sidebarText = () => expect.poll(() => firefox.inSidebar((view) => view.document.body.innerText));
const hintOfNote = () =>
  expect.poll(() => firefox.inSidebar((view) => view.document.querySelector('.note-editor textarea')?.placeholder));
const focusOn = (selector) =>
  until(
    () =>
      firefox.inSidebar(
        (view, wanted) => view.document.hasFocus() && view.document.activeElement.matches(wanted),
        selector,
      ),
    selector,
  );
const elements = async () => (await firefox.execute('read_board')).elements;

beforeAll(async () => {
  firefox = await startFirefox();
});
afterEach(async () => expect(await firefox.errors()).toEqual([]));
afterAll(() => firefox.close());

it('opens the sidebar from the welcome page, and draws in it', async () => {
  await firefox.clickOnWelcome('.button.primary');
  await firefox.sidebarReady();
  await firefox.click('[aria-label=Rectangle]');
  await firefox.drag([50, 120], [200, 200]);
  await expect.poll(elements).toMatchObject([{ kind: 'rectangle', width: 150, height: 80 }]);
  await firefox.chord('Enter');
  await focusOn('.text-field');
  await firefox.type('pier');
  await firefox.chord('Escape');
  await expect.poll(elements).toMatchObject([{ text: 'pier' }]);
});

it('has storage that is persistent, without asking the person', async () => {
  await expect.poll(() => firefox.inSidebar((view) => view.navigator.storage.persisted())).toBe(true);
});

it('pins a note to a page with the shortcut', async () => {
  page = await firefox.browser.newPage();
  await page.goto((await serveSite({ '/': html(article()) })).origin);
  await selectText(page, '.middle', 'north pier');
  await firefox.chord('Alt+Shift+N');
  // Firefox does not let a sidebar take the focus by itself.
  await hintOfNote().toBe('Click here to write the note');
  await firefox.click('.note-editor textarea');
  await focusOn('.note-editor textarea');
  await hintOfNote().toBe('Write a note');
  await firefox.type('which gate');
  await firefox.chord('Enter');
  await expect.poll(() => highlightsOn(page)).toEqual(['north pier']);
  await sidebarText().toContain('which gate');
});

it('follows a page that changes its address without loading, with the sidebar closed', async () => {
  await firefox.chord('Alt+Shift+O');
  await sidebarText().toBe(null);
  await page.evaluate(() => history.pushState(null, '', '/timetable'));
  await expect.poll(() => highlightsOn(page)).toEqual([]);
  await page.evaluate(() => history.back());
  await expect.poll(() => highlightsOn(page)).toEqual(['north pier']);
});

it('has both after the page is reloaded and the sidebar reopened', async () => {
  await page.reload();
  await expect.poll(() => highlightsOn(page)).toEqual(['north pier']);
  await firefox.chord('Alt+Shift+O');
  await firefox.sidebarReady();
  expect(await elements()).toMatchObject([{ text: 'pier' }]);
  expect((await firefox.execute('list_pins')).pins).toMatchObject([
    { note: 'which gate', quote: 'north pier', anchor: 'exact' },
  ]);
});

it('exports the same picture from the sidebar and from the background page', async () => {
  await firefox.drag([30, 90]);
  await firefox.chord(process.platform === 'darwin' ? 'Meta+e' : 'Control+e');
  const picture = await pixelsOf(await firefox.nextPng());
  expect(picture.count(INK)).toBeGreaterThan(500);
  expect(await firefox.execute('export_png')).toMatchObject({ ok: true });
  expect((await pixelsOf(await firefox.nextPng())).data.equals(picture.data)).toBe(true);
});

it('pairs with the MCP server over loopback, for as long as the person lets data out', async ({ onTestFinished }) => {
  const home = scratchFolder();
  const sideboard = sideboardCommand(home);
  onTestFinished(async () => {
    await sideboard.stop();
    rmSync(home, { recursive: true });
  });
  const pairing = sideboard.start('pair', '--port', String(await freePort()));
  const [code] = await until(() => /sb-\S+(?=\n)/.exec(pairing.output));
  await firefox.clickOnWelcome('.ways .button');
  await firefox.click('[aria-label="Pairing code"]');
  await focusOn('[aria-label="Pairing code"]');
  await firefox.type(code);
  await firefox.chord('Enter');
  await firefox.answerPrompt('Deny');
  await sidebarText().toContain('Nothing was sent');
  await firefox.click('.mcp-connection .button.primary');
  expect(await firefox.answerPrompt('Allow')).toMatch(/website content/i);
  await expect.poll(() => pairing.output).toContain('Paired.');

  const agent = await sideboard.stdio();
  await agent.must('add_element', { kind: 'sticky', text: 'From the agent' });
  expect((await elements()).map(({ text }) => text)).toEqual(['pier', 'From the agent']);

  await firefox.inSidebar((view) => view.browser.permissions.remove({ data_collection: ['websiteContent'] }));
  await sidebarText().toContain('Off until you pair');
});
