/** What the layered layout takes and gives. It knows sizes and links, and nothing of elements or text. */
import type { Box, Size } from '../../geometry/box';
import type { Point } from '../../geometry/point';
import type { Direction } from '../diagram-spec';

export interface GraphNode extends Size {
  kind: 'node';
  parent: GraphGroup | null;
  outline: 'box' | 'round' | 'pointed';
  /** It may grow, to match its row or to make room for many arrows. */
  elastic: boolean;
}

/** Holds at least one node, at some depth. */
export interface GraphGroup {
  kind: 'group';
  parent: GraphGroup | null;
  title: Size;
  /** Holds for its members if no edge joins one of them to something outside the group. */
  direction: Direction | null;
}

export type Vertex = GraphNode | GraphGroup;

export interface GraphEdge {
  from: Vertex;
  to: Vertex;
  label: Size | null;
  /** Only puts one end after the other. */
  hidden: boolean;
}

export interface Graph {
  direction: Direction;
  nodes: readonly GraphNode[];
  groups: readonly GraphGroup[];
  edges: readonly GraphEdge[];
}

export interface EdgeRoute {
  /** From the box of one end to the box of the other, in right angles. */
  points: Point[];
  label: Point | null;
}

/** Its top-left corner is the origin. An edge that no order of layers can hold, as from a group to its member, has no route. */
export interface Drawing extends Size {
  boxes: Map<Vertex, Box>;
  routes: Map<GraphEdge, EdgeRoute>;
}

export const isSideways = (direction: Direction): boolean => direction === 'LR' || direction === 'RL';
export const isBackwards = (direction: Direction): boolean => direction === 'BT' || direction === 'RL';

/** The stages all work top to bottom. This turns a size from the board's axes to theirs, and back. */
export const turnedSize = (direction: Direction, { width, height }: Size): Size =>
  isSideways(direction) ? { width: height, height: width } : { width, height };

/** Innermost first. */
export function groupsAround(vertex: Vertex): GraphGroup[] {
  const groups: GraphGroup[] = [];
  for (let group = vertex.parent; group; group = group.parent) groups.push(group);
  return groups;
}
