/** The shortest way in right angles between ports, on the grid of lines that run just clear of the boxes in the way. */
import { bottomOf, boxAround, grow, rightOf, type Box } from './box';
import { MinHeap } from './min-heap';
import type { Point } from './point';

export type Axis = 0 | 1;

export interface Port {
  /** On the side of a box. */
  at: Point;
  /** The axis along which a route leaves it, and which way. */
  axis: Axis;
  sign: 1 | -1;
  /** How much longer a route may be to avoid this port. */
  cost: number;
}

export interface Lane {
  box: Box;
  axis: Axis;
}

export interface Maze {
  starts: readonly Port[];
  ends: readonly Port[];
  boxes: readonly Box[];
  /** Stretches of other arrows, and their labels. A route may cross them, but pays to run along them. */
  lanes: readonly Lane[];
  /** The distance that a route keeps from boxes where it can. */
  clearance: number;
  /** The best place for a bend: halfway between the two shapes. */
  middle: Point;
}

/** A route never comes closer to a box than this. */
const WALL = 4;
export const BEND_COST = 48;
const [OPEN, CLOSE, TAKEN, BLOCKED] = [1, 4, 12, 255];

const doorOf = ({ at, axis, sign }: Port): Point =>
  axis ? [at[0], at[1] + sign * WALL] : [at[0] + sign * WALL, at[1]];

function linesOf({ starts, ends, boxes, lanes, clearance, middle }: Maze, axis: Axis): number[] {
  const lines = new Set([middle[axis], ...[...starts, ...ends].map((port) => doorOf(port)[axis])]);
  const walls = [
    ...boxes.map((box) => grow(box, clearance)),
    ...lanes.filter((lane) => lane.axis !== axis).map(({ box }) => box),
  ];
  for (const box of walls) lines.add(axis ? box.y : box.x).add(axis ? bottomOf(box) : rightOf(box));
  return [...lines].sort((a, b) => a - b);
}

/** The lines strictly between two values, as the first and one past the last. */
function linesWithin(lines: readonly number[], low: number, high: number): [number, number] {
  const firstWhere = (test: (line: number) => boolean): number => {
    const index = lines.findIndex(test);
    return index < 0 ? lines.length : index;
  };
  return [firstWhere((line) => line > low + 0.01), firstWhere((line) => line >= high - 0.01)];
}

/** The price per pixel of the step right (axis 0) and the step down (axis 1) from each crossing of the grid. */
function tollsOf({ boxes, lanes, clearance }: Maze, xs: readonly number[], ys: readonly number[]): Uint8Array[] {
  const tolls = [0, 1].map(() => new Uint8Array(xs.length * ys.length).fill(OPEN));
  const charge = (box: Box, toll: number, only?: Axis): void => {
    const [left, right] = linesWithin(xs, box.x, rightOf(box));
    const [top, bottom] = linesWithin(ys, box.y, bottomOf(box));
    for (let row = Math.max(0, top - 1); row < bottom; row++) {
      const start = row * xs.length;
      if (only !== 1 && row >= top) tolls[0]!.fill(toll, start + Math.max(0, left - 1), start + right);
      if (only !== 0) tolls[1]!.fill(toll, start + left, start + right);
    }
  };
  for (const box of boxes) charge(grow(box, clearance), CLOSE);
  for (const { box, axis } of lanes) charge(box, TAKEN, axis);
  for (const box of boxes) charge(grow(box, WALL), BLOCKED);
  return tolls;
}

/** Drops the points that lie on the way between their neighbours. */
export function corners(points: readonly Point[]): Point[] {
  const result: Point[] = [];
  for (const point of points) {
    const [before, last] = [result.at(-2), result.at(-1)];
    if (before && last && [0, 1].some((axis) => before[axis] === last[axis] && last[axis] === point[axis]))
      result.pop();
    result.push(point);
  }
  return result;
}

/** Gives the route, if there is one, and the number of steps that the search took. */
export function searchGrid(maze: Maze): { route: Point[] | null; work: number } {
  const [xs, ys] = [linesOf(maze, 0), linesOf(maze, 1)];
  const columns = xs.length;
  const tolls = tollsOf(maze, xs, ys);
  const cellOf = ([x, y]: Point): number => ys.indexOf(y) * columns + xs.indexOf(x);
  const pointOf = (cell: number): Point => [xs[cell % columns]!, ys[Math.floor(cell / columns)]!];
  const goals = new Map(maze.ends.map((port) => [cellOf(doorOf(port)), port]));
  const target = boxAround(maze.ends.map(doorOf));

  // A state is a crossing and the axis along which it was reached. One more state stands for having arrived.
  const arrived = 2 * columns * ys.length;
  const costs = new Float64Array(arrived + 1).fill(Infinity);
  const previous = new Int32Array(arrived + 1);
  const settled = new Uint8Array(arrived);
  const queue = new MinHeap();
  const reach = (state: number, from: number, cost: number): void => {
    if (cost >= costs[state]!) return;
    costs[state] = cost;
    previous[state] = from;
    if (state === arrived) return queue.push(state, cost);
    const [x, y] = pointOf(state >> 1);
    const across = Math.max(0, target.x - x, x - rightOf(target));
    const down = Math.max(0, target.y - y, y - bottomOf(target));
    queue.push(state, cost + across + down + ((state & 1 ? across : down) > 0 ? BEND_COST - 1 : 0));
  };
  maze.starts.forEach((port, i) => reach(2 * cellOf(doorOf(port)) + port.axis, -1 - i, port.cost));

  let work = arrived / 32;
  while (queue.size > 0) {
    const state = queue.pop();
    if (state === arrived) {
      const points = [goals.get(previous[state]! >> 1)!.at];
      let step = previous[state]!;
      for (; step >= 0; step = previous[step]!) points.push(pointOf(step >> 1));
      return { route: corners([...points, maze.starts[-1 - step]!.at].reverse()), work };
    }
    if (settled[state]) continue;
    settled[state] = 1;
    work++;
    const [cell, axis, cost] = [state >> 1, state & 1, costs[state]!];
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const goal = goals.get(cell);
    // A bend right at a port would leave no room for the arrowhead.
    if (goal?.axis === axis) reach(arrived, state, cost + goal.cost);
    const [lines, index, stride] = axis ? [ys, row, columns] : [xs, column, 1];
    if (previous[state]! >= 0 && !goal)
      reach(state ^ 1, state, cost + BEND_COST - Number(lines[index] === maze.middle[axis]));
    for (let step = -1; step <= 1; step += 2) {
      const line = lines[index + step];
      const toll = tolls[axis]![step > 0 ? cell : cell - stride]!;
      if (line !== undefined && toll !== BLOCKED)
        reach(state + 2 * step * stride, state, cost + toll * Math.abs(line - lines[index]!));
    }
  }
  return { route: null, work };
}
