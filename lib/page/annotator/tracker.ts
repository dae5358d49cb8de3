/** Keeps a page's notes in their places while the page loads, changes and navigates. */
import { isSamePage } from '../../anchors/page-identity';
import type { Work } from '../../work';
import type { Mark, PageMarks, Places } from '../../notes/marks';
import { addressShown } from '../address';
import { Highlights } from './highlights';
import { PageText } from './page-text';
import { place, placementOf, placeUnchanged, type Placement } from './placement';
import { inSlices } from '../../platform/slices';

const SETTLE_MS = 100;
/** After a pass, a restless page is left alone for this many times as long as the pass took. */
const REST = 4;
/** A shadow root that is attached late causes no mutation, so lost notes are looked for a few more times. */
const RETRIES_MS = [500, 1_000, 2_000, 4_000, 8_000, 16_000];
const CHANGES = { childList: true, characterData: true, subtree: true, attributeFilter: ['src', 'alt', 'aria-label'] };

export const readPage = (): Promise<PageText> => inSlices(PageText.read(document.documentElement));

const keyOf = ({ id, anchor }: Mark): string =>
  `${id} ${anchor.seen?.position} ${anchor.quote} ${anchor.element?.path}`;

export class Tracker {
  readonly highlights = new Highlights();
  private wanted: PageMarks = { url: addressShown(), marks: [], muted: false };
  private text = '';
  /** By `keyOf`, so that a note that is pinned again is looked for again. Null is lost. */
  private placements = new Map<string, Placement | null>();
  private passes: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStale = false;
  private restMs = 0;
  private retries = 0;
  private readonly observer = new MutationObserver(() => this.pageChanged());

  constructor(private readonly onPass: () => void) {}

  get muted(): boolean {
    return this.wanted.muted;
  }

  /** Resolves once every mark is placed or known to be lost. */
  track(wanted: PageMarks): Promise<void> {
    if (!isSamePage(wanted.url, this.wanted.url)) this.highlights.show([]);
    this.wanted = wanted;
    this.retries = 0;
    return this.pass();
  }

  placementOf(id: string): Placement | null {
    const mark = this.wanted.marks.find((each) => each.id === id);
    return (mark && this.placements.get(keyOf(mark))) ?? null;
  }

  places(): Places {
    return Object.fromEntries(
      this.wanted.marks.flatMap((mark) => {
        const placement = this.placements.get(keyOf(mark));
        if (placement === undefined) return [];
        const shown = placement?.state === 'exact' ? mark.anchor.shown : placement?.shown;
        const text = placement && (shown ?? this.text.slice(placement.start, placement.end));
        return [[mark.id, { state: placement?.state ?? 'lost', text, position: placement?.start ?? null }]];
      }),
    );
  }

  private pageChanged(): void {
    if (!this.isStale) this.schedule(SETTLE_MS + this.restMs);
    this.isStale = true;
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.pass(), delay);
  }

  private pass(): Promise<void> {
    const pass = this.passes.then(async () => {
      const started = performance.now();
      clearTimeout(this.timer);
      this.isStale = false;
      const wanted = isSamePage(this.wanted.url, addressShown()) ? this.wanted : { ...this.wanted, marks: [] };
      await inSlices(this.placeAll(wanted));
      this.restMs = REST * (performance.now() - started);
      const retry = [...this.placements.values()].includes(null) ? RETRIES_MS[this.retries] : undefined;
      if (this.isStale) this.schedule(SETTLE_MS + this.restMs);
      else if (retry && ++this.retries) this.schedule(retry);
      this.onPass();
    });
    this.passes = pass.catch(() => undefined);
    return pass;
  }

  private *placeAll(wanted: PageMarks): Work<void> {
    const placements = new Map<string, Placement | null>();
    const show = (): void => {
      const open = wanted.muted ? [] : wanted.marks.filter(({ resolved }) => !resolved);
      this.highlights.show(
        open.flatMap((mark) => {
          const placement = placements.get(keyOf(mark)) ?? this.placements.get(keyOf(mark));
          return placement ? [{ mark, placement }] : [];
        }),
      );
    };
    this.observer.disconnect();
    if (wanted.marks.length > 0) {
      this.observer.observe(document, CHANGES);
      const page = yield* PageText.read(document.documentElement);
      for (const root of page.shadowRoots) this.observer.observe(root, CHANGES);
      const known = page.text === this.text ? this.placements : undefined;
      for (const mark of wanted.marks) {
        const earlier = mark.anchor.element ? undefined : known?.get(keyOf(mark));
        const placement = earlier === undefined ? placeUnchanged(page, mark.anchor) : placementOf(page, earlier);
        if (placement || earlier === null) placements.set(keyOf(mark), placement);
        yield;
      }
      // What has not changed shows at once; the search for the rest takes longer.
      show();
      for (const mark of wanted.marks) {
        if (!placements.has(keyOf(mark))) placements.set(keyOf(mark), yield* place(page, mark.anchor));
        yield;
      }
      this.text = page.text;
    }
    this.placements = placements;
    show();
  }
}
