/** Ways for one arrow to get past what is around it. Each is a list of points, and the router picks among them. */
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { boxAround, centreOf, contains, cornersOf, grow, intersects, type Box, type Size } from './box';
import { searchGrid, type Axis } from './grid-search';
import { elementsAlong, isAvoidable, type Search } from './obstacles';
import { add, between, distance, type Point } from './point';
import { segmentsCross, segmentsOf, type Segment } from './polyline';
import { edgeOf, LANE, onAxis, otherAxis, portOn, portsBetween, SIDES, spanOf, type Terminal } from './ports';

/** One arrow's surroundings, and the means to look at more of them within the router's effort. */
export interface Job {
  scene: Scene;
  arrow: Arrow;
  from: Terminal;
  to: Terminal;
  search: Search;
  /** Counts work, and says whether any effort is left. */
  spend(work: number): boolean;
  /** Whether it is another arrow, whose route is final. */
  isSettled(element: Element): boolean;
}

const MOST_ROUNDS = 40;
/** Boxes this near to one that is in the way are likely to be in the way next. */
const NEIGHBOURHOOD = 100;
const BRACKET_REACH = 24;

function middleOf(a: Box, b: Box): Point {
  const along = (axis: Axis): number => {
    const [first, second] = [spanOf(a, axis), spanOf(b, axis)];
    return Math.round((Math.max(first[0], second[0]) + Math.min(first[1], second[1])) / 2);
  };
  return [along(0), along(1)];
}

const hits = (segment: Segment, box: Box): boolean =>
  intersects(boxAround(segment), box) &&
  (contains(box, boxAround(segment)) || segmentsOf(cornersOf(box), true).some((side) => segmentsCross(segment, side)));

/** The boxes that a route must go round: its ends, except a frame that holds the other end. */
const endBoxes = ({ from, to }: Job): Box[] =>
  from === to
    ? [from.box]
    : [from, to].filter((own) => !contains(own.box, (own === from ? to : from).box)).map(({ box }) => box);

/** Searches among the boxes met so far, then looks at what the result runs into. So the cost follows what is in the way. */
export function rightAngledRoute(job: Job, clearance: number): Point[] | null {
  const { scene, arrow, from, to, search } = job;
  const maze = { ...portsBetween(from, to), boxes: endBoxes(job), clearance, middle: middleOf(from.box, to.box) };
  const known = new Set<Element>();
  const isNew = (shape: Element): boolean => !known.has(shape) && isAvoidable(scene, arrow, shape);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { route, work } = searchGrid(maze);
    if (!job.spend(work) || !route) return route;
    const met = elementsAlong(search, route, clearance / 2).filter(isNew);
    if (met.length === 0) return route;
    const around = met.flatMap((shape) => search(grow(scene.boxOf(shape), NEIGHBOURHOOD)));
    for (const shape of [...met, ...around]) {
      if (!isNew(shape)) continue;
      known.add(shape);
      maze.boxes.push(scene.boxOf(shape));
    }
  }
  return null;
}

function isOpen(job: Job, points: readonly Point[], margin: number): boolean {
  const { scene, arrow, search } = job;
  const segments = segmentsOf(points);
  return !elementsAlong(search, points, margin).some(
    (shape) =>
      isAvoidable(scene, arrow, shape) && segments.some((segment) => hits(segment, grow(scene.boxOf(shape), margin))),
  );
}

const avoidsEnds = (job: Job, points: readonly Point[]): boolean =>
  !endBoxes(job).some((box) => segmentsOf(points).some((segment) => hits(segment, grow(box, -1))));

/** Whether an upright or level stretch lies on one of another arrow. */
export function sharesLane({ scene, search, isSettled }: Job, stretch: Segment): boolean {
  const lane = grow(boxAround(stretch), LANE / 2 - 1);
  const across = Math.abs(stretch[0][0] - stretch[1][0]) < 1 ? 0 : 1;
  const [low, high] = spanOf(boxAround(stretch), otherAxis(across));
  const isAlong = (segment: Segment): boolean => {
    if (Math.abs(segment[0][across] - segment[1][across]) >= 1 || !intersects(lane, boxAround(segment))) return false;
    const [start, end] = spanOf(boxAround(segment), otherAxis(across));
    return Math.min(high, end) - Math.max(low, start) > 2;
  };
  return search(lane).some((other) => isSettled(other) && segmentsOf(scene.outlineOf(other)).some(isAlong));
}

/** Moves each inner stretch of a right-angled route sideways until it lies on no other arrow. */
export function intoFreeLanes(job: Job, route: readonly Point[]): Point[] {
  const points = [...route];
  for (let i = 1; i < points.length - 2; i++) {
    const [before, a, b, after] = points.slice(i - 1, i + 3) as [Point, Point, Point, Point];
    if (!sharesLane(job, [a, b])) continue;
    const across = a[0] === b[0] ? 0 : 1;
    for (const lanes of [1, -1, 2, -2, 3, -3, 0.5, -0.5, 1.5, -1.5, 4, -4]) {
      const shift = onAxis(across, lanes * LANE, 0);
      const moved: Segment = [add(a, shift), add(b, shift)];
      const keepsItsTurn = (neighbour: Point): boolean =>
        (moved[0][across] - neighbour[across]) * Math.sign(a[across] - neighbour[across]) >= LANE;
      if (!keepsItsTurn(before) || !keepsItsTurn(after) || sharesLane(job, moved)) continue;
      if (!avoidsEnds(job, moved) || !isOpen(job, [before, ...moved, after], 3)) continue;
      points.splice(i, 2, ...moved);
      break;
    }
  }
  return points;
}

/** A right-angled route with its corners cut wherever the way is open, from centre to centre. */
export function pulledTaut(job: Job, route: readonly Point[], margin: number): Point[] {
  const points = [centreOf(job.from.box), ...route.slice(1, -1), centreOf(job.to.box)];
  const taut = [points[0]!];
  for (let at = 0; at < points.length - 1;) {
    let next = points.length - 1;
    while (next > at + 1 && !isOpen(job, [points[at]!, points[next]!], margin)) next--;
    taut.push(points[(at = next)]!);
  }
  return taut;
}

/** A straight line pushed sideways in its middle, to run beside a twin. */
export function bowed([start, end]: Segment, offset: number): Point[] {
  const scale = offset / (distance(start, end) || 1);
  const shift: Point = [(start[1] - end[1]) * scale, (end[0] - start[0]) * scale];
  return [start, add(between(start, end, 0.5), shift), end];
}

/** Out of one side of both shapes and back in, far enough out to hold the label. This is also the form of a loop. */
export function* brackets(job: Job, label: Size): Generator<Point[]> {
  const { from, to } = job;
  for (const lanes of [0, 2, 5]) {
    for (const side of [...SIDES.slice(1), SIDES[0]!]) {
      const across = otherAxis(side.axis);
      const start = portOn(from, side, centreOf(to.box)).at;
      // The way back needs a lane of its own, also where one shape lies within or behind the other.
      const taken = [...to.taken, onAxis(side.axis, edgeOf(to.box, side), start[across])];
      const end = portOn({ ...to, taken }, side, centreOf(from.box)).at;
      const outermost = Math.max(...[from, to].map(({ box }) => side.sign * edgeOf(box, side)));
      const line =
        side.sign * (outermost + BRACKET_REACH + lanes * LANE + (side.axis ? label.height : label.width) / 2);
      const points = [start, onAxis(side.axis, line, start[across]), onAxis(side.axis, line, end[across]), end];
      if (
        distance(points[1]!, points[2]!) >= LANE &&
        avoidsEnds(job, points) &&
        !sharesLane(job, [points[1]!, points[2]!])
      )
        yield points;
    }
  }
}
