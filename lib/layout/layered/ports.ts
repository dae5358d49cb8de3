/** Decides where each link meets its node: spread along a face in the order of the far ends, or at a side. */
import type { Size } from '../../geometry/box';
import { groupBy, largest } from '../collections';
import type { Direction } from '../diagram-spec';
import { addBlock, even, type Block, type Layering, type Link } from './blocks';
import { turnedSize, type GraphEdge } from './graph';

const PORT_GAP = 22;
const TIGHT_PORT_GAP = 9;
/** The share of a face that ports may use. */
const FACE_SHARE = { box: 0.8, round: 0.6, pointed: 0.5 };
/** A node grows for its ports, but never into a banner. */
const WIDEST_HUB = 3;
const LONGEST_HUB_SIDE = 300;
/** A node is stretched to match its row by at most this factor. */
const MOST_STRETCH = 1.7;
const LOOP_STEP = 22;
/** What a node needs beyond a loop's label for the loop's corners to show. */
const LOOP_SHOULDERS = 40;

type Face = 'ups' | 'downs';

export const portReach = ({ width, node }: Block): number => (width * FACE_SHARE[node!.outline]) / 2;

/** How far past the node's right side each of its loops reaches, and how much room they take in all. */
export function loopReaches(loops: readonly GraphEdge[], direction: Direction): { reaches: number[]; room: Size } {
  const room = { width: 0, height: 0 };
  const reaches = loops.map(({ label }) => {
    const { width, height } = label ? turnedSize(direction, label) : { width: 0, height: 0 };
    room.width += LOOP_STEP + even(width);
    room.height = Math.max(room.height, even(height));
    return room.width - even(width) / 2;
  });
  return { reaches, room };
}

/** The link of a face that should leave by the side at this end of it: a decision's branch, or a way back. */
function sideLink(block: Block, face: Face, end: 0 | -1): Link | null {
  const links = block[face];
  if (links.length < 2) return null;
  const link = links.at(end)!;
  const isDetour = ({ chain }: Link): boolean => chain.long || chain.reversed;
  const detours = links.filter(isDetour).length;
  if (block.node!.outline !== 'pointed') {
    const { reversed, long, upper, lower } = link.chain;
    const meetsDecision = [upper, lower].some((vertex) => vertex.kind === 'node' && vertex.outline === 'pointed');
    return reversed && (long || meetsDecision) && detours < links.length ? link : null;
  }
  if (isDetour(link)) return link;
  return face === 'downs' && (detours === 0 || links.length > 2) ? link : null;
}

/** Gives the order with a turn beside each node for every link that leaves by a side. */
function addTurns({ blocks, loops }: Layering, order: readonly Block[]): Block[] {
  return order.flatMap((block) => {
    if (!block.node) return block;
    const choose = (end: 0 | -1): Link | null =>
      end && loops.has(block.node!) ? null : (sideLink(block, 'downs', end) ?? sideLink(block, 'ups', end));
    const [left, right] = [choose(0), choose(-1)].map((link) => {
      if (!link) return [];
      const turn = addBlock(blocks, 'turn', block.cluster, block.top);
      const [face, end] = link.upper === block ? (['downs', 'upper'] as const) : (['ups', 'lower'] as const);
      block[face] = block[face].filter((each) => each !== link);
      turn[face].push(link);
      turn.node = block.node;
      link[end] = turn;
      return [turn];
    });
    return [...left!, block, ...right!];
  });
}

function matchRows(nodes: readonly Block[]): void {
  const boxes = nodes.filter(({ node }) => node!.elastic && node!.outline === 'box');
  for (const row of groupBy(boxes, ({ top }) => top).values()) {
    let height = Infinity;
    for (const block of row.sort((a, b) => b.height - a.height)) {
      if (height > MOST_STRETCH * block.height) height = block.height;
      block.height = height;
    }
  }
}

export function assignPorts(layering: Layering, order: readonly Block[], direction: Direction): Block[] {
  const places = new Int32Array(order.length);
  order.forEach(({ id }, place) => (places[id] = place));
  const nodes = [...layering.nodeBlocks.values()];
  for (const { ups, downs } of nodes) {
    ups.sort((a, b) => places[a.upper.id]! - places[b.upper.id]!);
    downs.sort((a, b) => places[a.lower.id]! - places[b.lower.id]!);
  }
  const withTurns = addTurns(layering, order);
  for (const block of nodes) {
    const { ups, downs, node } = block;
    block.reserve = loopReaches(layering.loops.get(node!) ?? [], direction).room.width;
    if (node!.elastic) {
      const wanted = (largest([ups, downs], ({ length }) => length - 1) * TIGHT_PORT_GAP) / FACE_SHARE[node!.outline];
      block.width = even(Math.max(block.width, Math.min(wanted, WIDEST_HUB * block.height, LONGEST_HUB_SIDE)));
    }
    for (const [links, port] of [
      [ups, 'lowerPort'],
      [downs, 'upperPort'],
    ] as const) {
      const gap = Math.min(PORT_GAP, (2 * portReach(block)) / Math.max(1, links.length - 1));
      const snap = gap >= 4 ? Math.round : Number;
      links.forEach((link, i) => (link[port] = snap((i - (links.length - 1) / 2) * gap)));
    }
  }
  matchRows(nodes);
  for (const [node, loops] of layering.loops) {
    const block = layering.nodeBlocks.get(node)!;
    const { height } = loopReaches(loops, direction).room;
    if (block.node!.elastic && height < LONGEST_HUB_SIDE)
      block.height = Math.max(block.height, height + LOOP_SHOULDERS);
  }
  return withTurns;
}
