/** Gives each block its x: clear of its neighbours, with links as straight and frames as tight as they can be. */
import { clamp } from '../../geometry/point';
import { groupBy } from '../collections';
import type { Direction } from '../diagram-spec';
import type { Block, Cluster, Layering, Link } from './blocks';
import { paddingOf, TITLE_MARGIN, TITLE_SIDE } from './frame-padding';
import { isSideways } from './graph';
import { Spacing } from './spacing';

const NODE_GAP = 32;
const STACKED_NODE_GAP = 24;
const LINE_TO_NODE_GAP = 18;
const LINE_GAP = 12;

const LINK_WEIGHT = 32;
const GATE_WEIGHT = 40;
const FRAME_WEIGHT = 24;
const WIDTH_WEIGHT = 8;

/** A least distance between two centre lines. */
interface Bound {
  left: Block;
  right: Block;
  gap: number;
}

export const upperX = ({ upper, upperPort }: Link): number => upper.x + upperPort;
export const lowerX = ({ lower, lowerPort }: Link): number => lower.x + lowerPort;

const halfWidthIn = (block: Block, layer: number): number =>
  block.kind !== 'run' || block.labelLayer === layer ? block.width / 2 : 0;

const isLine = ({ kind }: Block): boolean => kind === 'run' || kind === 'turn' || kind === 'gate';

function clearance(left: Block, right: Block, direction: Direction): number {
  if (left.kind === 'left') return left.cluster.group ? paddingOf(left.cluster.group, 'left', direction) : 0;
  if (right.kind === 'right') return right.cluster.group ? paddingOf(right.cluster.group, 'right', direction) : 0;
  if (isLine(left) || isLine(right)) return isLine(left) && isLine(right) ? LINE_GAP : LINE_TO_NODE_GAP;
  return isSideways(direction) ? STACKED_NODE_GAP : NODE_GAP;
}

/** One bound for each pair of blocks that are neighbours in some layer, sorted by their right block. */
function neighbourBounds({ layers }: Layering, order: readonly Block[], direction: Direction): Bound[] {
  const latest: (Block | undefined)[] = layers.map(() => undefined);
  const bounds: Bound[] = [];
  for (const right of order) {
    for (let layer = right.top; layer <= right.bottom; layer++) {
      const left = latest[layer];
      latest[layer] = right;
      if (!left) continue;
      const gap =
        halfWidthIn(left, layer) + left.reserve + clearance(left, right, direction) + halfWidthIn(right, layer);
      const last = bounds.at(-1);
      if (last?.left === left && last.right === right) last.gap = Math.max(last.gap, gap);
      else bounds.push({ left, right, gap });
    }
  }
  return bounds;
}

const contentsOf = (order: readonly Block[], { left, right }: Cluster): Block[] =>
  order.slice(order.indexOf(left) + 1, order.indexOf(right));

/** A frame is as wide as its title, and the first arrow through the title's side passes beyond the title. */
function titleBounds(cluster: Cluster, order: readonly Block[], direction: Direction): Bound[] {
  const { group, left, right } = cluster;
  if (!group?.title.width || isSideways(direction)) return [];
  const room = Math.ceil(group.title.width) + 2 * TITLE_MARGIN;
  const atTop = TITLE_SIDE[direction] === 'top';
  const entry = contentsOf(order, cluster).find(
    (block) =>
      (block.kind !== 'gate' || block.cluster !== cluster) &&
      (atTop ? block.top === left.top && block.ups.length : block.bottom === left.bottom && block.downs.length),
  );
  const bounds = [{ left, right, gap: room }];
  if (entry)
    bounds.push({ left, right: entry, gap: room - (atTop ? entry.ups[0]!.lowerPort : entry.downs[0]!.upperPort) });
  return bounds;
}

/** A link matters more where it is a block's only one, and less on a detour. The small terms break ties, to save a bend. */
function weightOf({ upper, lower, chain }: Link): number {
  const weight = LINK_WEIGHT * (1 + Number(upper.downs.length === 1) + Number(lower.ups.length === 1));
  const isInner = upper.kind === 'run' && lower.kind === 'run';
  return (chain.long && !isInner ? weight / 2 : weight) + (upper.kind === 'run' ? 2 : upper.top % 2);
}

export function assignColumns(layering: Layering, order: readonly Block[], direction: Direction): void {
  const { blocks, clusters, chains, nodeBlocks } = layering;
  const bounds = neighbourBounds(layering, order, direction);
  for (const { left, right, gap } of bounds) right.x = Math.max(right.x, left.x + gap);
  for (const cluster of clusters) bounds.push(...titleBounds(cluster, order, direction));

  const spacing = new Spacing();
  for (const { x } of blocks) spacing.variable(x);
  for (const { left, right, gap } of bounds) spacing.keep(left.id, right.id, gap);
  for (const { left, right, group } of clusters)
    spacing.tighten(left.id, right.id, 0, group ? FRAME_WEIGHT : WIDTH_WEIGHT);
  for (const link of chains.flatMap(({ links }) => links))
    spacing.align(link.upper.id, link.lower.id, Math.round(link.upperPort - link.lowerPort), weightOf(link));
  for (const block of blocks) {
    if (block.kind === 'turn') spacing.align(block.id, nodeBlocks.get(block.node!)!.id, 0, LINK_WEIGHT / 2);
    if (block.kind !== 'gate') continue;
    const row = block.top + (block.ups.length ? 1 : -1);
    const members = contentsOf(order, block.cluster).filter(({ kind, top }) => kind === 'node' && top === row);
    for (const member of [members[0]!, members.at(-1)!]) spacing.align(block.id, member.id, 0, GATE_WEIGHT);
  }
  const solved = spacing.centred(clusters[0]!.left.id, clusters[0]!.right.id);
  for (const block of blocks) block.x = solved[block.id]!;
  centreParents([...nodeBlocks.values()], bounds);
}

const isStraight = (link: Link): boolean => Math.abs(upperX(link) - lowerX(link)) < 1;

/** The shortest links leave a parent over its innermost child. A tree reads better with it in the middle. */
function centreParents(nodes: readonly Block[], bounds: readonly Bound[]): void {
  const [toLeft, toRight] = [groupBy(bounds, ({ right }) => right), groupBy(bounds, ({ left }) => left)];
  const hasOnlyThisParent = ({ chain }: Link): boolean => !chain.long && chain.links.at(-1)!.lower.ups.length === 1;
  const parents = nodes.filter(
    ({ ups, downs }) => ups.length < 2 && downs.length > 1 && downs.every(hasOnlyThisParent),
  );
  for (const parent of parents.sort((a, b) => b.top - a.top)) {
    const stem = [parent];
    for (
      let link = parent.ups[0];
      link && isStraight(link) && link.upper.downs.length === 1;
      link = link.upper.ups[0]
    ) {
      stem.push(link.upper);
      if (link.upper.ups.length > 1) break;
    }
    const slackOf = (sides: Map<Block, Bound[]>): number =>
      stem
        .flatMap((block) => sides.get(block) ?? [])
        .reduce((least, { left, right, gap }) => Math.min(least, right.x - left.x - gap), Infinity);
    const { downs } = parent;
    const middle = (lowerX(downs[(downs.length - 1) >> 1]!) + lowerX(downs[downs.length >> 1]!)) / 2;
    const shift = Math.trunc(middle - parent.x);
    if (shift === clamp(shift, -slackOf(toLeft), slackOf(toRight))) for (const block of stem) block.x += shift;
  }
}
