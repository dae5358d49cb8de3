import type { Size } from '../../geometry/box';
import { add, type Point } from '../../geometry/point';
import { groupBy, largest, Partition, total } from '../collections';
import type { Direction } from '../diagram-spec';
import { drawComponent } from './draw-component';
import { FRAME_PADDING, paddingOf, TITLE_MARGIN } from './frame-padding';
import {
  groupsAround,
  isSideways,
  turnedSize,
  type Drawing,
  type Graph,
  type GraphEdge,
  type GraphGroup,
  type GraphNode,
  type Vertex,
} from './graph';

const PART_GAP = 40;
/** Parts stay side by side up to this length, however few they are. */
const SHORTEST_SHELF = 900;

/** The parts of a graph that no edge or group joins, in the order of their first nodes. */
export function componentsOf({ direction, nodes, groups, edges }: Graph): Graph[] {
  const partition = new Partition<Vertex>();
  for (const vertex of [...nodes, ...groups]) if (vertex.parent) partition.join(vertex.parent, vertex);
  for (const { from, to } of edges) partition.join(from, to);
  const groupsOf = groupBy(groups, (group) => partition.leaderOf(group));
  const edgesOf = groupBy(edges, ({ from }) => partition.leaderOf(from));
  return [...groupBy(nodes, (node) => partition.leaderOf(node))].map(([leader, members]) => ({
    direction,
    nodes: members,
    groups: groupsOf.get(leader) ?? [],
    edges: edgesOf.get(leader) ?? [],
  }));
}

/** Corners for the parts, on shelves that run across the direction. */
function shelve(parts: readonly Size[], direction: Direction): Point[] {
  const sizes = parts.map((part) => turnedSize(direction, part));
  const area = total(sizes, ({ width, height }) => (width + PART_GAP) * (height + PART_GAP));
  const shelf = largest(sizes, ({ width }) => width, Math.max(SHORTEST_SHELF, 1.4 * Math.sqrt(area)));
  let [x, y, depth] = [0, 0, 0];
  return sizes.map(({ width, height }): Point => {
    if (x + width > shelf) [x, y, depth] = [0, y + depth + PART_GAP, 0];
    const corner: Point = isSideways(direction) ? [y, x] : [x, y];
    x += width + PART_GAP;
    depth = Math.max(depth, height);
    return corner;
  });
}

function copyInto(whole: Drawing, { boxes, routes }: Drawing, corner: Point): void {
  for (const [vertex, box] of boxes) whole.boxes.set(vertex, { ...box, x: box.x + corner[0], y: box.y + corner[1] });
  for (const [edge, { points, label }] of routes)
    whole.routes.set(edge, { points: points.map((point) => add(point, corner)), label: label && add(label, corner) });
}

function drawParts(graph: Graph): Drawing {
  const parts = componentsOf(graph).map(drawComponent);
  if (parts.length === 1) return parts[0]!;
  const whole: Drawing = { boxes: new Map(), routes: new Map(), width: 0, height: 0 };
  shelve(parts, graph.direction).forEach((corner, i) => {
    const { width, height } = parts[i]!;
    copyInto(whole, parts[i]!, corner);
    whole.width = Math.max(whole.width, corner[0] + width);
    whole.height = Math.max(whole.height, corner[1] + height);
  });
  return whole;
}

/** The outermost groups that run in a direction of their own and that no edge enters or leaves. */
function sealedGroups({ groups, edges, direction }: Graph): Set<GraphGroup> {
  const sealed = new Set(groups.filter((group) => group.direction && group.direction !== direction));
  for (const { from, to } of sealed.size ? edges : []) {
    const [starts, ends] = [groupsAround(from), groupsAround(to)];
    for (const group of [...starts, ...ends]) if (starts.includes(group) !== ends.includes(group)) sealed.delete(group);
  }
  return new Set([...sealed].filter((group) => !groupsAround(group).some((outer) => sealed.has(outer))));
}

/** The part of a graph within a group, which stands for the whole drawing there. */
function interiorOf(group: GraphGroup, { nodes, groups, edges }: Graph): Graph {
  const isInside = (vertex: Vertex): boolean => groupsAround(vertex).includes(group);
  const direction = group.direction!;
  return {
    direction,
    nodes: nodes.filter(isInside),
    groups: groups.filter(isInside),
    edges: edges.filter(({ from }) => isInside(from)),
  };
}

/** A sealed group is drawn by itself first, and then takes part as one node. The vertices are changed to suit. */
export function layOut(graph: Graph): Drawing {
  const interiors = [...sealedGroups(graph)].map((group) => ({ group, interior: interiorOf(group, graph) }));
  const taken = new Set<Vertex | GraphEdge>();
  const insets = interiors.map(({ group, interior }) => {
    for (const each of [group, ...interior.nodes, ...interior.groups, ...interior.edges]) taken.add(each);
    for (const vertex of [...interior.nodes, ...interior.groups]) if (vertex.parent === group) vertex.parent = null;
    const drawing = layOut(interior);
    const top = paddingOf(group, 'top', 'TB');
    const width = Math.max(drawing.width + 2 * FRAME_PADDING, Math.ceil(group.title.width) + 2 * TITLE_MARGIN);
    const height = top + drawing.height + FRAME_PADDING;
    const node: GraphNode = { kind: 'node', parent: group.parent, outline: 'box', elastic: false, width, height };
    return { group, drawing, node, top };
  });
  const standIns = new Map<Vertex, Vertex>(insets.map(({ group, node }) => [group, node]));
  const edges = graph.edges.filter((edge) => !taken.has(edge));
  for (const edge of edges)
    [edge.from, edge.to] = [standIns.get(edge.from) ?? edge.from, standIns.get(edge.to) ?? edge.to];
  const whole = drawParts({
    direction: graph.direction,
    nodes: [...insets.map(({ node }) => node), ...graph.nodes.filter((node) => !taken.has(node))],
    groups: graph.groups.filter((group) => !taken.has(group)),
    edges,
  });
  for (const { group, drawing, node, top } of insets) {
    const box = whole.boxes.get(node)!;
    whole.boxes.set(group, box);
    copyInto(whole, drawing, [box.x + Math.round((box.width - drawing.width) / 2), box.y + top]);
  }
  return whole;
}
