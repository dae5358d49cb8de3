/** Turns cycles into back edges and gives each node a rank, so that edges are short and groups compact. */
import { groupBy } from '../collections';
import { groupsAround, isSideways, type Graph, type GraphEdge, type GraphNode, type Vertex } from './graph';
import { Spacing } from './spacing';

/** An edge as the layers see it: always downwards. */
export interface Descent {
  edge: GraphEdge;
  upper: Vertex;
  lower: Vertex;
}

export interface Ranking {
  ranks: Map<GraphNode, number>;
  descents: Descent[];
}

const EDGE_WEIGHT = 2;
const GROUP_WEIGHT = 3;
const STAGE_WEIGHT = 6;

/** The edges that close a cycle when the graph is walked as it was written, from its sources. */
function backEdges(nodes: readonly GraphNode[], edges: readonly GraphEdge[]): Set<GraphEdge> {
  const leaving = groupBy(edges.toReversed(), ({ from }) => from);
  const entered = new Set(edges.map(({ to }) => to));
  const [back, seen, open] = [new Set<GraphEdge>(), new Set<Vertex>(), new Set<Vertex>()];
  const visit = (node: Vertex): void => {
    seen.add(node);
    open.add(node);
    for (let edge; (edge = leaving.get(node)?.pop());) {
      if (open.has(edge.to)) back.add(edge);
      else if (!seen.has(edge.to)) visit(edge.to);
    }
    open.delete(node);
  };
  for (const node of [...nodes.filter((each) => !entered.has(each)), ...nodes]) if (!seen.has(node)) visit(node);
  return back;
}

/** Members of a group that no edge touches would make one endless row. These pairs fold it into a block. */
function folds({ nodes, edges, direction }: Graph): [GraphNode, GraphNode][] {
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const loners = nodes.filter((node) => !linked.has(node));
  return [...groupBy(loners, ({ parent }) => parent).values()].flatMap((members) => {
    const longest = Math.max(isSideways(direction) ? 6 : 4, Math.ceil(Math.sqrt(members.length)));
    const row = Math.ceil(members.length / Math.ceil(members.length / longest));
    return members.slice(row).map((member, i): [GraphNode, GraphNode] => [members[i]!, member]);
  });
}

/** Pairs of sibling groups between which every edge runs the same way. They read best as stages, one after the other. */
function stages(descents: readonly Descent[]): [Vertex, Vertex][] {
  const following = new Map<Vertex, Set<Vertex>>();
  for (const { upper, lower } of descents) {
    const [starts, ends] = [groupsAround(upper), groupsAround(lower)];
    const [first, second] = [
      starts.findLast((each) => !ends.includes(each)),
      ends.findLast((each) => !starts.includes(each)),
    ];
    if (first && second) following.set(first, (following.get(first) ?? new Set()).add(second));
  }
  return [...following].flatMap(([first, seconds]) =>
    [...seconds]
      .filter((second) => !following.get(second)?.has(first))
      .map((second): [Vertex, Vertex] => [first, second]),
  );
}

export function rank(graph: Graph): Ranking {
  const spacing = new Spacing();
  const origin = spacing.variable();
  const tops = new Map<Vertex, number>([...graph.nodes, ...graph.groups].map((each) => [each, spacing.variable()]));
  const bottoms = new Map([...tops].map(([each, top]) => [each, each.kind === 'node' ? top : spacing.variable()]));
  const later = Array.from({ length: 1 + tops.size + graph.groups.length }, (): number[] => []);
  const reachedIn = new Int32Array(later.length);
  let searches = 0;
  const keep = (before: number, after: number, gap: number): void => {
    spacing.keep(before, after, gap);
    later[before]!.push(after);
  };
  const mustPrecede = (before: number, after: number): boolean => {
    const pending = [before];
    reachedIn[before] = ++searches;
    for (let variable; (variable = pending.pop()) !== undefined;) {
      if (variable === after) return true;
      for (const next of later[variable]!) {
        if (reachedIn[next] !== searches) pending.push(next);
        reachedIn[next] = searches;
      }
    }
    return false;
  };
  for (const [vertex, top] of tops) {
    const bottom = bottoms.get(vertex)!;
    keep(vertex.parent ? tops.get(vertex.parent)! : origin, top, 0);
    if (vertex.parent) keep(bottom, bottoms.get(vertex.parent)!, 0);
    if (vertex.kind === 'group') spacing.tighten(top, bottom, 0, GROUP_WEIGHT);
  }

  const descents: Descent[] = [];
  const descend = (edge: GraphEdge, upper: Vertex, lower: Vertex): void => {
    keep(bottoms.get(upper)!, tops.get(lower)!, 1);
    spacing.tighten(bottoms.get(upper)!, tops.get(lower)!, 1, EDGE_WEIGHT);
    if (!edge.hidden) descents.push({ edge, upper, lower });
  };
  const edges = graph.edges.filter(({ from, to }) => from !== to);
  const joinsNodes = ({ from, to }: GraphEdge): boolean => from.kind === 'node' && to.kind === 'node';
  const plain = edges.filter(joinsNodes);
  const back = backEdges(graph.nodes, plain);
  for (const edge of plain) {
    if (back.has(edge)) descend(edge, edge.to, edge.from);
    else descend(edge, edge.from, edge.to);
  }
  for (const [upper, lower] of folds(graph)) keep(tops.get(upper)!, tops.get(lower)!, 1);
  for (const edge of edges.filter((each) => !joinsNodes(each))) {
    const { from, to } = edge;
    if (!mustPrecede(tops.get(to)!, bottoms.get(from)!)) descend(edge, from, to);
    else if (!mustPrecede(tops.get(from)!, bottoms.get(to)!)) descend(edge, to, from);
  }
  for (const [first, second] of stages(descents))
    spacing.tighten(tops.get(second)!, bottoms.get(first)!, -1, STAGE_WEIGHT);
  const solved = spacing.earliest(origin);
  return { ranks: new Map(graph.nodes.map((node) => [node, solved[tops.get(node)!]!])), descents };
}
