/** What connects to what. A spec holds no positions: the layout finds them. */
import { shorten } from '../board/naming';
import type { Arrow, Style } from '../board/records';
import { Refused } from '../board/refusal';
import type { Size } from '../geometry/box';
import { LIMITS } from '../limits';
import type { Tone } from '../render/colours';

export const DIRECTIONS = ['TB', 'LR', 'BT', 'RL'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const NODE_SHAPES = ['rectangle', 'ellipse', 'diamond', 'sticky', 'text'] as const;
type NodeShape = (typeof NODE_SHAPES)[number];

type Look = Partial<Style> & { link?: string | null };

export interface NodeSpec {
  id: string;
  label: string;
  shape?: NodeShape;
  tone?: Tone;
  group?: string;
  /** An element on the board that serves as the node. It keeps its look and, unless it joins a group, its place. */
  element?: string;
  /** Takes the place of the usual smallest size. The shape still grows to fit its text. */
  size?: Size;
  /** Wins over the tone. */
  fields?: Look;
}

export interface EdgeSpec {
  /** The id of a node or a group. */
  from: string;
  to: string;
  label?: string;
  /** Steers the layout and is not drawn. */
  hidden?: boolean;
  fields?: Look & Partial<Pick<Arrow, 'startHead' | 'endHead'>>;
}

export interface GroupSpec {
  id: string;
  label: string;
  parent?: string;
  /** Holds for its members if no edge joins one of them to something outside the group. */
  direction?: Direction;
  fields?: Look;
}

export interface DiagramSpec {
  title?: string;
  direction?: Direction;
  nodes: readonly NodeSpec[];
  edges?: readonly EdgeSpec[];
  groups?: readonly GroupSpec[];
}

const quoted = (id: string): string => `"${shorten(id, 60)}"`;

const fault = (field: string, problem: string): Refused =>
  new Refused('BAD_INPUT', `${field}: ${problem}`, `Correct ${field} and try again. Nothing was drawn.`, { field });

export function checkCount(field: string, count: number, limit: number): void {
  if (count <= limit) return;
  const message = `${field}: a diagram holds at most ${limit} ${field}, and this one has ${count}.`;
  throw new Refused('TOO_LARGE', message, 'Split it into smaller diagrams.', { field, limit });
}

/** Refuses a spec that is too large, repeats an id or names something that is not there. */
export function checkSpec({ nodes, edges = [], groups = [] }: DiagramSpec): void {
  checkCount('nodes', nodes.length, LIMITS.diagramNodes);
  checkCount('edges', edges.length, LIMITS.diagramEdges);
  checkCount('groups', groups.length, LIMITS.diagramNodes);
  const ids = new Set<string>();
  for (const [list, items] of Object.entries({ nodes, groups })) {
    items.forEach(({ id }, i) => {
      if (ids.has(id))
        throw fault(`${list}[${i}].id`, `${quoted(id)} is repeated. Each node and group needs its own id.`);
      ids.add(id);
    });
  }
  edges.forEach((edge, i) => {
    for (const end of ['from', 'to'] as const)
      if (!ids.has(edge[end])) throw fault(`edges[${i}].${end}`, `there is no node or group ${quoted(edge[end])}.`);
  });
  const parents = new Map(groups.map(({ id, parent }) => [id, parent]));
  const checkGroup = (field: string, id: string | undefined): void => {
    if (id !== undefined && !parents.has(id)) throw fault(field, `there is no group ${quoted(id)}.`);
  };
  nodes.forEach(({ group }, i) => checkGroup(`nodes[${i}].group`, group));
  groups.forEach(({ id, parent }, i) => {
    const field = `groups[${i}].parent`;
    checkGroup(field, parent);
    const chain = new Set([id]);
    for (let outer = parent; outer !== undefined; outer = parents.get(outer)) {
      if (chain.has(outer)) throw fault(field, `group ${quoted(outer)} would lie inside itself.`);
      if (chain.add(outer).size > LIMITS.nesting) {
        const message = `${field}: groups nest at most ${LIMITS.nesting} deep.`;
        throw new Refused('TOO_LARGE', message, 'Use fewer levels of groups.', { field, limit: LIMITS.nesting });
      }
    }
  });
}
