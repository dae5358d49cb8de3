/** How far each seat is from a way out. */
import type { Scene } from '../board/scene';
import { centreOf, type Box } from '../geometry/box';
import { distance } from '../geometry/point';
import { bodyOf } from '../rules/gap';
import type { FloorObject } from './catalogue';
import { roomOf } from './room';
import { seatedOf, solidsOf } from './survey';
import { PATH_WIDTH, WalkField } from './walk-field';
import { FLUSH, offWallBy } from './walls';

export interface Walk {
  from: FloorObject;
  reachesExit: boolean;
  /** In board pixels. Where there is no path, the straight line, which no path could beat. */
  length: number;
}

/** The exits that lead out: on a wall, and wide enough to pass. */
function workingExits(scene: Scene): Box[] {
  return scene
    .all('exit')
    .filter((exit) => offWallBy(scene, exit) === 0)
    .map((exit) => scene.boxOf(exit))
    .filter(({ width, height }) => Math.max(width, height) >= PATH_WIDTH - FLUSH);
}

/** Successive questions are about nearly the same floor, as in a drag, so the last field is repaired and not rebuilt. */
let latest: WalkField | undefined;

/** Valid only until the next question about any floor. */
export function walkFieldOf(scene: Scene, exits = workingExits(scene)): WalkField {
  const room = roomOf(scene);
  if (latest?.room.width !== room.width || latest.room.height !== room.height) latest = new WalkField(room);
  latest.update(
    solidsOf(scene).map((solid) => bodyOf(scene, solid)),
    exits,
  );
  return latest;
}

/** One for each object with seats. Null if there are seats and no exit. */
export function walksOf(scene: Scene): Walk[] | null {
  const seated = seatedOf(scene);
  if (seated.length === 0) return [];
  const exits = workingExits(scene);
  if (exits.length === 0) return null;

  const field = walkFieldOf(scene, exits);
  return seated.map((from) => {
    const length = field.walkFrom(bodyOf(scene, from));
    if (length < Infinity) return { from, reachesExit: true, length };
    const straight = exits.map((exit) => distance(centreOf(exit), centreOf(from.geometry)));
    return { from, reachesExit: false, length: Math.min(...straight) };
  });
}
