/** The built-in rules about the floor as a whole: ways out, clear floor and seats. */
import { plural } from '../../board/naming';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { lengthText } from '../../rules/quantities';
import { TOLERANCE, type Breach, type ParamsOf, type RuleKinds } from '../../rules/rule';
import { isFloorObject, seatsOf } from '../catalogue';
import { walksOf, type Walk } from '../egress';
import { areasOf, seatCount } from '../survey';
import { PATH_WIDTH } from '../walk-field';
import { offender } from './spacing';

const changesSeats = (before?: Element, after?: Element): boolean => seatsOf(before) !== seatsOf(after);

function changesFloor(before?: Element, after?: Element): boolean {
  const isObject = [before, after].some((element) => element && isFloorObject(element));
  const isSame = before?.geometry === after?.geometry && before?.kind === after?.kind && !changesSeats(before, after);
  return isObject && !isSame;
}

/** Seats with no exit at all are one breach, which more seats make worse. */
function egressBreaches(scene: Scene, check: (walk: Walk) => Breach | null): Breach[] {
  const walks = walksOf(scene);
  if (!walks) return [{ elements: [], actual: 0, limit: 1, unit: 'count', excess: seatCount(scene) }];
  return walks.map(check).filter((breach) => breach !== null);
}

const noExit = (breach: Breach): string => `The room has ${plural(breach.excess, 'seat')} and no exit on a wall.`;

export const egressDistance: RuleKinds['egress_distance'] = {
  title: 'Walk to an exit',
  only: 'floor',
  statement: ({ distance }, scene) => `Every seat is within a ${lengthText(distance, scene)} walk of an exit.`,
  margin(breach, _params, scene) {
    if (breach.elements.length === 0) return noExit(breach);
    const [walk, over, limit] = [breach.actual, breach.excess, breach.limit].map((length) => lengthText(length, scene));
    return `${offender(breach, scene)} is a ${walk} walk from an exit: ${over} over the ${limit} allowed.`;
  },
  breaches: ({ distance: limit }, scene) =>
    egressBreaches(scene, ({ from, length }) =>
      length > limit + TOLERANCE
        ? { elements: [from.id], actual: length, limit, unit: 'length', excess: length - limit }
        : null,
    ),
  concerns: changesFloor,
};

export const egressPath: RuleKinds['egress_path'] = {
  title: 'Path to an exit',
  only: 'floor',
  statement: (_params, scene) => `Every seat has a path to an exit, at least ${lengthText(PATH_WIDTH, scene)} wide.`,
  margin: (breach, _params, scene) =>
    breach.elements.length === 0
      ? noExit(breach)
      : `${offender(breach, scene)} has no path to an exit that is ${lengthText(PATH_WIDTH, scene)} wide.`,
  breaches: (_params, scene) =>
    egressBreaches(scene, ({ from, reachesExit }) =>
      reachesExit ? null : { elements: [from.id], actual: 0, limit: 1, unit: 'count', excess: from.seats },
    ),
  concerns: changesFloor,
};

const percent = (share: number): string => `${Math.round(share * 10_000) / 100}%`;

export const circulation: RuleKinds['circulation'] = {
  title: 'Clear floor',
  only: 'floor',
  statement: ({ ratio }) => `At least ${percent(ratio)} of the floor stays clear.`,
  margin: ({ actual, excess, limit }) =>
    `${percent(actual)} of the floor is clear: ${percent(excess)} short of the ${percent(limit)} required.`,
  breaches({ ratio: limit }, scene) {
    const { clear } = areasOf(scene);
    return clear < limit - TOLERANCE
      ? [{ elements: [], actual: clear, limit, unit: 'ratio', excess: limit - clear }]
      : [];
  },
  concerns: changesFloor,
};

export const seatLimit = ({ limit }: ParamsOf<'capacity'>, scene: Scene): number =>
  limit ?? scene.header.floor!.capacity;

export const capacity: RuleKinds['capacity'] = {
  title: 'Capacity',
  only: 'floor',
  statement: (params, scene) => `No more than ${plural(seatLimit(params, scene), 'seat')}.`,
  margin: ({ actual, excess, limit }) => `The room has ${plural(actual, 'seat')}: ${excess} over the ${limit} allowed.`,
  breaches(params, scene) {
    const [actual, limit] = [seatCount(scene), seatLimit(params, scene)];
    return actual > limit ? [{ elements: [], actual, limit, unit: 'count', excess: actual - limit }] : [];
  },
  concerns: changesSeats,
};
