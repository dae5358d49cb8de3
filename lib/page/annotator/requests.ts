/** What the worker and the panel may ask of a page. The types of `askPage` come from this table. */
import { findQuote } from '../../anchors/find-quote';
import { anchorAt } from '../../anchors/locate';
import { isSamePage } from '../../anchors/page-identity';
import type { Anchor } from '../../anchors/schema';
import { wordsOf, type Span } from '../../anchors/text';
import type { Quote } from '../../anchors/candidates';
import type { Box, Size } from '../../geometry/box';
import { LIMITS } from '../../limits';
import type { Places, Revealed } from '../../notes/marks';
import { askWorkerFromPage } from '../../platform/messages';
import { addressShown } from '../address';
import { anchorOfElement, wordlessAnchorOf } from './element-anchor';
import { listItemAround } from './list-item';
import { Overlay } from './overlay';
import type { PageText } from './page-text';
import { elementFrom, inWindow, pickElement, pickRegion, windowBox } from './pickers';
import { place, scrollTo, type Placement } from './placement';
import { partShown, readableText, withHiddenBlanked } from './readable-text';
import { selectedSpan, whyNoSelection } from './selection';
import { inSlices } from '../../platform/slices';
import { readPage, type Tracker } from './tracker';

/** A part of the window, ready to be captured. */
export interface Region {
  box: Box;
  windowWidth: number;
  spot: Anchor | null;
}

/** A link or an image. Its size is that of all of it, in the window or not. */
export interface Resource extends Region {
  label: string;
  size: Size;
}

const NOTICE_MS = 2_000;
/** How long a page that was just opened gets to show the spot that it was opened for. */
const SPOT_WAITS_MS = [0, 250, 500, 1_000, 2_000, 4_000];

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = (): Promise<unknown> => Promise.race([new Promise(requestAnimationFrame), wait(250)]);

async function anchorOf(page: PageText, span: Span): Promise<Anchor> {
  if (span.end - span.start > LIMITS.noteLength) {
    throw new Error(`A quote holds at most ${LIMITS.noteLength} characters. Select less.`);
  }
  return { ...(await inSlices(anchorAt(page.index, span, listItemAround(page, span)))), ...partShown(page, span) };
}

export class Requests {
  private overlay = new AbortController();

  constructor(private readonly tracker: Tracker) {}

  ping = (): boolean => true;

  /** Fetches this page's marks and places them. */
  sync = async (): Promise<Places> => {
    await this.tracker.track(await askWorkerFromPage('marksFor', addressShown()));
    return this.tracker.places();
  };

  places = (): Places => this.tracker.places();

  selection = async (): Promise<Anchor | { missing: string }> => {
    const page = await readPage();
    const span = selectedSpan(page);
    return span ? anchorOf(page, span) : { missing: whyNoSelection() };
  };

  /** As the browser would copy it, with its line breaks. It copies no password. */
  selectedText = (): string =>
    document.activeElement?.matches('[type=password]') ? '' : String(getSelection()).trim();

  /** The selection hides the highlight that takes its place. */
  deselect = (): void => getSelection()?.removeAllRanges();

  /** The anchor if the quote is there once; else how often it is. Null if the tab has gone on to another page. */
  quote = async ({ url, ...wanted }: Quote & { url: string }): Promise<Anchor | number | null> => {
    const page = await readPage();
    if (!isSamePage(url, addressShown())) return null;
    // Pages hide tooltips in mid-sentence, and copies of their text for other screen sizes. A reader quotes neither.
    const shown = findQuote(await inSlices(withHiddenBlanked(page)), wanted);
    const found = shown.length ? shown : findQuote(page.text, wanted);
    return found.length === 1 ? anchorOf(page, found[0]!) : found.length;
  };

  pickElement = async (): Promise<Anchor | null> => {
    const element = await pickElement(this.freshOverlay());
    return element && inSlices(anchorOfElement(await readPage(), element));
  };

  pickRegion = async (): Promise<Region | null> => {
    const box = await pickRegion(this.freshOverlay());
    return box && this.regionOf(box);
  };

  wholeWindow = (): Promise<Region> => this.regionOf(windowBox());

  cancelPicking = (): void => this.overlay.abort();

  notice = (text: string): void => {
    new Overlay(text, AbortSignal.any([this.freshOverlay(), AbortSignal.timeout(NOTICE_MS)]));
  };

  /** The link or the image with this address, if the page has one. */
  resource = async ({ kind, address }: { kind: 'link' | 'image'; address: string }): Promise<Resource | null> => {
    const page = await readPage();
    const matches = [...page.elements.keys()].filter((element) =>
      kind === 'link'
        ? element instanceof HTMLAnchorElement && element.href === address
        : element instanceof HTMLImageElement && [element.currentSrc, element.src].includes(address),
    );
    const boxOf = (element: Element): Box => inWindow(element.getBoundingClientRect());
    const element =
      matches.find((each) => each.matches(':hover, :focus')) ??
      matches.find((each) => boxOf(each).width > 0 && boxOf(each).height > 0) ??
      matches[0];
    if (!element) return null;
    const spot = await inSlices(anchorOfElement(page, element));
    const { width, height } = element.getBoundingClientRect();
    const label = wordsOf(spot) || spot.element!.label;
    return { box: boxOf(element), windowWidth: innerWidth, spot, label, size: { width, height } };
  };

  revealNote = async (id: string): Promise<Revealed> => {
    await this.sync();
    return this.reveal(this.tracker.placementOf(id));
  };

  revealSpot = async (spot: Anchor): Promise<Revealed> => {
    await this.sync();
    for (const ms of SPOT_WAITS_MS) {
      await wait(ms);
      const placement = await inSlices(place(await readPage(), spot));
      if (placement) return this.reveal(placement);
    }
    return 'lost';
  };

  read = async (maxLength: number): Promise<{ text: string; truncated: boolean; selection: string }> => ({
    ...(await inSlices(readableText(maxLength))),
    selection: this.selectedText().slice(0, maxLength),
  });

  private reveal(placement: Placement | null): Revealed {
    if (!placement) return 'lost';
    if (!this.tracker.muted) this.tracker.highlights.flash(placement);
    return scrollTo(placement) ? 'shown' : 'hidden';
  }

  private freshOverlay(): AbortSignal {
    this.overlay.abort();
    return (this.overlay = new AbortController()).signal;
  }

  private async regionOf(box: Box): Promise<Region> {
    this.overlay.abort();
    // The second frame starts once the first, without the overlay, is on screen.
    await nextFrame();
    await nextFrame();
    const [smallest] = [0.5, 0.35, 0.65]
      .flatMap((share) => elementFrom(box.x + box.width * share, box.y + box.height * share) ?? [])
      .sort((a, b) => a.getBoundingClientRect().height - b.getBoundingClientRect().height);
    return { box, windowWidth: innerWidth, spot: smallest ? wordlessAnchorOf(smallest) : null };
  }
}
