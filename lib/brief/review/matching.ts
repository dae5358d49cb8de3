/**
 * Finds the node that stands for each step, one node to a step: equal wording first, then the most alike, then
 * synonyms, then any paraphrase. Where a name is there twice, in the brief or on the board, the neighbours decide.
 */
import type { Scene } from '../../board/scene';
import { isFloorObject } from '../../floor/catalogue';
import { groupBy } from '../../layout/collections';
import { shapeOf } from '../../shapes/table';
import type { Flow, Link, Step } from '../flow';
import { couldParaphrase, withSynonyms } from '../paraphrase';
import { withoutActor, withoutPronoun } from '../parse/english';
import { likeness, phraseOf, shareIn, spellingOf, type Phrase } from '../words';
import { predecessorsOf, successorsOf, type BoardGraph, type Vertex } from './graph';

/** A step is compared with this many nodes for each of its words, so a word on every node costs no more. */
const NODES_PER_WORD = 60;

/** Titles, stickies and frames speak about the diagram and are no step of it. A story's panel is one. */
const canBeStep = ({ element, label }: Vertex): boolean =>
  element.kind !== 'sticky' && (element.kind !== 'frame' || element.part?.role === 'panel') && label.trim() !== '';

const senseOf = (text: string): Phrase => withSynonyms(phraseOf(text));

/** A heading names the node, and the lines below it may say anything. */
const namesOf = ({ label }: Vertex): string[] => [...new Set([label, label.trim().split('\n')[0]!])];

class Matcher {
  readonly nodeOf = new Map<Step, Vertex>();
  private readonly stepOf = new Map<Vertex, Step>();
  private readonly spellings = new Map<Step | Vertex, string>();
  private readonly linksFrom: Map<number, Link[]>;
  private readonly linksTo: Map<number, Link[]>;
  private readonly nodes: Vertex[];

  constructor(
    private readonly flow: Flow,
    private readonly graph: BoardGraph,
  ) {
    this.nodes = [...graph.vertices.values()].filter(canBeStep);
    for (const named of [...flow.steps, ...this.nodes]) this.spellings.set(named, spellingOf(named.label));
    this.linksFrom = groupBy(flow.links, ({ from }) => from);
    this.linksTo = groupBy(flow.links, ({ to }) => to);
    this.matchEqual();
    if (this.unmatched().length) this.matchAlike(phraseOf, true);
    if (this.unmatched().length) this.matchAlike(senseOf, false);
    if (this.unmatched().length) this.matchParaphrases();
    this.matchDecisionsByPlace();
  }

  private following({ index }: Step): Step[] {
    return this.linksFrom.get(index)?.map(({ to }) => this.flow.steps[to]!) ?? [];
  }

  private preceding({ index }: Step): Step[] {
    return this.linksTo.get(index)?.map(({ from }) => this.flow.steps[from]!) ?? [];
  }

  private unmatched(): Step[] {
    return this.flow.steps.filter((step) => !this.nodeOf.has(step));
  }

  private pair(step: Step, node: Vertex): void {
    this.nodeOf.set(step, node);
    this.stepOf.set(node, step);
  }

  private matchEqual(): void {
    const stepsNamed = groupBy(this.flow.steps, (step) => this.spellings.get(step)!);
    const nodesNamed = groupBy(this.nodes, (node) => this.spellings.get(node)!);

    // The part of the board that has most of the brief's names is the one meant, and of two equals the later.
    const worth = new Map<Vertex[], number>();
    this.graph.parts.forEach((part, i, parts) => {
      const names = new Set(part.map((node) => this.spellings.get(node) ?? '').filter((name) => stepsNamed.has(name)));
      worth.set(part, names.size + i / parts.length);
    });
    for (const [name, steps] of stepsNamed) {
      const nodes = nodesNamed.get(name) ?? [];
      nodes.sort((a, b) => worth.get(this.graph.partOf(b))! - worth.get(this.graph.partOf(a))!).reverse();
      if (steps.length === 1 && nodes.length === 1) this.pair(steps[0]!, nodes[0]!);
    }
    this.spreadFrom([...this.nodeOf.keys()]);
    for (const step of this.flow.steps) {
      const nodes = this.nodeOf.has(step) ? [] : (nodesNamed.get(this.spellings.get(step)!) ?? []);
      while (nodes.length && this.stepOf.has(nodes.at(-1)!)) nodes.pop();
      if (nodes.length === 0) continue;
      this.pair(step, nodes.pop()!);
      this.spreadFrom([step]);
    }
  }

  /** Pairs the neighbours of matched steps with equally named neighbours of their nodes, and so on outwards. */
  private spreadFrom(queue: Step[]): void {
    for (const step of queue) {
      const node = this.nodeOf.get(step)!;
      for (const [steps, nodesBeside] of [
        [this.following(step), successorsOf],
        [this.preceding(step), predecessorsOf],
      ] as const) {
        for (const next of steps.filter((each) => !this.nodeOf.has(each))) {
          const name = this.spellings.get(next);
          const twin = nodesBeside(node).find((each) => !this.stepOf.has(each) && this.spellings.get(each) === name);
          if (!twin) continue;
          this.pair(next, twin);
          queue.push(next);
        }
      }
    }
  }

  private matchAlike(read: (text: string) => Phrase, mayShare: boolean): void {
    const readings = new Map(
      this.nodes.filter((node) => !this.stepOf.has(node)).map((node) => [node, namesOf(node).map(read)]),
    );
    const uses = [...readings].flatMap(([node, [whole]]) => [...whole!.stems].map((stem) => ({ stem, node })));
    const usesOf = groupBy(uses, ({ stem }) => stem);
    const nodesWith = (stem: string): Vertex[] =>
      usesOf
        .get(stem)
        ?.slice(-NODES_PER_WORD)
        .map(({ node }) => node) ?? [];
    const wanted = new Map(this.unmatched().map((step) => [step, read(withoutPronoun(step.term))]));
    const candidates = [...wanted].flatMap(([step, phrase]) => {
      const nodes = new Set([...phrase.stems].flatMap(nodesWith));
      return [...nodes].flatMap((node) => {
        const alike = Math.max(...readings.get(node)!.map((reading) => likeness(phrase, reading)));
        const sameRole = step.decision === (node.element.kind === 'diamond');
        return alike
          ? { step, node, score: alike + Number(sameRole) / 4 + Number(this.liesInPlace(step, node)) / 4 }
          : [];
      });
    });
    candidates.sort((a, b) => b.score - a.score);
    for (const { step, node } of candidates)
      if (!this.nodeOf.has(step) && !this.stepOf.has(node)) this.pair(step, node);
    // One node can hold two steps, as "Pack and ship" does, if each has words of its own there.
    for (const { step, node } of mayShare ? candidates : []) {
      if (this.nodeOf.has(step)) continue;
      const [phrase, other] = [wanted.get(step)!, wanted.get(this.stepOf.get(node)!)!];
      if (shareIn(phrase, readings.get(node)![0]!) === 1 && shareIn(phrase, other) === 0) this.nodeOf.set(step, node);
    }
  }

  private matchParaphrases(): void {
    const topic = new Set([...this.nodeOf.keys()].flatMap(({ term }) => [...phraseOf(term).stems]));
    const free = new Set(this.nodes.filter((node) => !this.stepOf.has(node)));
    const anywhere = [...free].slice(-NODES_PER_WORD);
    const senses = new Map<Vertex, Phrase[]>();
    const sensesOf = (node: Vertex): Phrase[] =>
      senses.get(node) ?? senses.set(node, namesOf(node).map(senseOf)).get(node)!;
    for (const step of this.unmatched()) {
      const inPlace = [
        ...this.nodesOf(this.preceding(step)).flatMap(successorsOf),
        ...this.nodesOf(this.following(step)).flatMap(predecessorsOf),
      ].slice(0, NODES_PER_WORD);
      const action = senseOf(withoutActor(step.term));
      const node = [...inPlace, ...anywhere].find(
        (each) => free.has(each) && sensesOf(each).some((sense) => couldParaphrase(action, sense, topic)),
      );
      if (!node) continue;
      this.pair(step, node);
      free.delete(node);
    }
  }

  private nodesOf(steps: readonly Step[]): Vertex[] {
    return steps.flatMap((step) => this.nodeOf.get(step) ?? []);
  }

  private liesInPlace(step: Step, node: Vertex): boolean {
    return (
      this.nodesOf(this.preceding(step)).some((before) => this.graph.edgeBetween(before, node)) ||
      this.nodesOf(this.following(step)).some((after) => this.graph.edgeBetween(node, after))
    );
  }

  /** A condition can be worded in any way, so a diamond that leads to its outcomes is that decision. */
  private matchDecisionsByPlace(): void {
    for (const step of this.unmatched().filter(({ decision }) => decision)) {
      const [first, ...others] = this.nodesOf(this.following(step));
      const leadsToAll = (node: Vertex): boolean => others.every((other) => this.graph.edgeBetween(node, other));
      const condition = phraseOf(step.term);
      const fork = first?.incoming.find(({ from }) => {
        if (!leadsToAll(from)) return false;
        if (from.element.kind === 'diamond' && !this.stepOf.has(from)) return others.length > 0;
        return others.length > 0 && from.outgoing.some(({ arrow }) => likeness(condition, phraseOf(arrow.text)) > 0);
      });
      if (fork) this.nodeOf.set(step, fork.from);
    }
  }
}

/** On a floor a brief names what is in the room, by an object's label or its kind. */
export function lackedByFloor(steps: readonly Step[], scene: Scene): Step[] {
  const objects = scene.elements().filter(isFloorObject);
  const names = [...new Set(objects.flatMap((object) => [object.text, shapeOf(object).name]))].map(phraseOf);
  return steps.filter(({ term }) => {
    // In "12 tables" the number is a count, not part of a name.
    const wanted = phraseOf(term.replace(/^\d+ /, ''));
    return !names.some((name) => likeness(wanted, name) > 0);
  });
}

export const matchSteps = (flow: Flow, graph: BoardGraph): ReadonlyMap<Step, Vertex> =>
  flow.steps.length ? new Matcher(flow, graph).nodeOf : new Map();
