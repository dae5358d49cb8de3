/** Elements that are to be placed, new or already on the board, and the graph that they make. */
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { grow, union, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import { LABEL_EMS, LABEL_PADDING } from '../shapes/arrow';
import { frameTitleOf } from './diagram-elements';
import type { Direction } from './diagram-spec';
import type { Graph, GraphEdge, GraphGroup, GraphNode, Vertex } from './layered/graph';

/** Whatever an arrow or a `frame` field names that is not in the plan is on the board, and stays where it is. */
export interface Plan {
  direction: Direction;
  /** Each moves as one, and lies in the frame of its first element. */
  pieces: Element[][];
  /** Each is drawn anew around the pieces and frames that name it. */
  frames: Element[];
  arrows: Arrow[];
  title: Element | null;
  /** Where the top-left corner should be, if there is room. Null asks for a place beside the content. */
  near: Point | null;
  /** Pairs of elements, the first to come before the second. */
  orderings?: [string, string][];
  frameDirections?: Map<string, Direction>;
}

export interface PlanGraph {
  graph: Graph;
  /** The piece or frame that each vertex stands for. */
  members: Map<Vertex, Element[]>;
  vertices: Map<string, Vertex>;
  arrows: Map<GraphEdge, Arrow>;
}

export const boxOfPiece = (scene: Scene, piece: readonly Element[]): Box =>
  union(piece.map((each) => scene.boxOf(each)))!;

function nodeFor(scene: Scene, piece: readonly Element[]): GraphNode {
  const { width, height } = boxOfPiece(scene, piece);
  const [first] = piece as [Element];
  const isAlone = piece.length === 1;
  const isPointed = first.kind === 'diamond' || first.geometry.angle !== 0;
  const outline = !isAlone ? 'box' : isPointed ? 'pointed' : first.kind === 'ellipse' ? 'round' : 'box';
  // Only a new shape may be resized: the size of one that is on the board may be the person's choice.
  const elastic = isAlone && first.kind === 'rectangle' && first.text !== '' && !scene.element(first.id);
  return { kind: 'node', parent: null, outline, elastic, width, height };
}

export function graphOf(scene: Scene, plan: Plan): PlanGraph {
  const { typesetter } = scene;
  const members = new Map<Vertex, Element[]>();
  for (const piece of plan.pieces) members.set(nodeFor(scene, piece), piece);
  const filled = new Set([...plan.pieces.map(([first]) => first!), ...plan.frames].map(({ frame }) => frame));
  for (const frame of plan.frames) {
    const title = frameTitleOf(frame, typesetter);
    const direction = plan.frameDirections?.get(frame.id) ?? null;
    members.set(filled.has(frame.id) ? { kind: 'group', parent: null, title, direction } : nodeFor(scene, [frame]), [
      frame,
    ]);
  }
  const vertices = new Map([...members].flatMap(([vertex, piece]) => piece.map(({ id }) => [id, vertex] as const)));
  for (const [vertex, [first]] of members) {
    const parent = vertices.get(first!.frame ?? '');
    if (parent?.kind === 'group') vertex.parent = parent;
  }

  const arrows = new Map<GraphEdge, Arrow>();
  for (const arrow of plan.arrows) {
    const [from, to] = [vertices.get(arrow.from!.id), vertices.get(arrow.to!.id)];
    if (!from || !to || (from === to && arrow.from!.id !== arrow.to!.id)) continue;
    const text = arrow.text ? typesetter.layout(arrow.text, arrow, LABEL_EMS * arrow.fontSize) : null;
    const label = text && grow({ x: 0, y: 0, width: text.width, height: text.height }, LABEL_PADDING);
    arrows.set({ from, to, label, hidden: false }, arrow);
  }
  const hidden = (plan.orderings ?? []).flatMap(([first, second]): GraphEdge[] => {
    const [from, to] = [vertices.get(first), vertices.get(second)];
    return from && to ? [{ from, to, label: null, hidden: true }] : [];
  });
  const all = [...members.keys()];
  const nodes = all.filter((vertex): vertex is GraphNode => vertex.kind === 'node');
  const groups = all.filter((vertex): vertex is GraphGroup => vertex.kind === 'group');
  return {
    graph: { direction: plan.direction, nodes, groups, edges: [...arrows.keys(), ...hidden] },
    members,
    vertices,
    arrows,
  };
}
