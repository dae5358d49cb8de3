import type { Camera } from '@/lib/editor/camera';
import { bottomOf, grow, intersects, join, rightOf, type Box, type Size } from '@/lib/geometry/box';
import { clamp } from '@/lib/geometry/point';

/** Painting that pauses wherever it yields, so that a crowded tile is spread over several frames. */
export type Painting = Generator<void, void>;

/** Gives null where there is nothing to paint, so that an empty tile needs no canvas. */
export type AreaPainter = (area: Box, scale: number) => ((context: CanvasRenderingContext2D) => Painting) | null;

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
  /** In board coordinates. It stays until `painting` has ended. */
  dirty: Box | null;
  painting: Painting | null;
}

/** In CSS pixels. */
const TILE_SIDE = 256;
/** Tiles this far out of view are kept, for panning back. */
const KEPT_RING = 1;
const SPARE_CANVASES = 16;

/** They may differ by rounding. */
export const isSameScale = (a: number, b: number): boolean => Math.abs(a / b - 1) < 1e-9;

/** Allocating a canvas's pixels costs more than painting them, so tiles hand their canvases on. */
const spares: HTMLCanvasElement[] = [];

function release({ canvas }: Tile): void {
  if (!canvas) return;
  canvas.remove();
  // A size of zero gives the pixels back at once, without waiting for the garbage collector.
  if (spares.length < SPARE_CANVASES) spares.push(canvas);
  else canvas.width = 0;
}

/** The tiles of one zoom level. */
export class Sheet {
  readonly element = document.createElement('div');
  private readonly tiles = new Map<string, Tile>();
  private readonly side: number;
  /** Tiles are placed relative to this one, since CSS lengths lose precision far from zero. */
  private readonly home: { column: number; row: number };

  constructor(
    readonly scale: number,
    { camera, pixelRatio }: View,
  ) {
    this.side = TILE_SIDE * clamp(Math.round(pixelRatio), 1, 2);
    this.home = { column: this.indexAt(camera.x), row: this.indexAt(camera.y) };
    this.element.className = 'tile-sheet';
  }

  place({ camera, pixelRatio }: View): void {
    const wanted = camera.zoom * pixelRatio;
    const stretch = isSameScale(wanted, this.scale) ? 1 : wanted / this.scale;
    // Whole device pixels, or the tiles would blur.
    const offset = (tile: number, from: number): number =>
      Math.round((tile * this.side - from * this.scale) * stretch) / pixelRatio;
    this.element.style.transform = `translate(${offset(this.home.column, camera.x)}px,${offset(this.home.row, camera.y)}px) scale(${stretch / pixelRatio})`;
  }

  invalidate(boxes: readonly Box[] | null): void {
    const grown = boxes?.map((box) => grow(box, 2 / this.scale));
    for (const tile of this.tiles.values()) {
      const area = this.areaOf(tile);
      for (const box of grown?.filter((each) => intersects(each, area)) ?? [area]) {
        tile.dirty = tile.dirty ? join(tile.dirty, box) : box;
        tile.painting?.return();
        tile.painting = null;
      }
    }
  }

  /** Paints a little at least, and stops at the deadline. Gives true if all that is in view is done. */
  paint({ camera, viewport, zooming }: View, painter: AreaPainter, deadline: number): boolean {
    const [left, right] = [this.indexAt(camera.x), this.indexAt(camera.x + viewport.width / camera.zoom)];
    const [top, bottom] = [this.indexAt(camera.y), this.indexAt(camera.y + viewport.height / camera.zoom)];
    // A zoom that goes in often comes back out.
    for (const [key, tile] of zooming ? [] : this.tiles) {
      if (Math.max(left - tile.column, tile.column - right, top - tile.row, tile.row - bottom) <= KEPT_RING) continue;
      release(tile);
      this.tiles.delete(key);
    }
    let started = false;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const tile = this.tileAt(column, row);
        while (tile.dirty) {
          if (started && performance.now() > deadline) return false;
          started = true;
          tile.painting ??= this.paintPatch(tile, tile.dirty, painter);
          if (tile.painting.next().done) tile.dirty = tile.painting = null;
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
    return Math.floor((position * this.scale) / this.side);
  }

  private tileAt(column: number, row: number): Tile {
    const key = `${column} ${row}`;
    if (!this.tiles.has(key))
      this.tiles.set(key, { column, row, canvas: null, dirty: this.areaOf({ column, row }), painting: null });
    return this.tiles.get(key)!;
  }

  private areaOf({ column, row }: Pick<Tile, 'column' | 'row'>): Box {
    const side = this.side / this.scale;
    return { x: column * side, y: row * side, width: side, height: side };
  }

  private *paintPatch(tile: Tile, dirty: Box, painter: AreaPainter): Painting {
    const { scale, side } = this;
    const area = this.areaOf(tile);
    const pixel = (offset: number, round: (value: number) => number): number => clamp(round(offset * scale), 0, side);
    const [x, y] = [pixel(dirty.x - area.x, Math.floor), pixel(dirty.y - area.y, Math.floor)];
    const [width, height] = [
      pixel(rightOf(dirty) - area.x, Math.ceil) - x,
      pixel(bottomOf(dirty) - area.y, Math.ceil) - y,
    ];
    const patch = { x: area.x + x / scale, y: area.y + y / scale, width: width / scale, height: height / scale };
    const paint = painter(grow(patch, 1 / scale), scale);
    if (!paint && !tile.canvas) return;
    const partial = width < side || height < side;
    const keepsRest = partial && tile.canvas;
    const context = (tile.canvas ??= this.createCanvas(tile)).getContext('2d')!;
    if (keepsRest) context.clearRect(x, y, width, height);
    else context.reset();
    context.save();
    try {
      if (partial) {
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
      }
      context.setTransform(scale, 0, 0, scale, -tile.column * side, -tile.row * side);
      if (paint) yield* paint(context);
    } finally {
      context.restore();
    }
  }

  private createCanvas({ column, row }: Tile): HTMLCanvasElement {
    const canvas = spares.pop() ?? document.createElement('canvas');
    if (canvas.width !== this.side || canvas.height !== this.side) canvas.width = canvas.height = this.side;
    canvas.style.cssText = `left:${(column - this.home.column) * this.side}px;top:${(row - this.home.row) * this.side}px`;
    return this.element.appendChild(canvas);
  }
}
