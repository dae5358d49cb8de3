import type { Camera } from '@/lib/editor/camera';
import { bottomOf, grow, intersects, join, rightOf, type Box, type Size } from '@/lib/geometry/box';
import { clamp } from '@/lib/geometry/point';
import type { Context2D } from '@/lib/render/canvas-surface';

/** Painting that pauses wherever it yields, so that a crowded tile is spread over several frames. */
export type Painting = Generator<void, void>;

/** Gives null where there is nothing to paint, so that an empty tile needs no canvas. */
export type AreaPainter = (area: Box, scale: number) => ((context: Context2D) => Painting) | null;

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
  /** In board coordinates. It stays until the tile's painting has ended. */
  dirty: Box | null;
}

/** In device pixels. Chromium reuses the memory of a bitmap below 960 kB, and maps a larger one afresh each time. */
const SIDE = 448;
/** Tiles this far out of view are kept, for panning back. */
const KEPT_RING = 1;
const SPARE_CANVASES = 16;

/** They may differ by rounding. */
export const isSameScale = (a: number, b: number): boolean => Math.abs(a / b - 1) < 1e-9;

const keyOf = (column: number, row: number): string => `${column} ${row}`;

/** Making a canvas costs more than painting it, so tiles hand their canvases on. */
const spares: HTMLCanvasElement[] = [];

function release({ canvas }: Tile): void {
  if (!canvas) return;
  canvas.remove();
  if (spares.length < SPARE_CANVASES) spares.push(canvas);
  // This gives the pixels back at once, without waiting for the garbage collector.
  else show(canvas, null);
}

function show(canvas: HTMLCanvasElement, bitmap: ImageBitmap | null): void {
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
}

/**
 * The tiles of one zoom level. Each is painted on one easel and handed over as a bitmap: without a GPU, Chromium copies
 * every 2D canvas in view on every frame, changed or not.
 */
export class Sheet {
  private readonly element = document.createElement('div');
  private readonly tiles = new Map<string, Tile>();
  /** In main memory, so that tiles outlive a reset of the GPU. */
  private readonly easel = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true })!;
  private onEasel: { tile: Tile; painting: Painting } | null = null;
  /** Tiles are placed relative to this one, since CSS lengths lose precision far from zero. */
  private readonly home: { column: number; row: number };

  constructor(
    root: HTMLElement,
    readonly scale: number,
    { camera }: View,
  ) {
    this.home = { column: this.indexAt(camera.x), row: this.indexAt(camera.y) };
    this.element.className = 'tile-sheet';
    // Too small to see until it is placed, but in the page, or all its tiles would reach the compositor in one frame.
    this.element.style.transform = 'scale(0.00001)';
    root.append(this.element);
  }

  place({ camera, pixelRatio }: View): void {
    const wanted = camera.zoom * pixelRatio;
    const stretch = isSameScale(wanted, this.scale) ? 1 : wanted / this.scale;
    // Whole device pixels, or the tiles would blur.
    const offset = (tile: number, from: number): number =>
      Math.round((tile * SIDE - from * this.scale) * stretch) / pixelRatio;
    this.element.style.transform = `translate(${offset(this.home.column, camera.x)}px,${offset(this.home.row, camera.y)}px) scale(${stretch / pixelRatio})`;
  }

  invalidate(boxes: readonly Box[] | null): void {
    const grown = boxes?.map((box) => grow(box, 2 / this.scale));
    for (const tile of this.tiles.values()) {
      const area = this.areaOf(tile);
      for (const box of grown?.filter((each) => intersects(each, area)) ?? [area]) {
        tile.dirty = tile.dirty ? join(tile.dirty, box) : box;
        if (this.onEasel?.tile === tile) this.onEasel = null;
      }
    }
  }

  /** Paints a little at least, and stops at the deadline. Gives true if all that is in view is done. */
  paint({ camera, viewport, zooming }: View, painter: AreaPainter, deadline: number): boolean {
    const [left, right] = [this.indexAt(camera.x), this.indexAt(camera.x + viewport.width / camera.zoom)];
    const [top, bottom] = [this.indexAt(camera.y), this.indexAt(camera.y + viewport.height / camera.zoom)];
    const isMissing = (column: number, row: number): boolean => !this.tiles.has(keyOf(column, row));
    // A zoom that goes in often comes back out. A pan drops tiles as it adds others, so that one layout serves both.
    if (!zooming && [left, right].some((column) => isMissing(column, top) || isMissing(column, bottom))) {
      for (const [key, tile] of this.tiles) {
        if (Math.max(left - tile.column, tile.column - right, top - tile.row, tile.row - bottom) <= KEPT_RING) continue;
        release(tile);
        this.tiles.delete(key);
      }
    }
    let started = false;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const tile = this.tileAt(column, row);
        while (tile.dirty) {
          if (started && performance.now() > deadline) return false;
          started = true;
          if (this.onEasel?.tile !== tile)
            this.onEasel = { tile, painting: this.paintPatch(tile, tile.dirty, painter) };
          if (this.onEasel.painting.next().done) tile.dirty = this.onEasel = null;
          // Reading a pixel fills what has been drawn so far, which would otherwise all fall in the tile's last frame.
          else this.easel.getImageData(0, 0, 1, 1);
        }
      }
    }
    return true;
  }

  remove(): void {
    for (const tile of this.tiles.values()) release(tile);
    this.element.remove();
  }

  private indexAt(position: number): number {
    return Math.floor((position * this.scale) / SIDE);
  }

  private tileAt(column: number, row: number): Tile {
    const key = keyOf(column, row);
    if (!this.tiles.has(key)) this.tiles.set(key, { column, row, canvas: null, dirty: this.areaOf({ column, row }) });
    return this.tiles.get(key)!;
  }

  private areaOf({ column, row }: Pick<Tile, 'column' | 'row'>): Box {
    const side = SIDE / this.scale;
    return { x: column * side, y: row * side, width: side, height: side };
  }

  private *paintPatch(tile: Tile, dirty: Box, painter: AreaPainter): Painting {
    const { scale, easel } = this;
    const area = this.areaOf(tile);
    const pixel = (offset: number, round: (value: number) => number): number => clamp(round(offset * scale), 0, SIDE);
    const [x, y] = [pixel(dirty.x - area.x, Math.floor), pixel(dirty.y - area.y, Math.floor)];
    const [width, height] = [
      pixel(rightOf(dirty) - area.x, Math.ceil) - x,
      pixel(bottomOf(dirty) - area.y, Math.ceil) - y,
    ];
    const patch = { x: area.x + x / scale, y: area.y + y / scale, width: width / scale, height: height / scale };
    const paint = painter(grow(patch, 1 / scale), scale);
    if (!paint && !tile.canvas) return;
    easel.reset();
    easel.setTransform(scale, 0, 0, scale, -tile.column * SIDE, -tile.row * SIDE);
    // Not clipped to the patch: a clipped curve is smoothed differently, and would leave a seam.
    if (paint) yield* paint(easel);
    if (width < SIDE || height < SIDE) {
      easel.resetTransform();
      easel.beginPath();
      easel.rect(0, 0, SIDE, SIDE);
      easel.rect(x, y, width, height);
      easel.clip('evenodd');
      easel.clearRect(0, 0, SIDE, SIDE);
      if (tile.canvas) easel.drawImage(tile.canvas, 0, 0);
    }
    show((tile.canvas ??= this.createCanvas(tile)), easel.canvas.transferToImageBitmap());
  }

  private createCanvas({ column, row }: Tile): HTMLCanvasElement {
    const canvas = spares.pop() ?? Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    canvas.style.cssText = `left:${(column - this.home.column) * SIDE}px;top:${(row - this.home.row) * SIDE}px`;
    return this.element.appendChild(canvas);
  }
}
