/**
 * A picture of the board, cached as small canvases that the browser moves by itself. Panning paints only the tiles
 * that come into view, and an edit only the part that it touched. While the zoom changes, the old tiles are stretched,
 * and a sharp set is painted out of sight a few tiles in each frame.
 */
import { boxAt, centreOf, union, type Box } from '@/lib/geometry/box';
import { isSameScale, Sheet, type AreaPainter, type View } from './tile-sheet';

/** A zoom in progress repaints its tiles when they are stretched further than this, or no longer cover the view. */
const MOST_STRETCH = 2.5;
/** Going out, it spreads a view's worth of pixels this much wider than the view, so that they last a dozen frames. */
const REACH = 1.6;
const BOXES_CHECKED_SINGLY = 500;

export class TileLayer {
  private shown: Sheet | null = null;
  private next: Sheet | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly painter: AreaPainter,
  ) {}

  /** Null means everywhere. */
  invalidate(boxes: readonly Box[] | null): void {
    const few = boxes && boxes.length > BOXES_CHECKED_SINGLY ? [union(boxes)!] : boxes;
    this.shown?.invalidate(few);
    this.next?.invalidate(few);
  }

  /** Gives true if it needs no further frame. */
  update(view: View, deadline: number): boolean {
    const scale = view.camera.zoom * view.pixelRatio;
    const suits = (sheet: Sheet | null): sheet is Sheet =>
      !!sheet &&
      (isSameScale(scale, sheet.scale) ||
        (view.zooming && scale / sheet.scale < MOST_STRETCH && sheet.covers(view.area)));
    this.shown ??= this.sheetFor(view, scale);
    let done: boolean;
    if (suits(this.shown)) {
      this.dropNext();
      done = this.shown.paint(view.area, this.painter, deadline);
    } else {
      if (!suits(this.next)) this.dropNext();
      this.next ??= this.sheetFor(view, scale);
      done = this.next.paint(view.area, this.painter, deadline);
      if (done) this.showNext();
    }
    this.shown!.place(view);
    return done;
  }

  clear(): void {
    this.dropNext();
    this.shown?.remove();
    this.shown = null;
  }

  private sheetFor({ area, zooming }: View, scale: number): Sheet {
    if (!zooming || !this.shown || this.shown.covers(area)) return new Sheet(this.root, scale, area);
    const planned = boxAt(centreOf(area), { width: area.width * REACH, height: area.height * REACH });
    return new Sheet(this.root, scale / REACH, planned);
  }

  private showNext(): void {
    this.shown?.remove();
    [this.shown, this.next] = [this.next, null];
  }

  private dropNext(): void {
    this.next?.remove();
    this.next = null;
  }
}
