/**
 * Network simplex. Each arc wishes `at[head] - at[tail] >= length` and charges its capacity for each unit that it falls
 * short. The cheapest positions are the potentials of a best circulation, which is what the pivots find.
 */
export interface Arcs {
  tails: number[];
  heads: number[];
  lengths: number[];
  capacities: number[];
}

export const NONE = -1;
const [EMPTY, IN_TREE, FULL] = [1, 0, -1];

export class Simplex {
  readonly at: Float64Array;
  readonly flow: Float64Array;
  private readonly tails: Int32Array;
  private readonly heads: Int32Array;
  private readonly lengths: Float64Array;
  private readonly capacities: Float64Array;
  private readonly state: Int8Array;
  private readonly parent: Int32Array;
  /** The arc between a variable and its parent; none for the variables that hang from the root. */
  private readonly stem: Int32Array;
  private readonly depth: Int32Array;
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;
  private readonly previousSibling: Int32Array;
  private cursor = 0;

  /** A close guess saves pivots and does not change the cost of the result. */
  constructor(guess: readonly number[], arcs: Arcs) {
    this.tails = Int32Array.from(arcs.tails);
    this.heads = Int32Array.from(arcs.heads);
    this.lengths = Float64Array.from(arcs.lengths);
    this.capacities = Float64Array.from(arcs.capacities);
    const root = guess.length;
    const unset = (): Int32Array => new Int32Array(root + 1).fill(NONE);
    this.at = Float64Array.from(guess);
    this.flow = new Float64Array(arcs.tails.length);
    this.state = new Int8Array(arcs.tails.length).fill(EMPTY);
    this.depth = new Int32Array(root + 1).fill(1, 0, root);
    this.parent = unset();
    this.stem = unset();
    this.firstChild = unset();
    this.nextSibling = unset();
    this.previousSibling = unset();
    for (let variable = 0; variable < root; variable++) this.hang(variable, root, NONE);
    for (let arc = this.enteringArc(); arc !== NONE; arc = this.enteringArc()) this.pivot(arc);
  }

  slackOf(arc: number): number {
    const { tails, heads, lengths } = this;
    return this.at[heads[arc]!]! - this.at[tails[arc]!]! - lengths[arc]!;
  }

  /** The worst offender in the next batch of arcs that has one. */
  private enteringArc(): number {
    const { state, at, tails, heads, lengths } = this;
    const count = state.length;
    const batch = 8 + (Math.sqrt(count) >> 1);
    let chosen = NONE;
    let worst = 0;
    let arc = this.cursor;
    for (let seen = 0; seen < count && (chosen === NONE || seen < batch); seen++) {
      const offence = state[arc]! * (at[heads[arc]!]! - at[tails[arc]!]! - lengths[arc]!);
      if (offence < worst) {
        worst = offence;
        chosen = arc;
      }
      if (++arc === count) arc = 0;
    }
    this.cursor = arc;
    return chosen;
  }

  /** How much more can flow over a variable's stem, towards the root or away from it. */
  private roomOn(variable: number, upwards: boolean): number {
    const arc = this.stem[variable]!;
    if (arc === NONE) return upwards ? Infinity : 0;
    const along = (this.tails[arc] === variable) === upwards;
    return along ? this.capacities[arc]! - this.flow[arc]! : this.flow[arc]!;
  }

  private pivot(entering: number): void {
    const { parent, depth, stem, state, flow } = this;
    const { tails, heads, capacities } = this;
    const filling = state[entering] === EMPTY;
    const source = (filling ? tails : heads)[entering]!;
    const sink = (filling ? heads : tails)[entering]!;
    let apex = source;
    for (let other = sink; apex !== other;) {
      if (depth[apex]! > depth[other]!) apex = parent[apex]!;
      else other = parent[other]!;
    }
    // Of arcs that block equally, the last on the way round from the apex leaves. That rules out endless pivoting.
    let amount = capacities[entering]!;
    let cut = NONE;
    let loose = NONE;
    for (let side = 0; side < 2; side++) {
      const start = side ? sink : source;
      for (let variable = start; variable !== apex; variable = parent[variable]!) {
        const room = this.roomOn(variable, side === 1);
        if (side ? room > amount : room >= amount) continue;
        amount = room;
        cut = variable;
        loose = start;
      }
    }
    if (amount === Infinity) throw new Error('The layout’s constraints contradict each other.');
    if (amount > 0) {
      flow[entering]! += filling ? amount : -amount;
      this.send(sink, apex, amount);
      this.send(source, apex, -amount);
    }
    if (cut === NONE) return void (state[entering] = filling ? FULL : EMPTY);
    if (stem[cut] !== NONE) state[stem[cut]!] = flow[stem[cut]!] === 0 ? EMPTY : FULL;
    state[entering] = IN_TREE;
    const shift = loose === tails[entering] ? this.slackOf(entering) : -this.slackOf(entering);
    this.regraft(loose, cut, loose === source ? sink : source, entering);
    this.shiftSubtree(loose, shift);
  }

  private send(from: number, apex: number, amount: number): void {
    for (let variable = from; variable !== apex; variable = this.parent[variable]!) {
      const arc = this.stem[variable]!;
      this.flow[arc]! += this.tails[arc] === variable ? amount : -amount;
    }
  }

  /** Hangs the subtree below `cut` from `onto`, by its member `loose`. */
  private regraft(loose: number, cut: number, onto: number, arc: number): void {
    for (let variable = loose; ;) {
      const above = this.parent[variable]!;
      const stem = this.stem[variable]!;
      this.unhang(variable);
      this.hang(variable, onto, arc);
      if (variable === cut) return;
      onto = variable;
      arc = stem;
      variable = above;
    }
  }

  private shiftSubtree(top: number, shift: number): void {
    const { at, depth, parent, firstChild, nextSibling } = this;
    for (let variable = top; ;) {
      at[variable]! += shift;
      depth[variable] = depth[parent[variable]!]! + 1;
      if (firstChild[variable] !== NONE) variable = firstChild[variable]!;
      else {
        while (variable !== top && nextSibling[variable] === NONE) variable = parent[variable]!;
        if (variable === top) return;
        variable = nextSibling[variable]!;
      }
    }
  }

  private hang(variable: number, onto: number, arc: number): void {
    const sibling = this.firstChild[onto]!;
    this.parent[variable] = onto;
    this.stem[variable] = arc;
    this.firstChild[onto] = variable;
    this.nextSibling[variable] = sibling;
    this.previousSibling[variable] = NONE;
    if (sibling !== NONE) this.previousSibling[sibling] = variable;
  }

  private unhang(variable: number): void {
    const previous = this.previousSibling[variable]!;
    const next = this.nextSibling[variable]!;
    if (previous === NONE) this.firstChild[this.parent[variable]!] = next;
    else this.nextSibling[previous] = next;
    if (next !== NONE) this.previousSibling[next] = previous;
  }
}
