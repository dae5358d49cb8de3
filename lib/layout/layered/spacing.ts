import { MinHeap } from '../../geometry/min-heap';
import { Simplex, type Arcs } from './simplex';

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
    const holding = this.guess.map((): number[] => []);
    capacities.forEach((capacity, arc) => {
      if (solution.flow[arc]! < capacity) holding[near[arc]!]!.push(arc);
      if (solution.flow[arc]! > 0) holding[far[arc]!]!.push(arc);
    });
    const play = new Float64Array(holding.length).fill(Infinity);
    const queue = new MinHeap();
    play[fixed] = 0;
    for (queue.push(fixed, 0); queue.size > 0;) {
      const variable = queue.pop();
      for (const arc of holding[variable]!.splice(0)) {
        const other = tails[arc]! + heads[arc]! - variable;
        const reach = play[variable]! + Math.abs(solution.slackOf(arc));
        if (reach < play[other]!) queue.push(other, (play[other] = reach));
      }
    }
    return play;
  }
}
