import type { Box } from '@/lib/geometry/box';

export interface Cell {
  column: number;
  row: number;
}

/** In device pixels. Chromium reuses the memory of a bitmap below 960 kB, and maps a larger one afresh each time. */
const SQUARE_SIDE = 488;
const SHORTEST_SIDE = 256;
/** Keeps a rounding error from asking for one more pixel, and so for a whole row of tiles. */
const SLACK = 1e-6;

const sideFor = (length: number, longest: number): number =>
  Math.max(SHORTEST_SIDE, Math.ceil(length / Math.ceil(length / longest)));

/** Cuts the board into tiles at one scale. They fit the first area exactly, since a tile costs by its pixels. */
export class TileGrid {
  /** The first tile, in device pixels from the board's origin. */
  readonly first: Box;

  constructor(
    area: Box,
    readonly scale: number,
  ) {
    const { x, y, width, height } = this.pixelsOf(area);
    const tileHeight = sideFor(height, SQUARE_SIDE);
    this.first = { x, y, width: sideFor(width, Math.floor(SQUARE_SIDE ** 2 / tileHeight)), height: tileHeight };
  }

  /** The top-left and bottom-right cells that an area of the board needs. */
  rangeOf(area: Box): [Cell, Cell] {
    const { x, y, width, height } = this.pixelsOf(area);
    return [this.cellAt(x, y), this.cellAt(x + width - 1, y + height - 1)];
  }

  /** In device pixels from the board's origin. */
  placeOf({ column, row }: Cell): Box {
    const { x, y, width, height } = this.first;
    return { x: x + column * width, y: y + row * height, width, height };
  }

  /** In board coordinates. */
  areaOf(cell: Cell): Box {
    const [{ x, y, width, height }, { scale }] = [this.placeOf(cell), this];
    return { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
  }

  private cellAt(x: number, y: number): Cell {
    const { first } = this;
    return { column: Math.floor((x - first.x) / first.width), row: Math.floor((y - first.y) / first.height) };
  }

  private pixelsOf({ x, y, width, height }: Box): Box {
    const length = (side: number): number => Math.max(1, Math.ceil(side * this.scale - SLACK));
    return {
      x: Math.round(x * this.scale),
      y: Math.round(y * this.scale),
      width: length(width),
      height: length(height),
    };
  }
}
