import type { Scene } from '../board/scene';
import { bottomOf, boxAt, centreOf, grow, rightOf, type Box, type Size } from './box';
import type { Point } from './point';

const GAP = 40;
const RINGS = 3;

/** A place clear of everything on the board, on whichever side keeps the whole closer to a square. */
export function besideContent(scene: Scene, { width, height }: Size): Box {
  const content = scene.extent();
  if (!content) return { x: 0, y: 0, width, height };
  const below = content.width + width > content.height + height;
  const x = Math.round(below ? content.x : rightOf(content) + 2 * GAP);
  const y = Math.round(below ? bottomOf(content) + 2 * GAP : content.y);
  return { x, y, width, height };
}

/** A clear place near a point, by default near the topmost element. Tries a fixed few, so a full board costs no more. */
export function freeSpot(scene: Scene, size: Size, near?: Point, withinFrame: string | null = null): Box {
  const top = scene.topElement();
  const centre = near ?? (top && centreOf(scene.boxOf(top)));
  if (!centre) return besideContent(scene, size);
  for (let ring = 0; ring <= RINGS; ring++) {
    for (const [column, row] of ringCells(ring)) {
      const spot = boxAt([centre[0] + column * (size.width + GAP), centre[1] + row * (size.height + GAP)], size);
      if (scene.search(grow(spot, GAP / 2)).every(({ id }) => id === withinFrame))
        return { ...spot, x: Math.round(spot.x), y: Math.round(spot.y) };
    }
  }
  return besideContent(scene, size);
}

/** Below first: a side panel has room downwards. */
function ringCells(ring: number): Point[] {
  const cells: Point[] = [];
  for (let row = ring; row >= -ring; row--) {
    for (let column = ring; column >= -ring; column--) {
      if (Math.max(Math.abs(row), Math.abs(column)) === ring) cells.push([column, row]);
    }
  }
  return cells.sort((a, b) => Math.abs(a[0]) - Math.abs(b[0]));
}
