/** The built-in rules about where one object is, or how two lie to each other. */
import { nameOf } from '../../board/naming';
import type { Element, Kind } from '../../board/records';
import type { Scene } from '../../board/scene';
import { grow } from '../../geometry/box';
import { separationOf } from '../../rules/gap';
import { lengthText } from '../../rules/quantities';
import { TOLERANCE, type Breach, type RuleKinds } from '../../rules/rule';
import { SHAPES } from '../../shapes/table';
import { isFloorObject, isSolid } from '../catalogue';
import { roomOf } from '../room';
import { FLUSH, holdsExit, insetIn, offWallBy } from '../walls';

export function offender({ elements }: Breach, scene: Scene, position = 0): string {
  const element = scene.element(elements[position]!);
  return element ? nameOf(element) : 'an object';
}

/** The floor objects that may lie within a distance of this one. */
export const objectsNear = (scene: Scene, element: Element, reach: number): Element[] =>
  scene.search(grow(scene.boxOf(element), reach)).filter((other) => other.id !== element.id && isFloorObject(other));

const pastZero = (elements: string[], length: number): Breach => ({
  elements,
  actual: length,
  limit: 0,
  unit: 'length',
  excess: length,
});

function tooClose(scene: Scene, first: Element, second: Element, limit: number): Breach[] {
  const gap = separationOf(scene, first, second);
  if (gap >= limit - TOLERANCE) return [];
  return [{ elements: [first.id, second.id], actual: Math.max(0, gap), limit, unit: 'length', excess: limit - gap }];
}

function shortfall(breach: Breach, _params: unknown, scene: Scene): string {
  const [gap, short, limit] = [breach.actual, breach.limit - breach.actual, breach.limit].map((length) =>
    lengthText(length, scene),
  );
  return `${offender(breach, scene)} is ${gap} from ${offender(breach, scene, 1)}: ${short} short of the ${limit} required.`;
}

export const withinBounds: RuleKinds['within_bounds'] = {
  title: 'Inside the room',
  only: 'floor',
  statement: () => 'Everything stays inside the room, and exits sit on walls.',
  margin(breach, _params, scene) {
    const element = scene.element(breach.elements[0]!);
    const sticksOut = !element || insetIn(roomOf(scene), scene.boxOf(element)) < -FLUSH;
    const fault = sticksOut ? 'outside the room' : 'from lying along a wall';
    return `${offender(breach, scene)} is ${lengthText(breach.actual, scene)} ${fault}.`;
  },
  breachesOf(element, _params, scene) {
    if (!isFloorObject(element)) return [];
    const outside = -insetIn(roomOf(scene), scene.boxOf(element));
    if (outside > FLUSH) return [pastZero([element.id], outside)];
    const offWall = element.kind === 'exit' ? offWallBy(scene, element) : 0;
    return offWall ? [pastZero([element.id], offWall)] : [];
  },
  affects: (element, _params, scene) => (element.kind === 'obstacle' ? scene.all('exit') : []),
};

export const noOverlap: RuleKinds['no_overlap'] = {
  title: 'No overlaps',
  only: 'floor',
  statement: () => 'Nothing overlaps, and nothing stands on a walkway.',
  margin: (breach, _params, scene) =>
    `${offender(breach, scene)} overlaps ${offender(breach, scene, 1)} by ${lengthText(breach.actual, scene)}.`,
  breachesOf(element, _params, scene) {
    if (!isFloorObject(element)) return [];
    return objectsNear(scene, element, 0).flatMap((other) => {
      // Walkways cross each other and run up to exits.
      const mayShare = !isSolid(element) && !isSolid(other) && [element.kind, other.kind].includes('walkway');
      const depth = mayShare ? 0 : -separationOf(scene, element, other);
      return depth > TOLERANCE ? pastZero([element.id, other.id], depth) : [];
    });
  },
};

export const exitClearance: RuleKinds['exit_clearance'] = {
  title: 'Clear exits',
  only: 'floor',
  statement: ({ distance }, scene) => `Keep ${lengthText(distance, scene)} clear around every exit.`,
  margin: shortfall,
  breachesOf(element, { distance }, scene) {
    if (element.kind !== 'exit' && !isSolid(element)) return [];
    return objectsNear(scene, element, distance).flatMap((other) => {
      const [solid, exit] = element.kind === 'exit' ? [other, element] : [element, other];
      const applies = exit.kind === 'exit' && isSolid(solid) && !holdsExit(scene, solid, exit);
      return applies ? tooClose(scene, solid, exit, distance) : [];
    });
  },
  markings: ({ distance }, scene) =>
    scene.all('exit').map((around) => ({ type: 'halo', around, distance, allowed: false })),
};

function needsClearance(kinds: readonly Kind[], first: Element, second: Element): boolean {
  const isNamed = ({ kind }: Element): boolean => kinds.includes(kind);
  if (![first, second].every((element) => isSolid(element) || isNamed(element))) return false;
  // Obstacles are the building, whose parts may touch.
  return kinds.length ? isNamed(first) || isNamed(second) : first.kind !== 'obstacle' || second.kind !== 'obstacle';
}

export const minClearance: RuleKinds['min_clearance'] = {
  title: 'Space between objects',
  only: 'floor',
  statement({ distance, kinds }, scene) {
    const names = new Intl.ListFormat('en').format(kinds.map((kind) => SHAPES[kind].name.toLowerCase()));
    return `Leave at least ${lengthText(distance, scene)} ${names ? `around every ${names}` : 'between objects'}.`;
  },
  margin: shortfall,
  breachesOf(element, { distance, kinds }, scene) {
    if (!isFloorObject(element)) return [];
    return objectsNear(scene, element, distance)
      .filter((other) => needsClearance(kinds, element, other) && separationOf(scene, element, other) >= -TOLERANCE)
      .flatMap((other) => tooClose(scene, element, other, distance));
  },
  markings: ({ distance, kinds }, _scene, selected) =>
    selected
      .filter((element) => (kinds.length ? kinds.includes(element.kind) : isSolid(element)))
      .map((around) => ({ type: 'halo', around, distance, allowed: false })),
};
