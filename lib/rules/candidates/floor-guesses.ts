/** Why someone may turn down a place on a floor. The nearer a landmark is, the likelier it is the reason. */
import type { Element } from '../../board/records';
import { isFloorObject, isSolid, isTable, seatsOf, TABLE_KINDS } from '../../floor/catalogue';
import { FLOOR_GRID, metres, PIXELS_PER_METRE } from '../../floor/units';
import { centreOf } from '../../geometry/box';
import { gapBetween } from '../gap';
import { lengthText } from '../quantities';
import { ninthAt } from '../regions';
import { nameById, phraseOf, selector, type Selector } from '../selector';
import { keepClear, keepNear, keepOut, seatsAtMost } from '../specs';
import { neighboursOf, roundedUp, type Guess, type Rejected } from './guess';

interface Landmark {
  is(element: Element): boolean;
  anchor(element: Element): Selector;
  /** In metres: how far off it still counts, the room added to the rejected gap, and the least distance offered. */
  reach: number;
  extra: number;
  least: number;
  /** The likelihood when they touch, and how much of it each metre takes. */
  likelihood: number;
  fade: number;
}

const itsKind = ({ kind }: Element): Selector => selector({ kinds: [kind] });

const LANDMARKS: Landmark[] = [
  { is: ({ kind }) => kind === 'exit', anchor: itsKind, reach: 6, extra: 0.5, least: 2.5, likelihood: 110, fade: 10 },
  {
    is: (element) => element.locked && isSolid(element),
    anchor: ({ id }) => selector({ ids: [id] }),
    ...{ reach: 8, extra: 1, least: 1.5, likelihood: 86, fade: 8 },
  },
  {
    is: (element) => !element.locked && isFloorObject(element) && element.kind !== 'exit',
    anchor: (element) => (isTable(element) ? selector({ kinds: [...TABLE_KINDS] }) : itsKind(element)),
    ...{ reach: 3, extra: 0.5, least: 1, likelihood: 76, fade: 12 },
  },
];

function tooClose({ after }: Rejected, now: Element): Guess[] {
  const neighbours = neighboursOf(now, after, metres(Math.max(...LANDMARKS.map(({ reach }) => reach))));
  return LANDMARKS.flatMap(({ is, anchor, reach, extra, least, likelihood, fade }) => {
    const inReach = neighbours.filter(({ element, gap }) => is(element) && gap < metres(reach));
    // Its own kind is usually nearest and seldom the reason, so the nearest of another kind is offered too.
    const nearest = new Set([inReach[0], inReach.find(({ element }) => element.kind !== now.kind)]);
    return [...nearest]
      .filter((neighbour) => !!neighbour)
      .map(({ element, gap }) => ({
        spec: keepClear(
          itsKind(now),
          anchor(element),
          Math.max(metres(least), roundedUp(gap + metres(extra), FLOOR_GRID)),
        ),
        because: `It would stand ${lengthText(gap, after)} from ${nameById(element.id, after)}.`,
        likelihood: likelihood - (fade * gap) / PIXELS_PER_METRE - (element.kind === now.kind ? 15 : 0),
      }));
  });
}

/** Offered when the table would be further from the stage than any that the person has accepted. */
function tooFar({ before, after }: Rejected, now: Element): Guess[] {
  const stages = before.all('stage');
  const tables = TABLE_KINDS.flatMap((kind) => before.all(kind));
  if (!isTable(now) || !stages.length || !tables.length) return [];
  const toStage = (table: Element): number => Math.min(...stages.map((stage) => gapBetween(before, table, stage)));
  const furthest = roundedUp(
    tables.reduce((most, table) => Math.max(most, toStage(table)), 0),
    FLOOR_GRID,
  );
  const spec = keepNear(selector({ kinds: [...TABLE_KINDS] }), selector({ kinds: ['stage'] }), furthest);
  const because = `It would be ${lengthText(toStage(now), after)} from the stage, further than any other table.`;
  return [{ spec, because, likelihood: 56 }];
}

function wrongRegion({ after }: Rejected, now: Element): Guess[] {
  const ninth = ninthAt(centreOf(now.geometry), after.header.floor!);
  const subjects = [itsKind(now), ...(isTable(now) ? [selector({ kinds: [...TABLE_KINDS] })] : [])];
  return subjects.map((subject, i) => ({
    spec: keepOut(subject, ninth),
    because: i ? `The same area, for all ${phraseOf(subject, after)}.` : `It would stand in ${ninth.zoneName}.`,
    likelihood: 52 - 4 * i,
  }));
}

function tooManySeats({ before, was, now }: Rejected): Guess[] {
  if (seatsOf(now) <= seatsOf(was)) return [];
  const seats = before.elements().reduce((sum, element) => sum + seatsOf(element), 0);
  return [{ spec: seatsAtMost(seats), because: `The room has ${seats} seats without it.`, likelihood: 26 }];
}

export function floorGuesses(rejected: Rejected): Guess[] {
  const { now } = rejected;
  if (!now || !isFloorObject(now)) return [];
  return [
    ...tooClose(rejected, now),
    ...tooFar(rejected, now),
    ...wrongRegion(rejected, now),
    ...tooManySeats(rejected),
  ];
}
