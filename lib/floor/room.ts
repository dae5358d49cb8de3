/** The room under a floor's objects: its grid, walls and scale bar, the same on screen and in exports. */
import type { Scene } from '../board/scene';
import { bottomOf, grow, intersects, rightOf, type Box } from '../geometry/box';
import type { Brush } from '../render/brush';
import { inkOn } from '../render/colours';
import { traceBox } from '../render/surface';
import { displayUnit, lengthText } from '../rules/quantities';
import { FLOOR_GRID } from './units';

/** Grid lines closer than this, in device pixels, are left out. */
const FINEST_GRID = 7;
/** Lines every half metre, every metre and every five metres, and their opacity as two hex digits. */
const GRIDS = [
  [FLOOR_GRID, '0c'],
  [2 * FLOOR_GRID, '12'],
  [10 * FLOOR_GRID, '1a'],
] as const;
const BAR_PARTS = 5;

/** The floor inside the walls. Only for a floor plan. */
export function roomOf(scene: Scene): Box {
  const { width, height } = scene.header.floor!;
  return { x: 0, y: 0, width, height };
}

/** Walls and lettering grow with the room, so that they read when all of it is in view. */
const letterSize = (room: Box): number => Math.max(room.width / 40, room.height / 60, 6);
const wallWidth = (room: Box): number => Math.min(16, letterSize(room) / 4);

/** All that the room paints, or null on a diagram. */
export function roomBounds(scene: Scene): Box | null {
  if (!scene.header.floor) return null;
  const room = roomOf(scene);
  const walls = grow(room, wallWidth(room));
  return { ...walls, height: walls.height + 2.25 * letterSize(room) };
}

export function paintRoom(brush: Brush, area: Box): void {
  const { surface, scene, paper } = brush;
  if (!intersects(roomBounds(scene)!, area)) return;
  const room = roomOf(scene);
  paintGrid(brush, room, area);
  traceBox(surface.path(), grow(room, wallWidth(room) / 2));
  surface.stroke(`${inkOn(paper)}b0`, wallWidth(room));
  paintScaleBar(brush, room);
}

function paintGrid({ surface, paper, scale }: Brush, room: Box, area: Box): void {
  const [left, top] = [Math.max(0, area.x), Math.max(0, area.y)];
  const [right, bottom] = [Math.min(room.width, rightOf(area)), Math.min(room.height, bottomOf(area))];
  if (left >= right || top >= bottom) return;
  for (const [step, alpha] of GRIDS) {
    if (step * scale < FINEST_GRID) continue;
    const pen = surface.path();
    for (let x = Math.ceil(left / step) * step; x <= right; x += step) {
      pen.moveTo(x, top);
      pen.lineTo(x, bottom);
    }
    for (let y = Math.ceil(top / step) * step; y <= bottom; y += step) {
      pen.moveTo(left, y);
      pen.lineTo(right, y);
    }
    surface.stroke(inkOn(paper) + alpha, 1 / scale);
  }
}

/** The largest of 1, 2, 5, 10, 20 and so on that does not pass the value. */
function roundNumberUpTo(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((digit) => digit * power <= value) ?? 1);
}

function paintScaleBar({ surface, scene, paper }: Brush, room: Box): void {
  const size = letterSize(room);
  const colour = inkOn(paper);
  const unit = displayUnit(scene).pixels;
  const length = roundNumberUpTo(room.width / 3 / unit) * unit;
  const bar = { x: 0, y: room.height + 1.3 * size, width: length, height: size / 3 };

  const pen = surface.path();
  for (let part = 0; part < BAR_PARTS; part += 2)
    traceBox(pen, { ...bar, x: (part * length) / BAR_PARTS, width: length / BAR_PARTS });
  surface.fill(colour);
  traceBox(surface.path(), bar);
  surface.stroke(colour, size / 20);

  const face = { font: 'sans', size, bold: false } as const;
  const write = (text: string, leftFor: (width: number) => number): void => {
    const width = scene.typesetter.width(text, face);
    surface.text({ ...face, text, colour, width, x: leftFor(width), y: bar.y + 0.53 * size, rightToLeft: false });
  };
  write(lengthText(length, scene), () => length + size / 2);
  write(`${lengthText(room.width, scene)} × ${lengthText(room.height, scene)}`, (width) => room.width - width);
}
