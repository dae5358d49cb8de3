/**
 * A picture of the board, cached as small canvases that the browser moves by itself. Panning paints only the tiles
 * that come into view, and an edit only the part that it touched. While the zoom changes, the old tiles are stretched,
 * and a sharp set is painted out of sight a few tiles in each frame.
 */
import type { Camera } from '@/lib/editor/camera';
import { grow, intersects, join, union, type Box, type Size } from '@/lib/geometry/box';

/** Gives null where there is nothing to paint, so that an empty tile needs no canvas. */
export type AreaPainter = (area: Box, scale: number) => ((context: CanvasRenderingContext2D) => void) | null;

export interface View {
  camera: Camera;
  viewport: Size;
  pixelRatio: number;
  zooming: boolean;
}

interface Tile {
  column: number;
  row: number;
  canvas: HTMLCanvasElement | null;
  /** In board coordinates. */
  dirty: Box | null;
}

/** In CSS pixels. */
const TILE_SIDE = 256;
/** Tiles this far out of view are kept, for panning back. */
const KEPT_RING = 1;
/** How far stretched tiles may drift from their own scale before a zoom in progress repaints them. */
const DRIFT = { min: 0.6, max: 2.5 };
/** Scales this close are the same to the eye, and differ only by rounding. */
const SAME_SCALE = 1e-9;
const SPARE_CANVASES = 16;
const BOXES_CHECKED_SINGLY = 500;

/** Allocating a canvas's pixels costs more than painting them, so tiles hand their canvases on. */
const spares: HTMLCanvasElement[] = [];

/** The tiles of one zoom level. */
class Sheet {
  readonly element = document.createElement('div');
  private readonly tiles = new Map<string, Tile>();
  private readonly side: number;
  /** Tiles are placed relative to this one, since CSS lengths lose precision far from zero. */
  private readonly home: { column: number; row: number };

  constructor(
    readonly scale: number,
    { camera, pixelRatio }: View,
  ) {
    this.side = TILE_SIDE * Math.min(2, Math.round(pixelRatio) || 1);
    this.home = { column: Math.floor((camera.x * scale) / this.side), row: Math.floor((camera.y * scale) / this.side) };
    this.element.className = 'tile-sheet';
  }

  place({ camera, pixelRatio }: View): void {
    const exact = (camera.zoom * pixelRatio) / this.scale;
    const stretch = Math.abs(exact - 1) < SAME_SCALE ? 1 : exact;
    // Whole device pixels, or the tiles would blur.
    const offset = (tile: number, from: number): number =>
      Math.round((tile * this.side - from * this.scale) * stretch) / pixelRatio;
    this.element.style.transform = `translate(${offset(this.home.column, camera.x)}px,${offset(this.home.row, camera.y)}px) scale(${stretch / pixelRatio})`;
  }

  invalidate(boxes: readonly Box[] | null): void {
    for (const tile of this.tiles.values()) {
      const area = this.areaOf(tile);
      for (const box of boxes?.map((each) => grow(each, 2 / this.scale)) ?? [area]) {
        if (intersects(box, area)) tile.dirty = tile.dirty ? join(tile.dirty, box) : box;
      }
    }
  }

  /** Paints at least one tile, and stops at the deadline. Gives true if all that is in view is done. */
  paint({ camera, viewport, zooming }: View, painter: AreaPainter, deadline: number): boolean {
    const indexAt = (position: number): number => Math.floor((position * this.scale) / this.side);
    const [left, right] = [indexAt(camera.x), indexAt(camera.x + viewport.width / camera.zoom)];
    const [top, bottom] = [indexAt(camera.y), indexAt(camera.y + viewport.height / camera.zoom)];
    // A zoom that goes in often comes back out.
    for (const [key, { column, row, canvas }] of zooming ? [] : this.tiles) {
      if (
        column >= left - KEPT_RING &&
        column <= right + KEPT_RING &&
        row >= top - KEPT_RING &&
        row <= bottom + KEPT_RING
      )
        continue;
      release(canvas);
      this.tiles.delete(key);
    }
    let painted = false;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const known = this.tiles.get(`${column} ${row}`);
        if (known && !known.dirty) continue;
        if (painted && performance.now() > deadline) return false;
        const tile = known ?? { column, row, canvas: null, dirty: null };
        this.tiles.set(`${column} ${row}`, tile);
        painted = this.paintTile(tile, painter) || painted;
      }
    }
    return true;
  }

  remove(): void {
    for (const { canvas } of this.tiles.values()) release(canvas);
    this.element.remove();
  }

  private areaOf({ column, row }: Tile): Box {
    const side = this.side / this.scale;
    return { x: column * side, y: row * side, width: side, height: side };
  }

  private paintTile(tile: Tile, painter: AreaPainter): boolean {
    const { scale, side } = this;
    const area = this.areaOf(tile);
    const dirty = tile.dirty ?? area;
    tile.dirty = null;
    const pixel = (position: number, origin: number, round: (value: number) => number): number =>
      Math.min(side, Math.max(0, round((position - origin) * scale)));
    const [x, y] = [pixel(dirty.x, area.x, Math.floor), pixel(dirty.y, area.y, Math.floor)];
    const [width, height] = [
      pixel(dirty.x + dirty.width, area.x, Math.ceil) - x,
      pixel(dirty.y + dirty.height, area.y, Math.ceil) - y,
    ];
    const paint = painter(
      grow({ x: area.x + x / scale, y: area.y + y / scale, width: width / scale, height: height / scale }, 1 / scale),
      scale,
    );
    if (!paint && !tile.canvas) return false;
    const whole = !tile.canvas || (width === side && height === side);
    const context = (tile.canvas ??= this.createCanvas(tile)).getContext('2d')!;
    if (whole) context.reset();
    else context.clearRect(x, y, width, height);
    context.save();
    if (width < side || height < side) {
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
    }
    context.setTransform(scale, 0, 0, scale, -tile.column * side, -tile.row * side);
    paint?.(context);
    context.restore();
    return true;
  }

  private createCanvas({ column, row }: Tile): HTMLCanvasElement {
    const canvas = spares.pop() ?? document.createElement('canvas');
    if (canvas.width !== this.side || canvas.height !== this.side) canvas.width = canvas.height = this.side;
    canvas.style.cssText = `left:${(column - this.home.column) * this.side}px;top:${(row - this.home.row) * this.side}px`;
    return this.element.appendChild(canvas);
  }
}

function release(canvas: HTMLCanvasElement | null): void {
  if (!canvas) return;
  canvas.remove();
  // A size of zero gives the pixels back at once, without waiting for the garbage collector.
  if (spares.length < SPARE_CANVASES) spares.push(canvas);
  else canvas.width = 0;
}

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
      (Math.abs(scale / sheet.scale - 1) < SAME_SCALE ||
        (view.zooming && scale / sheet.scale > DRIFT.min && scale / sheet.scale < DRIFT.max));
    if (!this.shown) this.show(new Sheet(scale, view));
    let done: boolean;
    if (suits(this.shown)) {
      this.dropNext();
      done = this.shown.paint(view, this.painter, deadline);
    } else {
      if (!suits(this.next)) this.dropNext();
      this.next ??= new Sheet(scale, view);
      done = this.next.paint(view, this.painter, deadline);
      if (done) this.show(this.next);
    }
    this.shown!.place(view);
    return done;
  }

  clear(): void {
    this.dropNext();
    this.shown?.remove();
    this.shown = null;
  }

  private show(sheet: Sheet): void {
    this.shown?.remove();
    this.root.append(sheet.element);
    [this.shown, this.next] = [sheet, null];
  }

  private dropNext(): void {
    this.next?.remove();
    this.next = null;
  }
}
