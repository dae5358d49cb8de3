import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileGrid } from '@/components/canvas/tile-grid';
import { visibleArea } from '@/lib/editor/camera';

const position = fc.double({ min: -1e6, max: 1e6, noNaN: true });
const camera = fc.record({ x: position, y: position, zoom: fc.double({ min: 0.005, max: 16, noNaN: true }) });
const viewport = fc.record({ width: fc.integer({ min: 320, max: 3000 }), height: fc.integer({ min: 520, max: 2000 }) });

it('covers the first view with less than a pixel to spare for each tile, and a panned view wholly', () =>
  fc.assert(
    fc.property(camera, viewport, fc.constantFrom(1, 2), position, (from, size, ratio, pan) => {
      const area = visibleArea(from, size);
      const grid = new TileGrid(area, from.zoom * ratio);
      const [first, last] = grid.rangeOf(area);
      expect(first).toEqual({ column: 0, row: 0 });
      expect(grid.first.width * grid.first.height * 4).toBeLessThan(960_000);
      const spare = (last.row + 1) * grid.first.height - size.height * ratio;
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThanOrEqual(last.row);

      const [start, end] = grid.rangeOf({ ...area, x: pan }).map((cell) => grid.placeOf(cell));
      const left = Math.round(pan * grid.scale);
      expect(start.x).toBeLessThanOrEqual(left);
      expect(end.x + end.width).toBeGreaterThanOrEqual(left + size.width * ratio);
    }),
  ));
