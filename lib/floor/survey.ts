/** What stands on a floor, and what it adds up to. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { overlapOf, type Box } from '../geometry/box';
import { FLOOR_KINDS, isSolid, type FloorObject } from './catalogue';
import { roomOf } from './room';
import { isCutOut } from './walls';

/** In no order. */
export const objectsOf = (scene: Scene): FloorObject[] =>
  FLOOR_KINDS.flatMap((kind) => scene.all(kind) as FloorObject[]);

export const solidsOf = (scene: Scene): FloorObject[] => objectsOf(scene).filter(isSolid);

export const seatedOf = (scene: Scene): FloorObject[] => objectsOf(scene).filter(({ seats }) => seats > 0);

export const seatCount = (scene: Scene): number => objectsOf(scene).reduce((sum, { seats }) => sum + seats, 0);

/** In square board pixels. */
export const footprintOf = ({ kind, geometry }: Element): number =>
  geometry.width * geometry.height * (kind === 'round_table' ? Math.PI / 4 : 1);

export interface Areas {
  /** The room without what is cut out of it. */
  floor: number;
  used: number;
  /** The share of the floor that nothing stands on. */
  clear: number;
}

function areaWithin(room: Box, box: Box): number {
  const { width, height } = overlapOf(room, box);
  return width * height;
}

export function areasOf(scene: Scene): Areas {
  const room = roomOf(scene);
  let [floor, used] = [room.width * room.height, 0];
  for (const solid of solidsOf(scene)) {
    if (isCutOut(scene, solid)) floor -= areaWithin(room, scene.boxOf(solid));
    else used += footprintOf(solid);
  }
  floor = Math.max(1, floor);
  return { floor, used, clear: 1 - used / floor };
}
