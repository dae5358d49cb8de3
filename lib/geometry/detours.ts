/** Ways for one arrow to get past what is around it. Each is a list of points, and the router picks among them. */
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { boxAround, centreOf, contains, grow, intersects, type Box, type Size } from './box';
import { searchGrid, type Axis, type Lane } from './grid-search';
import { elementsAlong, hits, isAvoidable, labelBoxOf, type Search } from './obstacles';
import { add, between, distance, towards, type Point } from './point';
import { segmentsOf, type Segment } from './polyline';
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
  /** Whether it can afford niceties. Keeping off shapes comes first, for the arrows still to come too. */
  hasEffortToSpare(): boolean;
  /** Whether it is another arrow, whose route is final. */
  isSettled(element: Element): boolean;
}

const MOST_ROUNDS = 60;
const MOST_LANE_ROUNDS = 4;
/** Boxes this near to one that is in the way are likely to be in the way next. */
const NEIGHBOURHOOD = 100;
const BRACKET_REACH = 24;
/** The last is tight enough for a label to fit between two rows of a grid. */
const BRACKET_LANES = [0, 2, 5, -1.25];

function middleOf(a: Box, b: Box): Point {
  const along = (axis: Axis): number => {
    const [first, second] = [spanOf(a, axis), spanOf(b, axis)];
    return Math.round((Math.max(first[0], second[0]) + Math.min(first[1], second[1])) / 2);
  };
  return [along(0), along(1)];
}

/** The boxes that a route must go round: its ends, except a frame that holds the other end. */
export const endBoxes = ({ from, to }: Job): Box[] =>
  from === to
    ? [from.box]
    : [from, to].filter((own) => !contains(own.box, (own === from ? to : from).box)).map(({ box }) => box);

/** The stretches of other arrows that an upright or level stretch lies on, and the labels that it runs through. */
function lanesUnder({ scene, search, isSettled }: Job, stretch: Segment): Lane[] {
  const own = boxAround(stretch);
  const axis = own.width < 1 ? 1 : 0;
  const [low, high] = spanOf(own, axis);
  const reach = grow(own, LANE / 2 - 1);
  const isAlong = (box: Box): boolean => {
    const [start, end] = spanOf(box, axis);
    return (
      (axis ? box.width : box.height) < 1 && intersects(reach, box) && Math.min(high, end) - Math.max(low, start) > 2
    );
  };
  return search(reach).flatMap((other): Lane[] => {
    if (!isSettled(other)) return [];
    const boxes = segmentsOf(scene.outlineOf(other))
      .map(boxAround)
      .filter(isAlong)
      .map((box) => grow(box, LANE));
    const label = labelBoxOf(scene, other as Arrow);
    if (label && intersects(label, own)) boxes.push(grow(label, LANE / 2));
    return boxes.map((box) => ({ box, axis }));
  });
}

/** Searches among what it has met so far, then looks at what the result runs into. So the cost follows what is in the way. */
export function rightAngledRoute(job: Job, clearance: number): Point[] | null {
  const { scene, arrow, from, to, search } = job;
  const lanes: Lane[] = [];
  const maze = {
    ...portsBetween(from, to),
    boxes: endBoxes(job),
    lanes,
    clearance,
    middle: middleOf(from.box, to.box),
  };
  const known = new Set<Element>();
  const isNew = (shape: Element): boolean => !known.has(shape) && isAvoidable(scene, arrow, shape);
  let clear: Point[] | null = null;
  for (let round = 0, laneRounds = 0; round < MOST_ROUNDS; round++) {
    const { route, work } = searchGrid(maze);
    if (!job.spend(work) || !route) return clear ?? route;
    const met = elementsAlong(search, route, clearance / 2).filter(isNew);
    for (const shape of met.flatMap((each) => search(grow(scene.boxOf(each), NEIGHBOURHOOD)))) {
      if (!isNew(shape)) continue;
      known.add(shape);
      maze.boxes.push(scene.boxOf(shape));
    }
    if (met.length > 0) continue;
    clear = route;
    if (++laneRounds > MOST_LANE_ROUNDS || !job.hasEffortToSpare()) break;
    const shared = segmentsOf(route).flatMap((stretch) => lanesUnder(job, stretch));
    if (shared.length === 0) break;
    lanes.push(...shared);
  }
  return clear;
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

/** An arrow that is no elbow heads for the centres of its shapes. A waypoint just off each keeps it on the route. */
export function withStubs(route: readonly Point[]): Point[] {
  const [first, last] = [route[0]!, route.at(-1)!];
  return [first, towards(first, route[1]!, LANE), ...route.slice(1, -1), towards(last, route.at(-2)!, LANE), last];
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
  for (const lanes of BRACKET_LANES) {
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
        lanesUnder(job, [points[1]!, points[2]!]).length === 0
      )
        yield points;
    }
  }
}
