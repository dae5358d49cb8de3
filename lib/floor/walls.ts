/** The walls of a room. An obstacle against a wall is cut out of the room, so its other sides are walls too. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, centreOf, rightOf, type Box, type Size } from '../geometry/box';
import { clamp, distance } from '../geometry/point';
import { boxBody, separation } from '../rules/gap';
import { roomOf } from './room';
import { FLOOR_GRID, snapToGrid } from './units';

/** A centimetre: what is this near to a wall touches it. */
export const FLUSH = 0.5;

interface Wall {
  /** A box without thickness. */
  line: Box;
  /** Whether the floor lies towards larger coordinates. */
  floorAfter: boolean;
}

function sidesOf(box: Box, floorInside: boolean): Wall[] {
  const { x, y, width, height } = box;
  return [
    { line: { x, y, width, height: 0 }, floorAfter: floorInside },
    { line: { x, y: bottomOf(box), width, height: 0 }, floorAfter: !floorInside },
    { line: { x, y, width: 0, height }, floorAfter: floorInside },
    { line: { x: rightOf(box), y, width: 0, height }, floorAfter: !floorInside },
  ];
}

/** The least distance from a box to the room's four walls. Below zero it sticks out. */
export const insetIn = (room: Box, box: Box): number =>
  Math.min(box.x, box.y, room.width - rightOf(box), room.height - bottomOf(box));

export const isCutOut = (scene: Scene, element: Element): boolean =>
  element.kind === 'obstacle' && insetIn(roomOf(scene), scene.boxOf(element)) <= FLUSH;

/** The exit laid along a wall, as near to where it is as the wall's length allows. */
function against({ line, floorAfter }: Wall, exit: Box): Box {
  const [long, short] = [Math.max(exit.width, exit.height), Math.min(exit.width, exit.height)];
  const back = floorAfter ? 0 : short;
  return line.height === 0
    ? { x: clamp(exit.x, line.x, rightOf(line) - long), y: line.y - back, width: long, height: short }
    : { x: line.x - back, y: clamp(exit.y, line.y, bottomOf(line) - long), width: short, height: long };
}

const lies = (a: Box, b: Box): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.width - b.width)) <= FLUSH;

export interface WallSeat {
  /** Where the exit would sit. */
  box: Box;
  /** From the exit as it is to that wall. */
  gap: number;
}

function wallsLongEnough(scene: Scene, exit: Size): Wall[] {
  const cutOuts = scene.all('obstacle').filter((obstacle) => isCutOut(scene, obstacle));
  return [...sidesOf(roomOf(scene), true), ...cutOuts.flatMap((cutOut) => sidesOf(scene.boxOf(cutOut), false))].filter(
    ({ line }) => line.width + line.height >= Math.max(exit.width, exit.height) - FLUSH,
  );
}

/** The nearest place on a wall for an exit, or null if no wall is long enough. */
export function nearestWallSeat(scene: Scene, exit: Box): WallSeat | null {
  const shift = ({ box }: WallSeat): number => distance(centreOf(box), centreOf(exit));
  const seats = wallsLongEnough(scene, exit)
    .map((wall) => ({ box: against(wall, exit), gap: Math.max(0, separation(boxBody(wall.line), boxBody(exit))) }))
    .filter(({ box }) => insetIn(roomOf(scene), box) >= -FLUSH);
  return seats.sort((a, b) => Math.round(a.gap - b.gap) || shift(a) - shift(b))[0] ?? null;
}

/** Every place on the grid along every wall. */
export function placesOnWalls(scene: Scene, exit: Size): Box[] {
  return wallsLongEnough(scene, exit).flatMap((wall) => {
    const { x, y, width, height } = wall.line;
    return Array.from({ length: Math.floor((width + height) / FLOOR_GRID) }, (_, step) =>
      against(wall, { ...exit, x: snapToGrid(x) + step * FLOOR_GRID, y: snapToGrid(y) + step * FLOOR_GRID }),
    );
  });
}

/** How far an exit is from sitting on a wall; zero if it does. One that only pokes a wall is off by half its length. */
export function offWallBy(scene: Scene, exit: Element): number {
  const box = scene.boxOf(exit);
  const seat = nearestWallSeat(scene, box);
  if (seat && lies(seat.box, box)) return 0;
  return seat && seat.gap > FLUSH ? seat.gap : Math.max(box.width, box.height) / 2;
}

/** Whether this obstacle is the wall that the exit is set in. */
export function holdsExit(scene: Scene, obstacle: Element, exit: Element): boolean {
  const box = scene.boxOf(exit);
  return (
    isCutOut(scene, obstacle) && sidesOf(scene.boxOf(obstacle), false).some((wall) => lies(against(wall, box), box))
  );
}
