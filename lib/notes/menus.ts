/** The context menu and the shortcuts. They work with the panel closed. */
import { browser, type Browser } from 'wxt/browser';
import { Draft } from '../board/draft';
import { messageOf } from '../board/refusal';
import { commitAsPerson, defaultBoard } from '../db/boards';
import { openDocument } from '../db/replica';
import { LIMITS } from '../limits';
import { clipImage, clipLink, clipRegion, clipSelection, findOnPage } from './clipping';
import { addClip, type Clipping } from './clips';
import { openPanel, sendCue, type Cue } from './cue';
import { hasSelection, pinNote } from './editing';
import { recordStep } from './journey';
import type { Scope } from './note';
import { askPage, pageIn, type TabPage } from './tab';

type Click = Partial<Browser.contextMenus.OnClickData>;
type Action = (page: TabPage, click: Click) => Promise<Cue | null>;

const IN_FRAME = 'Text inside an embedded frame cannot be highlighted.';

async function pin(page: TabPage, scope: Scope, text?: string): Promise<Cue | null> {
  const note = await pinNote(page, scope, text);
  return note && { note: { id: note.id, edit: true } };
}

/** Where a place cannot be pinned, the note goes on the page as a whole, and the person is told why. */
async function pinToPlace(page: TabPage, scope: Scope, { frameId, selectionText }: Click): Promise<Cue | null> {
  const barrier = page.barrier ?? (scope === 'text' && frameId ? IN_FRAME : null);
  if (!barrier) return pin(page, scope);
  const quoted = selectionText ? `“${selectionText.slice(0, LIMITS.noteLength / 2)}”\n` : '';
  return { ...(await pin(page, 'page', quoted)), message: `${barrier} This note is on the page as a whole.` };
}

async function put(clipping: Clipping | null): Promise<Cue | null> {
  if (!clipping) return null;
  const board = await defaultBoard();
  const draft = new Draft((await openDocument(board)).board);
  const { id } = addClip(draft, clipping);
  await commitAsPerson(draft, 'Add clip', clipping.file && [clipping.file]);
  return { clip: { board, id } };
}

/** What comes from an embedded frame is that frame's, so that a share with the page around it cannot read it. */
const sourceOf = (page: TabPage, { frameId, frameUrl }: Click): TabPage =>
  frameId && frameUrl && !page.barrier ? { ...page, url: frameUrl, barrier: IN_FRAME } : page;

async function clipText(page: TabPage, click: Click): Promise<Cue | null> {
  const source = sourceOf(page, click);
  const isPlain = source.barrier || click.editable;
  return put(isPlain ? { page: source, spot: null, text: click.selectionText ?? '' } : await clipSelection(page));
}

async function addJourneyStep(page: TabPage): Promise<Cue> {
  const board = await defaultBoard();
  const { step, number } = await recordStep(page, board);
  if (!page.barrier) await askPage(page.tabId, 'notice', `Step ${number} added`);
  return { clip: { board, id: step.id } };
}

interface MenuItem {
  title: string;
  contexts: `${Browser.contextMenus.ContextType}`[];
  run: Action;
}

const ANYWHERE: MenuItem['contexts'] = ['page', 'frame', 'link', 'image', 'video', 'editable'];

const MENU: Record<string, MenuItem> = {
  'pin-text': {
    title: 'Pin a note to this text',
    contexts: ['selection'],
    run: (page, click) => pinToPlace(page, 'text', click),
  },
  'pin-element': {
    title: 'Pin a note to an element…',
    contexts: ANYWHERE,
    run: (page) => pinToPlace(page, 'element', {}),
  },
  'pin-page': { title: 'Pin a note to this page', contexts: ANYWHERE, run: (page) => pin(page, 'page') },
  'pin-site': { title: 'Pin a note to this site', contexts: ANYWHERE, run: (page) => pin(page, 'site') },
  'clip-text': { title: 'Send this text to the board', contexts: ['selection'], run: clipText },
  'clip-link': {
    title: 'Send this link to the board',
    contexts: ['link'],
    async run(page, { linkUrl = '', ...click }) {
      const source = sourceOf(page, click);
      return put(clipLink(source, linkUrl, await findOnPage(source, 'link', linkUrl)));
    },
  },
  'clip-image': {
    title: 'Send this image to the board',
    contexts: ['image'],
    async run(page, { srcUrl = '', ...click }) {
      const source = sourceOf(page, click);
      return put(await clipImage(source, srcUrl, await findOnPage(source, 'image', srcUrl)));
    },
  },
  'clip-region': {
    title: 'Send a region to the board…',
    contexts: ANYWHERE,
    run: async (page) => put(await clipRegion(page)),
  },
  'journey-step': { title: 'Add this page to the journey', contexts: ANYWHERE, run: addJourneyStep },
};

/** By the names in the manifest's `commands`. */
const SHORTCUTS: Record<string, Action> = {
  'pin-note': async (page) => pinToPlace(page, (await hasSelection(page)) ? 'text' : 'element', {}),
  async clip(page) {
    const isText = (await hasSelection(page)) || (!page.barrier && (await askPage(page.tabId, 'selectedText')));
    return put(await (isText ? clipSelection(page) : clipRegion(page)));
  },
  'journey-step': addJourneyStep,
};

async function act(action: Action | undefined, tab: Browser.tabs.Tab | undefined, click: Click = {}): Promise<void> {
  if (!action || !tab) return;
  // Opening the panel would reflow the page just as it is captured.
  const opensPanel = action !== addJourneyStep;
  // Inside the PDF viewer a click names no tab and no window.
  if (opensPanel && tab.windowId >= 0) openPanel(tab.windowId);
  const [{ id, windowId } = tab] =
    (tab.id ?? -1) < 0 ? await browser.tabs.query({ active: true, lastFocusedWindow: true }) : [];
  const cue = await pageIn(id!)
    .then((page) => action(page, click))
    .catch((error: unknown): Cue => ({ message: messageOf(error) }));
  if (cue) await sendCue(windowId, cue);
  if (cue?.message && !opensPanel) await askPage(id!, 'notice', cue.message).catch(() => undefined);
}

export function startMenus(): void {
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    for (const [id, { title, contexts }] of Object.entries(MENU)) {
      browser.contextMenus.create({
        id,
        title,
        contexts: contexts as Browser.contextMenus.CreateProperties['contexts'],
      });
    }
  });
  browser.contextMenus.onClicked.addListener((click, tab) => void act(MENU[click.menuItemId]?.run, tab, click));
  browser.commands.onCommand.addListener((name, tab) => void act(SHORTCUTS[name], tab));
}
