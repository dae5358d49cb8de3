/**
 * A picture of the board, cached as small canvases that the browser moves by itself. Panning paints only the tiles
 * that come into view, and an edit only the part that it touched. While the zoom changes, the old tiles are stretched,
 * and a sharp set is painted out of sight a few tiles in each frame.
 */
import { union, type Box } from '@/lib/geometry/box';
import { isSameScale, Sheet, type AreaPainter, type View } from './tile-sheet';

/** How far stretched tiles may drift from their own scale before a zoom in progress repaints them. */
const DRIFT = { min: 0.6, max: 2.5 };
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
        (view.zooming && scale / sheet.scale > DRIFT.min && scale / sheet.scale < DRIFT.max));
    this.shown ??= new Sheet(this.root, scale, view);
    let done: boolean;
    if (suits(this.shown)) {
      this.dropNext();
      done = this.shown.paint(view, this.painter, deadline);
    } else {
      if (!suits(this.next)) this.dropNext();
      this.next ??= new Sheet(this.root, scale, view);
      done = this.next.paint(view, this.painter, deadline);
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

  private showNext(): void {
    this.shown?.remove();
    [this.shown, this.next] = [this.next, null];
  }

  private dropNext(): void {
    this.next?.remove();
    this.next = null;
  }
}
