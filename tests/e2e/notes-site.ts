/** Pages for the tests of notes and clips, and the person's ways of acting on them. */
import { createCanvas } from '@napi-rs/canvas';
import { named, press, serveSite } from '../support/session';

export const OPENING = 'The harbour wakes before dawn. Gulls circle the fish market while porters stack crates of ice.';
export const FERRIES = 'Ferries leave the north pier every twenty minutes, weather permitting.';
export const CLOSING = 'By noon the quay is quiet again, and only the harbour master keeps watch from her tower.';

export const html = (body, title = 'Harbour guide') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><body>${body}`;

export const article = (middle = FERRIES) =>
  `<h1>Harbour guide</h1><p id="opening">${OPENING}</p><p class="middle">${middle}</p><p id="closing">${CLOSING}</p>`;

export function redPng() {
  const canvas = createCanvas(200, 100);
  const context = canvas.getContext('2d');
  context.fillStyle = '#ff0000';
  context.fillRect(0, 0, 200, 100);
  return canvas.toBuffer('image/png');
}

export const serving = (body, headers) => (_request, response) => response.writeHead(200, headers).end(body);

/** `site.pages` can be changed between visits. */
export async function editableSite(pages) {
  return { ...(await serveSite(pages)), pages };
}

/** The text of every highlight on a page, sorted. */
export const highlightsOn = (page) =>
  page.evaluate(() =>
    ['sideboard-note', 'sideboard-agent'].flatMap((name) => [...(CSS.highlights.get(name) ?? [])].map(String)).sort(),
  );

/** The box of some text in an element. */
export async function boxOfText(page, selector, text) {
  return (await page.waitForSelector(selector)).evaluate((element, wanted) => {
    const range = new Range();
    const start = element.firstChild.data.indexOf(wanted);
    range.setStart(element.firstChild, start);
    range.setEnd(element.firstChild, start + wanted.length);
    return range.getBoundingClientRect().toJSON();
  }, text);
}

/** Selects text on one line with the mouse. */
export async function selectText(page, selector, text) {
  const { left, right, y, height } = await boxOfText(page, selector, text);
  await page.evaluate(() => getSelection().removeAllRanges());
  await page.mouse.move(left + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(right - 1, y + height / 2, { steps: 2 });
  await page.mouse.up();
}

export async function showNotes(panel) {
  if (!(await panel.$('.note-filters'))) await press(panel, 'Notes');
  await panel.waitForSelector('.note-filters');
}

export async function writeNote(panel, text) {
  await panel.waitForFunction(() => document.activeElement.matches('.note-editor textarea'), { polling: 20 });
  await panel.keyboard.type(text);
  await panel.keyboard.press('Enter');
  await named(panel, 'Edit note').wait();
  await panel.waitForSelector('.note-editor', { hidden: true });
}

/** The text of each listed note, on one line. */
export const cardsIn = (panel) =>
  panel.$$eval('.note-card', (cards) => cards.map(({ innerText }) => innerText.replace(/\s+/g, ' ')));

const activeTab = 'chrome.tabs.query({ active: true, lastFocusedWindow: true }).then(([tab]) => tab)';

export const badgeOf = async (session) =>
  (await session.worker()).evaluate(`${activeTab}.then(({ id }) => chrome.action.getBadgeText({ tabId: id }))`);

/** A headless browser draws no menu and takes no browser shortcut, so their events are raised in the worker. */
export const chooseFromMenu = async (session, click) =>
  (await session.worker()).evaluate(
    `${activeTab}.then((tab) => chrome.contextMenus.onClicked.dispatch(${JSON.stringify(click)}, tab))`,
  );

export const useShortcut = async (session, name) =>
  (await session.worker()).evaluate(
    `${activeTab}.then((tab) => chrome.commands.onCommand.dispatch(${JSON.stringify(name)}, tab))`,
  );

export const pickerOn = (page) => page.waitForSelector('html > [popover]');
