/** The places where a new route may leave a shape, clear of the arrows that end there already. */
import { bottomOf, centreOf, contains, containsPoint, rightOf, type Box } from './box';
import type { Axis, Port } from './grid-search';
import { clamp, type Point } from './point';

export interface Terminal {
  box: Box;
  /** Its outline is its box, so an arrow may meet it far from the middle of a side. */
  isSquare: boolean;
  /** Where other arrows end on it. */
  taken: readonly Point[];
  /** The shapes that lie across its outline or against it, each with a margin. */
  covers: readonly Box[];
}

export type Side = Pick<Port, 'axis' | 'sign'>;

export const SIDES: readonly Side[] = [
  { axis: 1, sign: 1 },
  { axis: 0, sign: 1 },
  { axis: 1, sign: -1 },
  { axis: 0, sign: -1 },
];

export const LANE = 12;
const CROWDED_COST = 200;
const COVERED_COST = 5_000;
/** For each lane away from the middle of a side. Off its point, a diamond is better left by another side. */
const LANE_COST = { square: 18, other: 60 };

export const otherAxis = (axis: Axis): Axis => (axis ? 0 : 1);
export const onAxis = (axis: Axis, along: number, across: number): Point => (axis ? [across, along] : [along, across]);
export const spanOf = (box: Box, axis: Axis): Point => (axis ? [box.y, bottomOf(box)] : [box.x, rightOf(box)]);
export const edgeOf = (box: Box, { axis, sign }: Side): number => spanOf(box, axis)[sign > 0 ? 1 : 0];

/** The stretch of a side that arrows may use. */
function usableSpan({ box, isSquare }: Terminal, across: Axis): Point {
  const [low, high] = spanOf(box, across);
  const inset = isSquare ? Math.min(LANE, (high - low) / 4) : (high - low) / 4;
  return [low + inset, high - inset];
}

const isCovered = ({ box, covers }: Terminal, side: Side, at: number): boolean =>
  covers.some((cover) => containsPoint(cover, onAxis(side.axis, edgeOf(box, side), at)));

function isFree(terminal: Terminal, { axis, sign }: Side, at: number): boolean {
  if (isCovered(terminal, { axis, sign }, at)) return false;
  const { box, taken } = terminal;
  const centre = centreOf(box)[axis];
  const reach = (edgeOf(box, { axis, sign }) - centre) * sign;
  return !taken.some(
    (end) => (end[axis] - centre) * sign > reach / 3 && Math.abs(end[otherAxis(axis)] - at) < LANE - 2,
  );
}

/** The free place on a side that is nearest to its middle, first on the half that faces `towards`. */
export function portOn(terminal: Terminal, side: Side, towards: Point): Port {
  const across = otherAxis(side.axis);
  const [low, high] = usableSpan(terminal, across);
  const centre = (low + high) / 2;
  const lean = towards[across] < centre ? -1 : 1;
  const at = (place: number): Point => onAxis(side.axis, edgeOf(terminal.box, side), place);
  for (const step of [0, 2, -2, 1, -1, 3, -3, 4, -4, 5, -5, 6, -6]) {
    const place = centre + lean * step * LANE;
    if (place >= low && place <= high && isFree(terminal, side, place))
      return {
        ...side,
        at: at(place),
        cost: Math.abs(step) * (terminal.isSquare ? LANE_COST.square : LANE_COST.other),
      };
  }
  const open = [centre, low, high].find((place) => !isCovered(terminal, side, place));
  return { ...side, at: at(open ?? centre), cost: open === undefined ? COVERED_COST : CROWDED_COST };
}

/** A port on each side of both shapes, and a facing pair wherever one straight line can join them. */
export function portsBetween(from: Terminal, to: Terminal): { starts: Port[]; ends: Port[] } {
  // A route from a frame to something in it leaves inwards.
  const facing = (own: Terminal, other: Terminal, port: Port): Port =>
    contains(own.box, other.box) ? { ...port, sign: port.sign > 0 ? -1 : 1 } : port;
  const starts = SIDES.map((side) => facing(from, to, portOn(from, side, centreOf(to.box))));
  const ends = SIDES.map((side) => facing(to, from, portOn(to, side, centreOf(from.box))));
  const isNested = contains(from.box, to.box) || contains(to.box, from.box);
  for (const side of SIDES) {
    const across = otherAxis(side.axis);
    const [a, b] = [usableSpan(from, across), usableSpan(to, across)];
    const [low, high] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    const far: Side = isNested ? side : { axis: side.axis, sign: side.sign > 0 ? -1 : 1 };
    // A point or a curve is best met in its middle.
    const ideal = from.isSquare === to.isSquare ? (low + high) / 2 : centreOf((from.isSquare ? to : from).box)[across];
    const place = [0, 2, -2, 1, -1, 3, -3]
      .map((step) => clamp(ideal, low, high) + step * LANE)
      .find((each) => each >= low && each <= high && isFree(from, side, each) && isFree(to, far, each));
    if (place === undefined) continue;
    starts.push(facing(from, to, { ...side, at: onAxis(side.axis, edgeOf(from.box, side), place), cost: 1 }));
    ends.push(facing(to, from, { ...far, at: onAxis(side.axis, edgeOf(to.box, far), place), cost: 1 }));
  }
  return { starts, ends };
}
