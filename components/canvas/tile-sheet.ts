import type { Camera } from '@/lib/editor/camera';
import { bottomOf, grow, intersects, join, rightOf, type Box } from '@/lib/geometry/box';
import { clamp } from '@/lib/geometry/point';
import type { Context2D } from '@/lib/render/canvas-surface';
import type { Work } from '@/lib/work';
import { releaseCanvas, showOn, takeCanvas } from './tile-canvases';
import { TileGrid, type Cell } from './tile-grid';

/** Gives null where there is nothing to paint, so that an empty tile needs no canvas. */
export type AreaPainter = (area: Box, scale: number) => ((context: Context2D) => Work<void>) | null;

export interface View {
  camera: Camera;
  /** The part of the board that must be shown. */
  area: Box;
  pixelRatio: number;
  zooming: boolean;
}

interface Tile extends Cell {
  canvas: HTMLCanvasElement | null;
  /** In board coordinates. It stays until the tile's painting has ended. */
  dirty: Box | null;
}

/** Tiles this far out of view are kept, for panning back. */
const KEPT_RING = 1;

/** They may differ by rounding. */
export const isSameScale = (a: number, b: number): boolean => Math.abs(a / b - 1) < 1e-9;

const keyOf = (column: number, row: number): string => `${column} ${row}`;

/**
 * The tiles of one zoom level. Each is painted on one easel and handed over as a bitmap: without a GPU, Chromium copies
 * every 2D canvas in view on every frame, changed or not.
 */
export class Sheet {
  private readonly element = document.createElement('div');
  private readonly tiles = new Map<string, Tile>();
  private readonly grid: TileGrid;
  private readonly easel: OffscreenCanvasRenderingContext2D;
  private onEasel: { tile: Tile; painting: Work<void> } | null = null;

  /** Tiles within `planned` count as covered from the start, and are painted when they come into view. */
  constructor(
    root: HTMLElement,
    readonly scale: number,
    planned: Box,
  ) {
    this.grid = new TileGrid(planned, scale);
    this.tilesIn(this.grid.rangeOf(planned));
    const { width, height } = this.grid.first;
    // In main memory, so that tiles outlive a reset of the GPU.
    this.easel = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    this.element.className = 'tile-sheet';
    // Too small to see until it is placed, but in the page, or all its tiles would reach the compositor in one frame.
    this.element.style.transform = 'scale(0.00001)';
    root.append(this.element);
  }

  covers(area: Box): boolean {
    const [from, to] = this.grid.rangeOf(area);
    return [from, to].every(({ column }) => [from, to].every(({ row }) => this.tiles.has(keyOf(column, row))));
  }

  place({ camera, pixelRatio }: View): void {
    const wanted = camera.zoom * pixelRatio;
    const stretch = isSameScale(wanted, this.scale) ? 1 : wanted / this.scale;
    // Whole device pixels, or the tiles would blur.
    const offset = (pixel: number, from: number): number =>
      -Math.round((from * this.scale - pixel) * stretch) / pixelRatio;
    const { x, y } = this.grid.first;
    this.element.style.transform = `translate(${offset(x, camera.x)}px,${offset(y, camera.y)}px) scale(${stretch / pixelRatio})`;
  }

  invalidate(boxes: readonly Box[] | null): void {
    const grown = boxes?.map((box) => grow(box, 2 / this.scale));
    for (const tile of this.tiles.values()) {
      const area = this.grid.areaOf(tile);
      for (const box of grown?.filter((each) => intersects(each, area)) ?? [area]) {
        tile.dirty = tile.dirty ? join(tile.dirty, box) : box;
        if (this.onEasel?.tile === tile) this.onEasel = null;
      }
    }
  }

  /** Paints a little at least, and stops at the deadline. Gives true if all of the area is done. */
  paint(area: Box, painter: AreaPainter, deadline: number): boolean {
    const range = this.grid.rangeOf(area);
    const known = this.tiles.size;
    const wanted = this.tilesIn(range);
    // A pan drops tiles as it adds others, so that one layout serves both.
    if (this.tiles.size > known) this.dropFarFrom(range);
    let started = false;
    for (const tile of wanted) {
      while (tile.dirty) {
        if (started && performance.now() > deadline) return false;
        started = true;
        if (this.onEasel?.tile !== tile) this.onEasel = { tile, painting: this.paintPatch(tile, tile.dirty, painter) };
        if (this.onEasel.painting.next().done) tile.dirty = this.onEasel = null;
        // Reading a pixel fills what has been drawn so far, which would otherwise all fall in the tile's last frame.
        else this.easel.getImageData(0, 0, 1, 1);
      }
    }
    return true;
  }

  remove(): void {
    for (const { canvas } of this.tiles.values()) if (canvas) releaseCanvas(canvas);
    this.element.remove();
  }

  /** Adds those that are missing. */
  private tilesIn([from, to]: [Cell, Cell]): Tile[] {
    const tiles: Tile[] = [];
    for (let row = from.row; row <= to.row; row++) {
      for (let column = from.column; column <= to.column; column++) {
        const key = keyOf(column, row);
        if (!this.tiles.has(key))
          this.tiles.set(key, { column, row, canvas: null, dirty: this.grid.areaOf({ column, row }) });
        tiles.push(this.tiles.get(key)!);
      }
    }
    return tiles;
  }

  private dropFarFrom([from, to]: [Cell, Cell]): void {
    for (const [key, { column, row, canvas }] of this.tiles) {
      if (Math.max(from.column - column, column - to.column, from.row - row, row - to.row) <= KEPT_RING) continue;
      if (canvas) releaseCanvas(canvas);
      this.tiles.delete(key);
    }
  }

  private *paintPatch(tile: Tile, dirty: Box, painter: AreaPainter): Work<void> {
    const { scale, easel } = this;
    const place = this.grid.placeOf(tile);
    const across = (position: number, round: (value: number) => number): number =>
      clamp(round(position * scale - place.x), 0, place.width);
    const down = (position: number, round: (value: number) => number): number =>
      clamp(round(position * scale - place.y), 0, place.height);
    const [x, y] = [across(dirty.x, Math.floor), down(dirty.y, Math.floor)];
    const [width, height] = [across(rightOf(dirty), Math.ceil) - x, down(bottomOf(dirty), Math.ceil) - y];
    const patch = { x: (place.x + x) / scale, y: (place.y + y) / scale, width: width / scale, height: height / scale };
    const paint = painter(grow(patch, 1 / scale), scale);
    if (!paint && !tile.canvas) return;
    easel.reset();
    easel.setTransform(scale, 0, 0, scale, -place.x, -place.y);
    // Not clipped to the patch: a clipped curve is smoothed differently, and would leave a seam.
    if (paint) yield* paint(easel);
    if (width < place.width || height < place.height) {
      easel.resetTransform();
      easel.beginPath();
      easel.rect(0, 0, place.width, place.height);
      easel.rect(x, y, width, height);
      easel.clip('evenodd');
      easel.clearRect(0, 0, place.width, place.height);
      if (tile.canvas) easel.drawImage(tile.canvas, 0, 0);
    }
    showOn((tile.canvas ??= this.createCanvas(tile)), easel.canvas.transferToImageBitmap());
  }

  private createCanvas({ column, row }: Tile): HTMLCanvasElement {
    const { width, height } = this.grid.first;
    const canvas = takeCanvas({ width, height });
    // Counted from the first tile, since CSS lengths lose precision far from zero.
    canvas.style.cssText = `left:${column * width}px;top:${row * height}px`;
    return this.element.appendChild(canvas);
  }
}
