/** The named parts of a room. */
import type { Box, Size } from '../geometry/box';
import { snapToGrid } from '../floor/units';
import type { Point } from '../geometry/point';

export interface Zone {
  zone: Box;
  zoneName: string;
}

/** Where a region starts and ends on one axis, in sixths of the room. */
type Span = readonly [from: number, to: number];

const [FIRST, MIDDLE, LAST, WHOLE]: Span[] = [
  [0, 2],
  [2, 4],
  [4, 6],
  [0, 6],
];

/** From the north-west, row by row. */
const NINTHS = [
  ...['north-west', 'north centre', 'north-east'],
  ...['west centre', 'centre', 'east centre'],
  ...['south-west', 'south centre', 'south-east'],
];
const THIRDS = [FIRST!, MIDDLE!, LAST!];

/** A bare "north" is the whole northern third, from wall to wall. */
const REGIONS = new Map<string, readonly [across: Span, down: Span]>([
  ['north', [WHOLE!, FIRST!]],
  ['south', [WHOLE!, LAST!]],
  ['west', [FIRST!, WHOLE!]],
  ['east', [LAST!, WHOLE!]],
  ...NINTHS.map((name, i) => [name, [THIRDS[i % 3]!, THIRDS[Math.floor(i / 3)]!]] as const),
  ['north half', [WHOLE!, [0, 3]]],
  ['south half', [WHOLE!, [3, 6]]],
  ['west half', [[0, 3], WHOLE!]],
  ['east half', [[3, 6], WHOLE!]],
]);

export const REGION_NAMES = [...REGIONS.keys()];

export const isRegionName = (zoneName?: string): boolean => REGION_NAMES.some((name) => zoneName === `the ${name}`);

export function regionNamed(name: string, room: Size): Zone | undefined {
  const region = REGIONS.get(name);
  if (!region) return undefined;
  const edge = (sixths: number, side: number): number => (sixths === 6 ? side : snapToGrid((side * sixths) / 6));
  const [[left, right], [top, bottom]] = region;
  const [x, y] = [edge(left, room.width), edge(top, room.height)];
  return {
    zone: { x, y, width: edge(right, room.width) - x, height: edge(bottom, room.height) - y },
    zoneName: `the ${name}`,
  };
}

export function ninthAt([x, y]: Point, room: Size): Zone {
  const third = (at: number, side: number): number => [1, 2].filter((n) => at >= snapToGrid((side * n) / 3)).length;
  return regionNamed(NINTHS[3 * third(y, room.height) + third(x, room.width)]!, room)!;
}
