import { MinHeap } from '../../geometry/min-heap';
import { NONE, Simplex, type Arcs } from './simplex';

/** Positions on one axis, under least distances and weighted wishes. Both ranks and coordinates are found this way. */
export class Spacing {
  private readonly guess: number[] = [];
  private readonly arcs: Arcs = { tails: [], heads: [], lengths: [], capacities: [] };

  variable(guess = 0): number {
    return this.guess.push(guess) - 1;
  }

  /** `after` lies at least `gap` past `before`. */
  keep(before: number, after: number, gap: number): void {
    this.addArc(before, after, gap, Infinity);
  }

  /** Each unit by which `after` lies more than `gap` past `before` costs `weight`. */
  tighten(before: number, after: number, gap: number, weight: number): void {
    this.addArc(after, before, -gap, weight);
  }

  /** Each unit by which `b` misses `a + offset` costs `weight`. */
  align(a: number, b: number, offset: number, weight: number): void {
    this.tighten(a, b, offset, weight);
    this.tighten(b, a, -offset, weight);
  }

  /** Of the cheapest solutions, the one with everything nearest to `start`, which lies at 0 and before all else. */
  earliest(start: number): number[] {
    const solution = new Simplex(this.guess, this.arcs);
    const back = this.play(solution, start, true);
    return Array.from(solution.at, (at, i) => at - back[i]! - solution.at[start]!);
  }

  /** Halfway between the two extreme cheapest solutions, so what is symmetric comes out symmetric. */
  centred(start: number, end: number): number[] {
    const solution = new Simplex(this.guess, this.arcs);
    const [back, forth] = [this.play(solution, start, true), this.play(solution, end, false)];
    return Array.from(solution.at, (at, i) => Math.floor(at + (forth[i]! - back[i]!) / 2));
  }

  private addArc(tail: number, head: number, length: number, capacity: number): void {
    this.arcs.tails.push(tail);
    this.arcs.heads.push(head);
    // Whole numbers keep the pivots exact.
    this.arcs.lengths.push(Math.ceil(length));
    this.arcs.capacities.push(capacity);
  }

  /** How far each variable can move at no cost while `fixed` stays: shortest paths over the slack that is left. */
  private play(solution: Simplex, fixed: number, backwards: boolean): Float64Array {
    const { tails, heads, capacities } = this.arcs;
    const [near, far] = backwards ? [tails, heads] : [heads, tails];
    // For each variable, a linked list of the arcs that hold others back from it. An arc has two entries, one for each end.
    const firstHold = new Int32Array(this.guess.length).fill(NONE);
    const nextHold = new Int32Array(2 * tails.length);
    const hold = (variable: number, entry: number): void => {
      nextHold[entry] = firstHold[variable]!;
      firstHold[variable] = entry;
    };
    for (let arc = 0; arc < tails.length; arc++) {
      if (solution.flow[arc]! < capacities[arc]!) hold(near[arc]!, 2 * arc);
      if (solution.flow[arc]! > 0) hold(far[arc]!, 2 * arc + 1);
    }
    const play = new Float64Array(firstHold.length).fill(Infinity);
    const queue = new MinHeap();
    play[fixed] = 0;
    for (queue.push(fixed, 0); queue.size > 0;) {
      const variable = queue.pop();
      for (let entry = firstHold[variable]!; entry !== NONE; entry = nextHold[entry]!) {
        const arc = entry >> 1;
        const other = tails[arc]! + heads[arc]! - variable;
        const reach = play[variable]! + Math.abs(solution.slackOf(arc));
        if (reach < play[other]!) queue.push(other, (play[other] = reach));
      }
      firstHold[variable] = NONE;
    }
    return play;
  }
}
