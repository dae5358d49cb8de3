/** Who can see the stage. A view runs from the middle of a table to the middle of the stage. */
import { byStacking } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, centreOf, rightOf, type Box } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import { distanceToSegment } from '../geometry/polyline';
import type { Body } from '../rules/gap';
import { roomOf } from './room';
import { footprintOf } from './survey';

export interface Stage {
  id: string;
  box: Box;
  centre: Point;
  /** A unit step along one axis, from the stage towards its audience. */
  facing: Point;
}

/** The largest stage. It faces out of whichever long side has more floor before it. */
export function mainStage(scene: Scene): Stage | null {
  const [stage] = scene.all('stage').sort((a, b) => footprintOf(b) - footprintOf(a) || byStacking(a, b));
  if (!stage) return null;
  const [room, box] = [roomOf(scene), scene.boxOf(stage)];
  const sides: { facing: Point; side: number; depth: number }[] = [
    { facing: [0, 1], side: box.width, depth: room.height - bottomOf(box) },
    { facing: [0, -1], side: box.width, depth: box.y },
    { facing: [1, 0], side: box.height, depth: room.width - rightOf(box) },
    { facing: [-1, 0], side: box.height, depth: box.x },
  ];
  const { facing } = sides.sort((a, b) => b.side - a.side || b.depth - a.depth)[0]!;
  return { id: stage.id, box, centre: centreOf(box), facing };
}

/** How far a point is before the stage's front edge, and how far to the side of its middle. */
export function bearingOf({ box, centre, facing }: Stage, point: Point): { depth: number; aside: number } {
  const [x, y] = [point[0] - centre[0], point[1] - centre[1]];
  return facing[0]
    ? { depth: x * facing[0] - box.width / 2, aside: Math.abs(y) }
    : { depth: y * facing[1] - box.height / 2, aside: Math.abs(x) };
}

export const isInFront = (stage: Stage, point: Point): boolean => bearingOf(stage, point).depth > 0;

/** Grazing does not count. */
function crosses(from: Point, to: Point, { box, radius }: Body): boolean {
  if (radius) return distanceToSegment([box.x, box.y], [from, to]) < radius;
  let [enters, leaves] = [0, 1];
  for (const [axis, low, high] of [
    [0, box.x, rightOf(box)],
    [1, box.y, bottomOf(box)],
  ] as const) {
    const run = to[axis] - from[axis];
    if (run === 0 && (from[axis] <= low || from[axis] >= high)) return false;
    if (run === 0) continue;
    const [first, second] = [(low - from[axis]) / run, (high - from[axis]) / run];
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  return enters < leaves;
}

const SECTORS = 120;

/** Files bodies by their direction from the stage, so that a view is tested against a few and not against all. */
export class Sightlines<Thing extends { body: Body }> {
  private readonly sectors = Array.from({ length: SECTORS }, () => new Set<Thing>());

  constructor(
    private readonly stage: Stage,
    things: readonly Thing[],
  ) {
    for (const thing of things) this.add(thing);
  }

  add(thing: Thing): void {
    for (const sector of this.sectorsOf(thing.body)) sector.add(thing);
  }

  remove(thing: Thing): void {
    for (const sector of this.sectorsOf(thing.body)) sector.delete(thing);
  }

  /** Whether anything that counts stands between this body and the stage. */
  isHidden(body: Body, counts: (thing: Thing) => boolean = () => true): boolean {
    const eye = centreOf(body.box);
    for (const thing of this.sectors[Math.floor(this.sectorAt(eye)) % SECTORS]!)
      if (thing.body !== body && counts(thing) && crosses(eye, this.stage.centre, thing.body)) return true;
    return false;
  }

  /** What has this body between itself and the stage. */
  hiddenBy(body: Body): Thing[] {
    const candidates = new Set(this.sectorsOf(body).flatMap((sector) => [...sector]));
    return [...candidates].filter(
      (thing) => thing.body !== body && crosses(centreOf(thing.body.box), this.stage.centre, body),
    );
  }

  private sectorAt([x, y]: Point): number {
    const { centre } = this.stage;
    return (Math.atan2(y - centre[1], x - centre[0]) / (2 * Math.PI) + 1) * SECTORS;
  }

  private sectorsOf({ box, radius }: Body): Set<Thing>[] {
    const centre = centreOf(box);
    const share = (radius + Math.hypot(box.width, box.height) / 2) / distance(centre, this.stage.centre);
    if (!(share < 1)) return this.sectors;
    const [middle, spread] = [this.sectorAt(centre), (Math.asin(share) / (2 * Math.PI)) * SECTORS];
    const first = Math.floor(middle - spread);
    return Array.from(
      { length: Math.floor(middle + spread) - first + 1 },
      (_, i) => this.sectors[(first + i) % SECTORS]!,
    );
  }
}
