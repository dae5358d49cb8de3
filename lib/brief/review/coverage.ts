import { isLoop, type Flow, type Link, type Step } from '../flow';
import type { BoardGraph, Vertex } from './graph';
import { lackedByFloor, matchSteps } from './matching';

/** An arrow that the brief asks for. */
export interface Wire {
  from: Vertex;
  to: Vertex;
  label: string;
}

/** The brief laid over the board: which steps are drawn, and what the brief would join. */
export class Coverage {
  readonly nodeOf: ReadonlyMap<Step, Vertex>;
  readonly missing: Step[];
  /** The brief's links between drawn steps. A link to a missing step goes on to the next that is drawn. */
  readonly wires: (Wire & { link: Link })[];
  private readonly linksInto: Link[][];
  private readonly linksOutOf: Link[][];
  /** For each step, its own node or else the nearest one before it. */
  private readonly atOrBefore: (Vertex | undefined)[] = [];
  private readonly atOrAfter: (Vertex | undefined)[] = [];

  constructor(
    readonly flow: Flow,
    readonly graph: BoardGraph,
  ) {
    const { steps, links } = flow;
    this.nodeOf = matchSteps(flow, graph);
    const undrawn = steps.filter((step) => !this.nodeOf.has(step));
    this.missing = graph.scene.header.floor ? lackedByFloor(undrawn, graph.scene) : undrawn;
    this.linksInto = steps.map(() => []);
    this.linksOutOf = steps.map(() => []);
    for (const link of links.toSorted((a, b) => Number(isLoop(a)) - Number(isLoop(b)))) {
      this.linksInto[link.to]!.push(link);
      this.linksOutOf[link.from]!.push(link);
    }
    for (const step of steps) this.atOrBefore[step.index] = this.atOrAfter[step.index] = this.nodeOf.get(step);
    for (const step of steps) this.atOrBefore[step.index] ??= this.arrivals(step)[0]?.node;
    for (const step of steps.toReversed()) this.atOrAfter[step.index] ??= this.departures(step)[0]?.node;
    this.wires = links.flatMap((link) => {
      const [from, to] = [this.nodeOf.get(steps[link.from]!), this.atOrAfter[link.to]];
      return from && to && from !== to ? { from, to, label: link.label, link } : [];
    });
  }

  /** The drawn steps that lead to a step, across any that are missing. Loops come last. */
  arrivals({ index }: Step): { node: Vertex; link: Link }[] {
    return this.linksInto[index]!.flatMap((link) => {
      const node = isLoop(link) ? this.nodeOf.get(this.flow.steps[link.from]!) : this.atOrBefore[link.from];
      return node ? { node, link } : [];
    });
  }

  departures({ index }: Step): { node: Vertex; link: Link }[] {
    return this.linksOutOf[index]!.flatMap((link) => {
      const node = isLoop(link) ? this.nodeOf.get(this.flow.steps[link.to]!) : this.atOrAfter[link.to];
      return node ? { node, link } : [];
    });
  }

  /** The brief's wires at these nodes that the board lacks. */
  missingWires(touches: (node: Vertex) => boolean): Wire[] {
    return this.wires.filter(({ from, to }) => (touches(from) || touches(to)) && !this.graph.edgeBetween(from, to));
  }
}
