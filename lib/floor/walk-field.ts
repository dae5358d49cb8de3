/**
 * The walking distance to the nearest exit from every point of a room, for a walker half a metre wide.
 *
 * Nodes lie a quarter of a metre apart, and one is open if the walker fits on it. Steps go to 16 neighbours and their
 * lengths are rounded up, so a walk is never understated. When a few objects change, only the nodes whose shortest
 * walk ran through them are worked out again; whole-number costs make that equal to starting afresh.
 */
import { bottomOf, centreOf, grow, rightOf, type Box, type Size } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import type { Body } from '../rules/gap';
import { metres } from './units';

export const PATH_WIDTH = metres(0.5);

const SPACING = PATH_WIDTH / 2;
const SLACK = 1e-4;
/** Closed nodes all round, as deep as the longest step, so that no step needs a bounds check. */
const BORDER = 2;
const STEP_COST = 100;
const PIXELS_PER_COST = SPACING / STEP_COST;
const UNREACHED = 2 ** 30;
/** Repairing around one changed object takes about as long as reaching this many nodes afresh. */
const NODES_PER_REPAIR = 4_000;

const STEPS = [-2, -1, 0, 1, 2]
  .flatMap((x) => [-2, -1, 0, 1, 2].map((y): Point => [x, y]))
  .filter(([x, y]) => Math.abs(x) === 1 || Math.abs(y) === 1);
const STEP_COSTS = Int32Array.from(STEPS, ([x, y]) => Math.ceil(STEP_COST * Math.hypot(x, y)));

interface Surroundings {
  nodes: number[];
  /** From each node to the body's centre. */
  lengths: number[];
}

/** A body that gives way to an equal one, as when a table is relabelled, changes nothing. */
function netChanges(gone: readonly Body[], fresh: readonly Body[]): { body: Body; count: number }[] {
  const changes = new Map<string, { body: Body; count: number }>();
  [...gone, ...fresh].forEach((body, i) => {
    const { x, y, width, height } = body.box;
    const key = [x, y, width, height, body.radius].join();
    changes.set(key, { body, count: (changes.get(key)?.count ?? 0) + (i < gone.length ? -1 : 1) });
  });
  return [...changes.values()].filter(({ count }) => count !== 0);
}

export class WalkField {
  private readonly columns: number;
  private readonly rows: number;
  /** How many bodies are in the walker's way at each node. */
  private readonly closed: Uint16Array;
  private readonly costs: Int32Array;
  private readonly queued: Uint8Array;
  /** For each step: the offset of its end, and of the two nodes that it passes. */
  private readonly ends: Int32Array;
  private readonly firstPassed: Int32Array;
  private readonly secondPassed: Int32Array;
  /** Nodes by whole steps of cost. No node can improve another in its own bucket. */
  private buckets: (number[] | undefined)[] = [];
  private solids: ReadonlySet<Body> = new Set();
  private doorways = new Map<number, number>();
  private readonly surroundings = new WeakMap<Body, Surroundings>();

  constructor(readonly room: Size) {
    const nodesAcross = (side: number): number => Math.max(0, Math.floor(side / SPACING + SLACK) - 1);
    const columns = (this.columns = nodesAcross(room.width) + 2 * BORDER);
    this.rows = nodesAcross(room.height) + 2 * BORDER;
    this.closed = new Uint16Array(columns * this.rows).fill(1);
    for (let row = BORDER; row < this.rows - BORDER; row++)
      this.closed.fill(0, row * columns + BORDER, (row + 1) * columns - BORDER);
    this.costs = new Int32Array(this.closed.length).fill(UNREACHED);
    this.queued = new Uint8Array(this.closed.length);
    const offsets = (of: (x: number, y: number) => number): Int32Array => Int32Array.from(STEPS, ([x, y]) => of(x, y));
    const isDiagonal = (x: number, y: number): boolean => Math.abs(x) === Math.abs(y);
    this.ends = offsets((x, y) => x + y * columns);
    this.firstPassed = offsets((x, y) => (isDiagonal(x, y) ? x : Math.trunc(x / 2) + Math.trunc(y / 2) * columns));
    this.secondPassed = offsets((x, y) => (isDiagonal(x, y) ? 0 : Math.sign(x)) + Math.sign(y) * columns);
  }

  /** Brings the field up to date. It costs by what differs from the call before. */
  update(solids: Iterable<Body>, exits: readonly Box[]): void {
    const [before, now] = [this.solids, new Set(solids)];
    const gone = [...before].filter((body) => !now.has(body));
    const fresh = [...now].filter((body) => !before.has(body));
    const changes = netChanges(gone, fresh);
    for (const { body, count } of changes) this.stamp(body, count);
    this.solids = now;

    const [doorwaysBefore, doorways] = [this.doorways, this.doorwaysOf(exits)];
    this.doorways = doorways;
    if (changes.length * NODES_PER_REPAIR > this.costs.length) return this.restart();
    const doubted = [...doorwaysBefore.keys(), ...doorways.keys()].filter(
      (node) => doorwaysBefore.get(node) !== doorways.get(node),
    );
    for (const { box, radius } of changes.map(({ body }) => body))
      this.eachNode(grow(box, radius + SPACING * (1 + BORDER)), (node) => doubted.push(node));
    this.repair(doubted);
  }

  /** From a body's centre to the middle of the nearest exit, in board pixels. Infinity if there is no way. */
  walkFrom(body: Body): number {
    let around = this.surroundings.get(body);
    if (!around) this.surroundings.set(body, (around = this.surround(body)));
    let shortest = Infinity;
    for (let i = 0; i < around.nodes.length; i++) {
      const cost = this.costs[around.nodes[i]!]!;
      if (cost < UNREACHED) shortest = Math.min(shortest, cost * PIXELS_PER_COST + around.lengths[i]!);
    }
    return shortest;
  }

  /** Gives the same from any point of open floor, to within a step, as the field is now. */
  snapshot(): (x: number, y: number) => number {
    const [costs, { columns }] = [this.costs.slice(), this];
    return (x, y) => {
      const cost = costs[(Math.round(y / SPACING) + BORDER - 1) * columns + Math.round(x / SPACING) + BORDER - 1];
      return cost === undefined || cost === UNREACHED ? Infinity : cost * PIXELS_PER_COST;
    };
  }

  private eachNode(area: Box, visit: (node: number, x: number, y: number) => void): void {
    const first = (start: number): number => Math.max(1, Math.ceil(start / SPACING - SLACK));
    const last = (end: number, count: number): number =>
      Math.min(count - 2 * BORDER, Math.floor(end / SPACING + SLACK));
    const [left, right] = [first(area.x), last(rightOf(area), this.columns)];
    for (let row = first(area.y), bottom = last(bottomOf(area), this.rows); row <= bottom; row++) {
      const start = (row + BORDER - 1) * this.columns + BORDER - 1;
      for (let column = left; column <= right; column++) visit(start + column, column * SPACING, row * SPACING);
    }
  }

  private stamp({ box, radius }: Body, change: number): void {
    // A core that lies between two lines of nodes is stretched to the nearer, or a step could squeeze past it.
    const spanOf = (start: number, side: number): Point => {
      const line = Math.round((start + side / 2) / SPACING) * SPACING;
      return [Math.min(start, line), Math.max(start + side, line)];
    };
    const [[left, right], [top, bottom]] = [spanOf(box.x, box.width), spanOf(box.y, box.height)];
    const reach = radius + PATH_WIDTH / 2 - SLACK;
    this.eachNode(grow(box, reach + SPACING), (node, x, y) => {
      const across = Math.max(0, left - x, x - right);
      const down = Math.max(0, top - y, y - bottom);
      if (across * across + down * down < reach * reach) this.closed[node]! += change;
    });
  }

  /** The nodes from which a walker reaches a body: the first that can be open, all round it. */
  private surround({ box, radius }: Body): Surroundings {
    const around: Surroundings = { nodes: [], lengths: [] };
    const [centreX, centreY] = centreOf(box);
    this.eachNode(grow(box, radius + PATH_WIDTH), (node, x, y) => {
      const across = Math.max(0, Math.abs(x - centreX) - box.width / 2);
      const down = Math.max(0, Math.abs(y - centreY) - box.height / 2);
      const gap = Math.sqrt(across * across + down * down) - radius;
      if (gap < PATH_WIDTH / 2 - SLACK || gap > PATH_WIDTH - SLACK) return;
      around.nodes.push(node);
      around.lengths.push(Math.sqrt((x - centreX) ** 2 + (y - centreY) ** 2));
    });
    return around;
  }

  /** The nodes in each exit, with the cost from there to its middle. */
  private doorwaysOf(exits: readonly Box[]): Map<number, number> {
    const doorways = new Map<number, number>();
    for (const exit of exits) {
      const shallow = Math.max(0, PATH_WIDTH - Math.min(exit.width, exit.height));
      this.eachNode(grow(exit, shallow), (node, x, y) => {
        const cost = Math.ceil(distance([x, y], centreOf(exit)) / PIXELS_PER_COST);
        doorways.set(node, Math.min(cost, doorways.get(node) ?? UNREACHED));
      });
    }
    return doorways;
  }

  private restart(): void {
    this.costs.fill(UNREACHED);
    this.spreadFrom(this.doorways.keys());
  }

  /** Forgets the costs that no neighbour bears out any more, nearest first, and then fills them in again. */
  private repair(doubted: number[]): void {
    const { costs, ends } = this;
    for (const node of doubted) if (costs[node]! < UNREACHED) this.enqueue(node);
    let forgotten = 0;
    // Forgetting a node and filling it in again costs several times what reaching it afresh does.
    const tooMany = costs.length / 16;
    this.drain((node) => {
      const cost = costs[node]!;
      if (forgotten > tooMany || this.bestOffer(node) <= cost) return;
      costs[node] = UNREACHED;
      doubted.push(node);
      forgotten++;
      for (let step = 0; step < ends.length; step++) {
        const end = node + ends[step]!;
        if (costs[end] === cost + STEP_COSTS[step]! && !this.queued[end]) this.enqueue(end);
      }
    });
    if (forgotten > tooMany) this.restart();
    else this.spreadFrom(doubted);
  }

  private bestOffer(node: number): number {
    const { costs, ends, closed, firstPassed, secondPassed } = this;
    if (closed[node]) return UNREACHED;
    let best = this.doorways.get(node) ?? UNREACHED;
    for (let step = 0; step < ends.length; step++) {
      const offer = costs[node + ends[step]!]! + STEP_COSTS[step]!;
      if (offer < best && !closed[node + firstPassed[step]!] && !closed[node + secondPassed[step]!]) best = offer;
    }
    return best;
  }

  private spreadFrom(starts: Iterable<number>): void {
    const { costs, ends, closed, firstPassed, secondPassed } = this;
    for (const node of starts) {
      const offer = this.bestOffer(node);
      if (offer >= costs[node]!) continue;
      costs[node] = offer;
      this.enqueue(node);
    }
    this.drain((node) => {
      const cost = costs[node]!;
      for (let step = 0; step < ends.length; step++) {
        const end = node + ends[step]!;
        const offer = cost + STEP_COSTS[step]!;
        if (
          offer >= costs[end]! ||
          closed[end] ||
          closed[node + firstPassed[step]!] ||
          closed[node + secondPassed[step]!]
        )
          continue;
        costs[end] = offer;
        this.enqueue(end);
      }
    });
  }

  private enqueue(node: number): void {
    this.queued[node] = 1;
    const bucket = (this.costs[node]! / STEP_COST) | 0;
    while (this.buckets.length <= bucket) this.buckets.push(undefined);
    (this.buckets[bucket] ??= []).push(node);
  }

  private drain(visit: (node: number) => void): void {
    const { buckets, queued } = this;
    for (let bucket = 0; bucket < buckets.length; bucket++) {
      for (const node of buckets[bucket] ?? []) {
        if (!queued[node]) continue;
        queued[node] = 0;
        visit(node);
      }
      buckets[bucket] = undefined;
    }
    this.buckets = [];
  }
}
