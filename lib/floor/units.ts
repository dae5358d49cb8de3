import type { Header } from '../board/records';
import type { Scene } from '../board/scene';
import { LIMITS } from '../limits';

export type Room = NonNullable<Header['floor']>;

export const PIXELS_PER_METRE = 50;
/** Half a metre, in board pixels. */
export const FLOOR_GRID = PIXELS_PER_METRE / 2;

/** Board pixels in one of the units that tools speak: pixels on a diagram, metres on a floor. */
export const unitOf = (scene: Scene): number => (scene.header.floor ? PIXELS_PER_METRE : 1);

/** Metres as board pixels, without the dust that binary fractions leave. */
export const metres = (length: number): number => Math.round(length * PIXELS_PER_METRE * 1e6) / 1e6;

export const snapToGrid = (pixels: number): number => Math.round(pixels / FLOOR_GRID) * FLOOR_GRID || 0;

export const ROOM_LIMIT = `A room is at most ${LIMITS.floorMetres.side} m along a side and ${LIMITS.floorMetres.area} m² in area.`;

/** Whether the walks in a room of this size, in board pixels, can be measured. */
export function isRoomAllowed(width: number, height: number): boolean {
  const { side, area } = LIMITS.floorMetres;
  return Math.max(width, height) <= metres(side) && width * height <= area * PIXELS_PER_METRE ** 2;
}
