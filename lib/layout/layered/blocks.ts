/**
 * The graph as upright blocks that stand in layers: nodes, the long runs of edges, and the two sides of each group.
 * Links join blocks in neighbouring layers. One left-to-right order of all blocks then decides every crossing, and a
 * long edge is straight by construction.
 */
import type { Size } from '../../geometry/box';
import { groupBy } from '../collections';
import {
  groupsAround,
  turnedSize,
  type Graph,
  type GraphEdge,
  type GraphGroup,
  type GraphNode,
  type Vertex,
} from './graph';
import type { Descent, Ranking } from './ranking';

export interface Block extends Size {
  id: number;
  /** A `gate` is where an edge meets a group's frame; a `turn` is where one turns after leaving a node by its side. */
  kind: 'node' | 'run' | 'left' | 'right' | 'gate' | 'turn';
  top: number;
  bottom: number;
  /** For a side, the cluster that it bounds. */
  cluster: Cluster;
  node: GraphNode | null;
  /** On a run: the layer that holds its label. The block has its width and height in that layer only. */
  labelLayer: number;
  /** Room kept on the right, for loops. */
  reserve: number;
  ups: Link[];
  downs: Link[];
  x: number;
}

export interface Cluster {
  /** Null for the whole drawing. */
  group: GraphGroup | null;
  parent: Cluster | null;
  depth: number;
  left: Block;
  right: Block;
}

export interface Link {
  upper: Block;
  lower: Block;
  /** Where it meets each block, from the block's centre line. */
  upperPort: number;
  lowerPort: number;
  chain: Chain;
}

/** The links of one edge, top to bottom. */
export interface Chain extends Descent {
  links: Link[];
  reversed: boolean;
  /** It passes at least one rank of nodes. */
  long: boolean;
}

/** The kinds of layer that a rank can have, in order. Only those in use exist. */
const SLOTS = ['entry', 'nodes', 'exit', 'labels'] as const;
export type LayerKind = (typeof SLOTS)[number];

export interface Layering {
  layers: LayerKind[];
  blocks: Block[];
  /** Each after its parent; the first is the whole drawing. */
  clusters: Cluster[];
  chains: Chain[];
  nodeBlocks: Map<Vertex, Block>;
  loops: Map<Vertex, GraphEdge[]>;
}

const slotOf = (rank: number, kind: LayerKind): number => SLOTS.length * rank + SLOTS.indexOf(kind);

/** Even sides put every centre on a whole number. */
export const even = (length: number): number => 2 * Math.ceil(length / 2);

export function addBlock(blocks: Block[], kind: Block['kind'], cluster: Cluster, top: number, bottom = top): Block {
  const id = blocks.length;
  const block = {
    id,
    kind,
    top,
    bottom,
    cluster,
    node: null,
    labelLayer: -1,
    reserve: 0,
    width: 0,
    height: 0,
    ups: [],
    downs: [],
    x: 0,
  };
  blocks.push(block);
  return block;
}

function rankSpans(ranks: Ranking['ranks']): Map<Vertex, { first: number; last: number }> {
  const spans = new Map<Vertex, { first: number; last: number }>();
  for (const [node, rank] of ranks) {
    for (const vertex of [node, ...groupsAround(node)]) {
      const { first, last } = spans.get(vertex) ?? { first: rank, last: rank };
      spans.set(vertex, { first: Math.min(first, rank), last: Math.max(last, rank) });
    }
  }
  return spans;
}

function commonCluster(a: Cluster, b: Cluster): Cluster {
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent!;
    else b = b.parent!;
  }
  return a;
}

export function buildBlocks(graph: Graph, { ranks, descents }: Ranking): Layering {
  const spans = rankSpans(ranks);
  const used = new Set([...ranks.values()].map((rank) => slotOf(rank, 'nodes')));
  /** The slots in which a group has a gate, and those in which it or a group within it has one. */
  const [gated, reaching] = [new Map<GraphGroup, Set<number>>(), new Map<GraphGroup, Set<number>>()];
  const addGate = (group: GraphGroup, slot: number): void => {
    used.add(slot);
    gated.set(group, (gated.get(group) ?? new Set()).add(slot));
    for (const each of [group, ...groupsAround(group)]) reaching.set(each, (reaching.get(each) ?? new Set()).add(slot));
  };
  for (const { edge, upper, lower } of descents) {
    const [from, to] = [spans.get(upper)!.last, spans.get(lower)!.first];
    if (upper.kind === 'group') addGate(upper, slotOf(from, 'exit'));
    if (lower.kind === 'group') addGate(lower, slotOf(to, 'entry'));
    if (edge.label && (to === from + 1 || !used.has(slotOf(from + 1, 'nodes')))) used.add(slotOf(from, 'labels'));
  }
  const slots = [...used].sort((a, b) => a - b);
  const layers = slots.map((slot) => SLOTS[slot % SLOTS.length]!);
  const layerOfSlot = new Map(slots.map((slot, layer) => [slot, layer]));
  const layerOf = (rank: number, kind: LayerKind): number =>
    layerOfSlot.get(slotOf(rank, kind)) ?? layerOfSlot.get(slotOf(rank, 'nodes'))!;
  /** A frame stops short of an outer frame's gate, which could otherwise only stand beside it. */
  const endOf = (group: GraphGroup, rank: number, kind: LayerKind): number => {
    const slot = slotOf(rank, kind);
    const yields = !reaching.get(group)?.has(slot) && groupsAround(group).some((outer) => gated.get(outer)?.has(slot));
    return layerOf(rank, yields ? 'nodes' : kind);
  };

  const blocks: Block[] = [];
  const clusters = new Map<GraphGroup | null, Cluster>();
  const clusterOf = (group: GraphGroup | null): Cluster => {
    if (clusters.has(group)) return clusters.get(group)!;
    const parent = group && clusterOf(group.parent);
    const span = group && spans.get(group)!;
    const [top, bottom] = span
      ? [endOf(group, span.first, 'entry'), endOf(group, span.last, 'exit')]
      : [0, layers.length - 1];
    const cluster = { group, parent, depth: parent ? parent.depth + 1 : 0 } as Cluster;
    cluster.left = addBlock(blocks, 'left', cluster, top, bottom);
    cluster.right = addBlock(blocks, 'right', cluster, top, bottom);
    clusters.set(group, cluster);
    return cluster;
  };
  const resize = (block: Block, size: Size): void => {
    const { width, height } = turnedSize(graph.direction, size);
    block.width = even(width);
    block.height = even(height);
  };

  const nodeBlocks = new Map<Vertex, Block>();
  for (const node of graph.nodes) {
    const block = addBlock(blocks, 'node', clusterOf(node.parent), layerOf(ranks.get(node)!, 'nodes'));
    block.node = node;
    resize(block, node);
    nodeBlocks.set(node, block);
  }
  const endBlock = (vertex: Vertex, side: 'top' | 'bottom'): Block => {
    if (vertex.kind === 'node') return nodeBlocks.get(vertex)!;
    const cluster = clusterOf(vertex);
    return addBlock(blocks, 'gate', cluster, cluster.left[side]);
  };

  const chains = descents.map((descent): Chain => {
    const { edge, upper, lower } = descent;
    const long = spans.get(lower)!.first > spans.get(upper)!.last + 1;
    const chain: Chain = { edge, upper, lower, links: [], reversed: upper !== edge.from, long };
    const [start, end] = [endBlock(upper, 'bottom'), endBlock(lower, 'top')];
    const runs = runsBetween(blocks, start, end);
    if (edge.label) {
      const layer = labelLayerOf(chain, start.top, end.top, layers);
      const run = runs.find(({ bottom }) => bottom >= layer)!;
      run.labelLayer = layer;
      resize(run, edge.label);
    }
    [...runs, end].reduce((above, below) => {
      const link = { upper: above, lower: below, upperPort: 0, lowerPort: 0, chain };
      above.downs.push(link);
      below.ups.push(link);
      chain.links.push(link);
      return below;
    }, start);
    return chain;
  });
  const selfEdges = graph.edges.filter(({ from, to, hidden }) => from === to && from.kind === 'node' && !hidden);
  const loops = groupBy(selfEdges, ({ from }) => from);
  return { layers, blocks, clusters: [...clusters.values()], chains, nodeBlocks, loops };
}

/** Midway, or next to a decision, since a label such as “yes” answers the node that it leaves. */
function labelLayerOf(
  { edge: { from }, reversed }: Chain,
  start: number,
  end: number,
  layers: readonly LayerKind[],
): number {
  const open: number[] = [];
  for (let layer = start + 1; layer < end; layer++)
    if (layers[layer] === 'labels' || layers[layer] === 'nodes') open.push(layer);
  const isAnswer = from.kind === 'node' && from.outline === 'pointed';
  return open.at(isAnswer ? -Number(reversed) : (open.length - 1) >> 1)!;
}

/** An edge stays in the groups of its start until they end, and joins those of its end where they begin. */
function runsBetween(blocks: Block[], start: Block, end: Block): Block[] {
  const common = commonCluster(start.cluster, end.cluster);
  const runs: Block[] = [];
  for (let layer = start.top + 1; layer < end.top; layer++) {
    let [leaving, entering] = [start.cluster, end.cluster];
    while (leaving !== common && leaving.left.bottom < layer) leaving = leaving.parent!;
    while (entering !== common && entering.left.top > layer) entering = entering.parent!;
    const cluster = leaving === common ? entering : entering === common ? leaving : common;
    const last = runs.at(-1);
    if (last?.cluster === cluster) last.bottom = layer;
    else runs.push(addBlock(blocks, 'run', cluster, layer));
  }
  return runs;
}
