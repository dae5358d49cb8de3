/** A new user's first minute, in a browser with no flags and no key, and `npm start` where there is no display. */
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { TONES } from '@/lib/render/colours';
import { scratchFolder } from '../support/mcp';
import {
  axeViolations,
  drag,
  elementsOf,
  pixelsOf,
  press,
  serveSite,
  startSession,
  useTheme,
  waitForText,
} from '../support/session';
import { article, highlightsOn, html, selectText, useShortcut, writeNote } from './notes-site';

const scratch = scratchFolder();
let session, welcome;

const isWelcome = (target) => target.url().endsWith('/welcome.html');
const isPanel = (target) => target.url().endsWith('/sidepanel.html');

async function panelFrom(button) {
  await welcome.bringToFront();
  await press(welcome, button);
  const panel = await (await session.browser.waitForTarget(isPanel)).asPage();
  await panel.waitForFunction(() => performance.getEntriesByName('features-loaded').length > 0);
  return panel;
}

beforeAll(async () => {
  session = await startSession({ webmcp: false, profile: join(scratch, 'profile') });
  welcome = await (await session.browser.waitForTarget(isWelcome)).asPage();
  await waitForText(welcome, 'A board beside any page');
});
afterAll(async () => {
  await session.close();
  rmSync(scratch, { recursive: true, force: true });
});

it.for(['light', 'dark'])('has a welcome page that fits and is accessible in the %s theme', async (theme) => {
  await useTheme(welcome, theme);
  await welcome.waitForSelector(`[data-theme=${theme}]`);
  for (const width of [320, 900]) {
    await welcome.setViewport({ width, height: 800 });
    expect(await welcome.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    expect(await axeViolations(welcome)).toEqual([]);
  }
  await welcome.setViewport(null);
});

it('is given every shortcut that it suggests', async () => {
  const commands = await welcome.evaluate(() => chrome.commands.getAll());
  expect(commands).toHaveLength(4);
  expect(commands.filter(({ shortcut }) => !shortcut)).toEqual([]);
});

it('leads from the welcome page to a sketch, a note, the demo and an agent', async () => {
  let panel = await panelFrom('Open the board');
  await press(panel, 'Rectangle');
  await drag(panel, [80, 120], [220, 200]);
  expect(await elementsOf(panel)).toMatchObject([{ kind: 'rectangle' }]);

  expect(await welcome.$eval('main', ({ innerText }) => innerText)).toMatch(/select some text and press \S*H/);
  const page = await session.visit((await serveSite({ '/': html(article()) })).origin);
  await selectText(page, '.middle', 'north pier');
  await useShortcut(session, 'pin-note');
  await writeNote(panel, 'Which gate?');
  await expect.poll(() => highlightsOn(page)).toEqual(['north pier']);

  await session.closePanel(panel);
  panel = await panelFrom('Find the gap');
  await waitForText(panel, 'See the calls');
  expect(await panel.$$('.pin-badge')).toHaveLength(1);
  expect((await elementsOf(panel)).map(({ text }) => text)).toEqual(expect.arrayContaining(['Cart', 'Success']));

  await press(welcome, 'Connect an agent');
  for (const way of ['Built-in assistant', 'WebMCP', 'MCP server']) await waitForText(panel, way);
});

it('does not open the welcome page again', async () => {
  await welcome.close();
  await session.crashAndRestart();
  // A page that has loaded and been answered comes after all that the install began.
  await elementsOf(await session.openTab());
  expect(session.browser.targets().filter(isWelcome)).toEqual([]);
});

it('takes a headless tour where there is no display', { skip: process.platform !== 'linux' }, async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], {
    cwd: resolve(import.meta.dirname, '../..'),
    env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', TMPDIR: scratch },
  });
  expect(stdout).toContain('There is no display');
  const [, folder] = /panel\.png to (.+)/.exec(stdout);
  for (const name of ['board.png', 'panel.png']) {
    const picture = await pixelsOf(readFileSync(join(folder, name)));
    for (const tone of ['blue', 'amber', 'rose', 'green']) expect(picture.count(TONES[tone].fill)).toBeGreaterThan(500);
  }
});
