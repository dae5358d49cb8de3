/** The board against the brief: steps that are missing, and steps in the wrong order. */
import { nameOf, shorten } from '../../board/naming';
import { reverseArrow } from '../../board/operations/edit';
import type { Arrow } from '../../board/records';
import { looksOf, type StepLook } from '../draft';
import { isLoop, type Step } from '../flow';
import type { Coverage, Wire } from './coverage';
import { callTo, finding, type Finding } from './finding';
import { elementsOf, successorsOf, type Edge, type Vertex } from './graph';
import { insertStep, type Insertion } from './insert-step';
import { deleteCall, drawWires, exchangePlaces, wireCalls } from './repairs';

function insertionOf(coverage: Coverage, step: Step, look: StepLook): Insertion {
  const { graph, flow, nodeOf } = coverage;
  const eachOnce = (ends: ReturnType<Coverage['arrivals']>): Insertion['arrivals'] =>
    [...new Map(ends.map(({ node, link }) => [node, link.label]))].map(([node, label]) => ({ node, label }));
  const [arrivals, departures] = [eachOnce(coverage.arrivals(step)), eachOnce(coverage.departures(step))];
  const isInBrief = ({ from, to }: Edge): boolean =>
    flow.links.some((link) => nodeOf.get(flow.steps[link.from]!) === from && nodeOf.get(flow.steps[link.to]!) === to);
  const bridges = arrivals.flatMap((before) =>
    departures.flatMap((after) => graph.edgeBetween(before.node, after.node) ?? []),
  );
  const parts = new Set([...arrivals, ...departures].map(({ node }) => graph.partOf(node)));
  return {
    label: step.label,
    look,
    arrivals,
    departures,
    shortcuts: bridges.filter((edge) => !isInBrief(edge)).map(({ arrow }) => arrow),
    movable: elementsOf([...parts].flat()),
  };
}

function placeOf(before?: Vertex, after?: Vertex): string {
  if (before && after) return ` between ${nameOf(before.element)} and ${nameOf(after.element)}`;
  if (before) return ` after ${nameOf(before.element)}`;
  return after ? ` before ${nameOf(after.element)}` : ' from the board';
}

function adviceFor({ look, arrivals, departures, shortcuts }: Insertion): string {
  const endsOf = (ends: Insertion['arrivals']): string =>
    ends.map(({ node, label: text }) => node.element.id + (text && ` (label "${text}")`)).join(', ');
  const links = [
    arrivals.length && `from ${endsOf(arrivals)} to it`,
    departures.length && `from it to ${endsOf(departures)}`,
  ].filter(Boolean);
  const calls = [
    `add_element ${look.shape === 'ellipse' ? 'an' : 'a'} ${look.shape} with the term as its text`,
    links.length && `connect_elements ${links.join(' and ')}`,
    shortcuts.length && `delete_element ${shortcuts.map(({ id }) => id).join(', ')}`,
    links.length && 'tidy_layout',
  ];
  return calls.filter(Boolean).join(', then ');
}

/** Words alone cannot tell every paraphrase, so a node that is no step and lies in the gap is pointed out. */
function hintAtStandIn(claimed: ReadonlySet<Vertex>, before?: Vertex, after?: Vertex): string {
  const isStandIn = (node: Vertex): boolean =>
    !claimed.has(node) && node.label.trim() !== '' && successorsOf(node).some((next) => next === after);
  const standIn = before && successorsOf(before).find(isStandIn);
  return standIn ? ` If ${nameOf(standIn.element)} is this step, reword it or the brief.` : '';
}

export function findGaps(coverage: Coverage): Finding[] {
  const isFloor = !!coverage.graph.scene.header.floor;
  const claimed = new Set(coverage.nodeOf.values());
  const lookOf = looksOf(coverage.flow);
  return coverage.missing.map((step) => {
    const before = coverage.arrivals(step).find(({ link }) => !isLoop(link))?.node;
    const after = coverage.departures(step).find(({ node }) => node !== before)?.node;
    const insertion = (): Insertion => insertionOf(coverage, step, lookOf(step));
    return finding('brief_gap', elementsOf([before, after].filter((node) => !!node)), {
      id: `brief_gap-${step.index}`,
      term: step.term,
      message: `“${shorten(step.label, 60)}” is missing${placeOf(before, after)}.${hintAtStandIn(claimed, before, after)}`,
      fix: () => (isFloor ? 'propose_changes to add an object with the term as its label' : adviceFor(insertion())),
      repair: isFloor ? undefined : { label: 'Add the step', apply: (draft) => insertStep(draft, insertion()) },
    });
  });
}

/** Numbers the vertices so that every arrow leads to a higher number, but for those that close a loop. */
function ranksOf({ graph, nodeOf, flow }: Coverage): Map<Vertex, number> {
  const [ranks, seen] = [new Map<Vertex, number>(), new Set<Vertex>()];
  const starts = [...graph.vertices.values()].filter(({ incoming }) => incoming.length === 0);
  for (const root of [...starts, ...flow.steps.flatMap((step) => nodeOf.get(step) ?? [])]) {
    const path = seen.has(root) ? [] : [{ vertex: root, next: 0 }];
    while (path.length) {
      const top = path.at(-1)!;
      seen.add(top.vertex);
      const onward = top.vertex.outgoing[top.next++]?.to;
      if (!onward) ranks.set(path.pop()!.vertex, -ranks.size);
      else if (!seen.has(onward)) path.push({ vertex: onward, next: 0 });
    }
  }
  return ranks;
}

/** The shortest way from one vertex to another that closes no loop, and takes none that the brief asks for. */
function forwardPath(
  from: Vertex,
  to: Vertex,
  ranks: Map<Vertex, number>,
  loops: ReadonlySet<Edge | undefined>,
): Vertex[] | null {
  const cameFrom = new Map<Vertex, Vertex | null>([[from, null]]);
  for (const [vertex] of cameFrom) {
    if (cameFrom.has(to)) break;
    for (const { to: next } of vertex.outgoing.filter((edge) => !loops.has(edge))) {
      const isOnTheWay = ranks.get(next)! > ranks.get(vertex)! && ranks.get(next)! <= ranks.get(to)!;
      if (isOnTheWay && !cameFrom.has(next)) cameFrom.set(next, vertex);
    }
  }
  if (!cameFrom.has(to)) return null;
  const path: Vertex[] = [];
  for (let vertex: Vertex | null = to; vertex; vertex = cameFrom.get(vertex)!) path.push(vertex);
  return path.reverse();
}

/** The arrows to take away and to draw so that these nodes are joined as the brief joins them. */
function rewiring(coverage: Coverage, nodes: readonly Vertex[]): { wrong: Arrow[]; missing: Wire[] } {
  const drawn = new Set(coverage.nodeOf.values());
  const wanted = new Set(coverage.wires.map(({ from, to }) => coverage.graph.edgeBetween(from, to)));
  const onPath = new Set(nodes);
  const isWrong = (edge: Edge): boolean =>
    !wanted.has(edge) &&
    [edge.from, edge.to].every((end) => drawn.has(end) || onPath.has(end)) &&
    (drawn.has(edge.from) || drawn.has(edge.to));
  const wrong = [...new Set(nodes.flatMap(({ incoming, outgoing }) => [...incoming, ...outgoing]))].filter(isWrong);
  const loosened = new Set(wrong.flatMap(({ from, to }) => [from, to]));
  return { wrong: wrong.map(({ arrow }) => arrow), missing: coverage.missingWires((node) => loosened.has(node)) };
}

function misorder(coverage: Coverage, { from: earlier, to: later }: Wire, term: string, path: Vertex[]): Finding {
  const { graph, wires, flow, nodeOf } = coverage;
  const particulars = {
    term,
    message: `${nameOf(later.element)} is drawn before ${nameOf(earlier.element)}, but the brief has it after.`,
  };
  const hasChangedPlaces = wires.some(
    ({ from, to }) =>
      (to === earlier && graph.edgeBetween(from, later)) || (from === later && graph.edgeBetween(earlier, to)),
  );
  const backwards = hasChangedPlaces ? undefined : graph.edgeBetween(later, earlier)?.arrow;
  if (backwards) {
    return finding('out_of_order', elementsOf([earlier, later]), {
      ...particulars,
      fix: () => [callTo('reverse_connector', { id: backwards.id })],
      repair: { label: 'Reverse the arrow', apply: (draft) => reverseArrow(draft, backwards) },
    });
  }
  return finding('out_of_order', elementsOf([earlier, later]), {
    ...particulars,
    fix() {
      const { wrong, missing } = rewiring(coverage, path);
      return [
        ...wrong.map(deleteCall),
        ...wireCalls(missing),
        callTo('tidy_layout', { ids: graph.partOf(later).map(({ element }) => element.id) }),
      ];
    },
    repair: {
      label: 'Put in order',
      apply(draft) {
        const { wrong, missing } = rewiring(coverage, path);
        const onPath = new Set(path);
        const inOrder = new Set(
          flow.steps.flatMap((step) => nodeOf.get(step) ?? []).filter((node) => onPath.has(node)),
        );
        for (const { id } of wrong) draft.remove(id);
        exchangePlaces(draft, elementsOf(path.filter((node) => inOrder.has(node))), elementsOf([...inOrder]));
        drawWires(draft, missing, wrong[0]);
      },
    },
  });
}

export function findMisorder(coverage: Coverage): Finding[] {
  const { graph, flow, nodeOf } = coverage;
  const stepAt = new Map([...nodeOf].map(([step, node]) => [node, step]));
  const suspects = coverage.wires.filter(
    ({ from, to, link }) => stepAt.get(to)!.index > link.from && !graph.edgeBetween(from, to),
  );
  const ranks = suspects.length ? ranksOf(coverage) : new Map<Vertex, number>();
  const loops = new Set(
    coverage.wires.filter(({ link }) => isLoop(link)).map(({ from, to }) => graph.edgeBetween(from, to)),
  );
  return suspects.flatMap((wire) => {
    const path = forwardPath(wire.to, wire.from, ranks, loops);
    return path ? misorder(coverage, wire, flow.steps[stepAt.get(wire.to)!.index]!.term, path) : [];
  });
}
