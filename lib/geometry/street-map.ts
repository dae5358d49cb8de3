/**
 * Routing for an edit that moves hundreds of arrows. The shapes are indexed once, without the arrows, whose long bounds
 * make each look at the board dear. A route is found by probing: go straight until something blocks the way, and turn only
 * where that helps. It takes a few dozen looks, and gives up the shortest route for it.
 */
import RBush, { type BBox } from 'rbush';
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, boxAround, grow, intersects, join, rightOf, type Box } from './box';
import { endBoxes, type Job } from './detours';
import { BEND_COST, corners, type Axis, type Port } from './grid-search';
import { MinHeap } from './min-heap';
import { isAvoidable, isSolid, labelBoxOf } from './obstacles';
import { NODE_SIZE, packedTree } from './packed-tree';
import type { Point } from './point';
import { onAxis, otherAxis, portsBetween, spanOf } from './ports';
import { rangeOf } from './spatial-index';

interface Entry extends BBox {
  element: Element;
  box: Box;
}

/** A place from which to look both ways along an axis. */
interface Probe {
  at: Point;
  axis: Axis;
  cost: number;
  /** The port that it left by, or the probe that it turned off from. */
  before: Probe | Port;
  /** What stopped the probe before it, and is to be got round. */
  blockers: readonly Box[];
}

/** The boxes in one arrow's way within an area. */
type Walls = (area: Box) => Box[];

/** How far beyond the two shapes that it joins a route may go. */
const MARGIN = 300;
const WALL = 5;
/** Half the gap between the cells of a grid. */
const CLEARANCE = 20;
/** Room for an arrowhead. */
const SHORTEST_STRETCH = 10;
const MOST_PROBES = 300;
const PROBE_WORK = 12;
/** Above 1, the search follows a good lead before it tries the others. */
const GREED = 2;
const LANE_WIDTH = 5;
const LANES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];

/** Spelled out, as the tree reads a spread object several times slower. */
const entryOf = (element: Element, box: Box): Entry => ({
  minX: box.x,
  minY: box.y,
  maxX: rightOf(box),
  maxY: bottomOf(box),
  element,
  box,
});

const outFrom = ({ at, axis, sign }: Port, reach: number): Point =>
  onAxis(axis, at[axis] + sign * reach, at[otherAxis(axis)]);

function pathTo(probe: Probe | Port): Point[] {
  return 'before' in probe ? [...pathTo(probe.before), probe.at] : [probe.at];
}

export class StreetMap {
  private readonly tree = new RBush<Entry>(NODE_SIZE);
  /** The stretches that routes have taken, by axis and lane. */
  private readonly traffic = [new Map<number, Point[]>(), new Map<number, Point[]>()] as const;

  /** `area` holds all the arrows to be routed, as they run now, and their ends. */
  constructor(
    private readonly scene: Scene,
    area: Box,
  ) {
    const entries = scene
      .search(grow(area, 2 * MARGIN))
      .filter(isSolid)
      .map((element) => entryOf(element, scene.boxOf(element)));
    if (entries.length) this.tree.fromJSON(packedTree(entries));
  }

  /** The shapes that touch an area, and the arrows noted so far whose labels do. */
  search(area: Box): Element[] {
    return this.tree.search(rangeOf(area)).map(({ element }) => element);
  }

  /** Later routes and labels keep off this arrow where they can. */
  note(arrow: Arrow): void {
    const box = labelBoxOf(this.scene, arrow);
    if (box) this.tree.insert(entryOf(arrow, box));
    const path = arrow.route === 'curved' ? [] : this.scene.outlineOf(arrow);
    for (let i = 2; i < path.length - 1; i++) {
      const stretch = boxAround([path[i - 1]!, path[i]!]);
      const axis = stretch.width < stretch.height ? 1 : 0;
      this.laneAt(axis, path[i]![otherAxis(axis)]).push(spanOf(stretch, axis));
    }
  }

  route(job: Job): Point[] | null {
    const { scene, arrow, from, to } = job;
    const ends = endBoxes(job);
    const atEnds = [from, to].flatMap(({ box }) => this.search(box));
    const passable = new Set(atEnds.filter((shape) => !isAvoidable(scene, arrow, shape)));
    const walls: Walls = (area) => {
      job.spend(PROBE_WORK);
      const boxes = ends.filter((box) => intersects(box, area));
      for (const { element, box } of this.tree.search(rangeOf(area)))
        if (element.kind !== 'arrow' && !passable.has(element)) boxes.push(box);
      return boxes;
    };
    const route = this.probe(job, walls);
    // A label needs the middle of the street.
    return route && (arrow.text ? route : this.spread(route, walls));
  }

  private laneAt(axis: Axis, across: number): Point[] {
    const [lanes, lane] = [this.traffic[axis], Math.round(across / LANE_WIDTH)];
    return lanes.get(lane) ?? lanes.set(lane, []).get(lane)!;
  }

  /** How far the way is open from a point, and what closes it. Null if the point itself is not in the open. */
  private look({ at, axis }: Probe, range: Box, walls: Walls): { low: number; high: number; blockers: Box[] } | null {
    let [low, high] = spanOf(range, axis);
    const across = at[otherAxis(axis)];
    const line = boxAround([onAxis(axis, low, across), onAxis(axis, high, across)]);
    let behind: Box | undefined;
    let ahead: Box | undefined;
    for (const box of walls(grow(line, WALL))) {
      const start = axis ? box.y : box.x;
      const end = axis ? bottomOf(box) : rightOf(box);
      if (start <= at[axis] && end >= at[axis]) return null;
      if (end < at[axis] && end > low) [low, behind] = [end, box];
      if (start > at[axis] && start < high) [high, ahead] = [start, box];
    }
    return { low, high, blockers: [behind, ahead].filter((box) => !!box) };
  }

  private probe({ from, to }: Job, walls: Walls): Point[] | null {
    const { starts, ends } = portsBetween(from, to);
    const approaches = ends.map((port) => outFrom(port, CLEARANCE));
    const range = grow(join(from.box, to.box), MARGIN);
    const probes: Probe[] = [];
    const queue = new MinHeap();
    const seen = new Set<string>();
    const enqueue = (probe: Probe): void => {
      let left = Infinity;
      for (const { at, cost } of ends)
        left = Math.min(left, Math.abs(at[0] - probe.at[0]) + Math.abs(at[1] - probe.at[1]) + cost);
      queue.push(probes.push(probe) - 1, probe.cost + GREED * left);
    };
    for (const port of starts)
      enqueue({ at: outFrom(port, 1), axis: port.axis, cost: port.cost, before: port, blockers: [] });

    while (seen.size < MOST_PROBES && queue.size > 0) {
      const probe = probes[queue.pop()]!;
      const key = `${probe.axis} ${probe.at[0]} ${probe.at[1]}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const open = this.look(probe, range, walls);
      if (!open) continue;
      const { low, high, blockers } = open;
      const { axis } = probe;
      const [here, across] = [probe.at[axis], probe.at[otherAxis(axis)]];
      const arrival = ends.find(
        ({ at, axis: own, sign }) =>
          own === axis &&
          Math.abs(at[otherAxis(axis)] - across) < 0.25 &&
          (here - at[axis]) * sign >= SHORTEST_STRETCH &&
          at[axis] >= low &&
          at[axis] <= high,
      );
      if (arrival) return corners([...pathTo(probe), arrival.at]);

      const kerb = Math.min(CLEARANCE, (high - low) / 2);
      const turns = [low + kerb, high - kerb, ...approaches.map((approach) => approach[axis])];
      for (const box of probe.blockers) turns.push(...spanOf(grow(box, CLEARANCE), axis));
      for (const turn of turns) {
        const length = Math.abs(turn - here);
        if (turn <= low + WALL || turn >= high - WALL || length < WALL) continue;
        const cost = probe.cost + length + BEND_COST;
        enqueue({ at: onAxis(axis, turn, across), axis: otherAxis(axis), cost, before: probe, blockers });
      }
    }
    return null;
  }

  /** Shifts each inner stretch to the emptiest lane beside it, so that routes along one street can be told apart. */
  private spread(route: Point[], walls: Walls): Point[] {
    for (let i = 1; i < route.length - 2; i++) {
      const [before, start, end, after] = route.slice(i - 1, i + 3) as [Point, Point, Point, Point];
      const axis = start[0] === end[0] ? 1 : 0;
      const side = otherAxis(axis);
      const stretch = boxAround([start, end]);
      const [first, last] = spanOf(stretch, axis);
      const near = walls(grow(stretch, LANE_WIDTH * LANES.length));
      const leavesRoom = (line: number): boolean =>
        [before, after].every((far) => (line - far[side]) * Math.sign(start[side] - far[side]) >= SHORTEST_STRETCH);
      let [best, leastLoad] = [start[side], Infinity];
      for (const lane of LANES) {
        const line = start[side] + lane * LANE_WIDTH;
        const load = this.laneAt(axis, line).filter(([low, high]) => low < last && high > first).length;
        if (load >= leastLoad) continue;
        const swept = grow(boxAround([start, onAxis(axis, end[axis], line)]), WALL);
        if (lane === 0 || (leavesRoom(line) && !near.some((box) => intersects(box, swept))))
          [best, leastLoad] = [line, load];
        if (leastLoad === 0) break;
      }
      route.splice(i, 2, onAxis(axis, start[axis], best), onAxis(axis, end[axis], best));
    }
    return route;
  }
}
