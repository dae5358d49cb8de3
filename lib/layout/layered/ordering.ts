/** Searches for the left-to-right order of blocks with the fewest crossings, within a fixed effort. */
import { groupBy, total } from '../collections';
import type { Block, Cluster, Layering } from './blocks';
import { branchOrder, strayLinks } from './branch-order';
import { Sifter } from './sifting';

const BASE_EFFORT = 350_000;
const EFFORT_PER_BLOCK = 1_200;
/** Attempts in a row that may bring nothing. */
const PATIENCE = 32;
/** With fewer links than this for each node beyond those of a tree, sorting branches beats smoothing. */
const STRAY_SHARE = 0.2;
const SMOOTHING = { rounds: 8, steps: 16 };

const isItem = ({ kind, cluster }: Block): boolean => kind !== 'right' && (kind !== 'left' || !!cluster.parent);
const homeOf = ({ kind, cluster }: Block): Cluster | null => (kind === 'left' ? cluster.parent : cluster);

/** The order that follows the keys as far as it can while it keeps each cluster in one piece. */
function orderBy({ blocks, clusters }: Layering, keys: Float64Array): number[] {
  const members = groupBy(blocks.filter(isItem), homeOf);
  for (const cluster of clusters.toReversed()) {
    const items = members.get(cluster)!;
    keys[cluster.left.id] = total(items, ({ id }) => keys[id]!) / items.length;
  }
  const flatten = (cluster: Cluster): number[] => [
    cluster.left.id,
    ...members
      .get(cluster)!
      .sort((a, b) => keys[a.id]! - keys[b.id]!)
      .flatMap((item) => (item.kind === 'left' ? flatten(item.cluster) : item.id)),
    cluster.right.id,
  ];
  return flatten(clusters[0]!);
}

/** Numbers blocks depth first. That alone draws a tree without crossings, and keeps branches in their written order. */
function walk(starts: readonly Block[], count: number, onward: (block: Block) => Block[]): Float64Array {
  const keys = new Float64Array(count);
  const pending = starts.toReversed();
  for (let block, step = 0; (block = pending.pop());) {
    if (keys[block.id]) continue;
    keys[block.id] = ++step;
    for (const next of onward(block).reverse()) pending.push(next);
  }
  return keys;
}

const below = ({ downs }: Block): Block[] => downs.map(({ lower }) => lower);
const above = ({ ups }: Block): Block[] => ups.map(({ upper }) => upper);

/** A fixed sequence, so that the same graph is always drawn the same way. */
function shuffler(): <Item>(items: Item[]) => Item[] {
  let state = 1;
  return (items) => {
    for (let i = items.length - 1; i > 0; i--) {
      state = (state * 48_271) % 2_147_483_647;
      const other = state % (i + 1);
      [items[i], items[other]] = [items[other]!, items[i]!];
    }
    return items;
  };
}

/** Lets every block drift towards its neighbours, which brings together what sifting could only move one block at a time. */
function smoothed({ blocks, chains }: Layering, order: Int32Array): Float64Array {
  const ends = Int32Array.from(
    chains.flatMap(({ links }) => links.flatMap(({ upper, lower }) => [upper.id, lower.id])),
  );
  const degrees = Int32Array.from(blocks, ({ ups, downs }) => 1 + ups.length + downs.length);
  const keys = new Float64Array(blocks.length);
  const sums = new Float64Array(blocks.length);
  const ranked = order.slice();
  for (let round = 0; round < SMOOTHING.rounds; round++) {
    // Spreading them out again keeps the blocks from all meeting in the middle.
    ranked.sort((a, b) => keys[a]! - keys[b]!).forEach((id, place) => (keys[id] = place));
    for (let step = 0; step < SMOOTHING.steps; step++) {
      sums.set(keys);
      for (let end = 0; end < ends.length; end++) sums[ends[end]!]! += keys[ends[end ^ 1]!]!;
      for (let id = 0; id < keys.length; id++) keys[id] = sums[id]! / degrees[id]!;
    }
  }
  return keys;
}

/** An order and its mirror image cross equally. This says whether most branches run against their written order. */
function readsBackwards(blocks: readonly Block[], order: readonly Block[]): boolean {
  const places = new Map(order.map((block, place) => [block, place]));
  const votes = total(blocks, (block) => {
    const next = below(block).map((each) => places.get(each)!);
    return next.length > 1 ? Math.sign(next.at(-1)! - next[0]!) : 0;
  });
  return votes < 0;
}

export function orderBlocks(layering: Layering): Block[] {
  const { blocks } = layering;
  const items = blocks.filter(isItem);
  const downwards = items.toSorted((a, b) => a.top - b.top);
  const upwards = items.toSorted((a, b) => b.bottom - a.bottom);
  const effort = BASE_EFFORT + EFFORT_PER_BLOCK * blocks.length;
  const shuffled = shuffler();
  const strays = strayLinks(layering);
  const sifter = new Sifter(layering);
  const sources = items.filter(({ ups }) => ups.length === 0);
  sifter.adopt(orderBy(layering, walk(sources, blocks.length, below)));

  let best = { order: sifter.order.slice(), cost: sifter.cost() };
  const polish = (): void => {
    let cost = sifter.cost();
    for (let round = 0, idle = 0; idle < 2 && cost > 0 && (round === 0 || sifter.work < effort); round++) {
      const drift = round === 0 ? 0 : round % 2 ? 1 : -1;
      const gain = total(round % 2 ? upwards : downwards, (item) => sifter.sift(item, 'both', drift));
      cost += gain;
      if (cost < best.cost) best = { order: sifter.order.slice(), cost };
      idle = gain < 0 ? 0 : idle + 1;
    }
    if (cost < best.cost) best = { order: sifter.order.slice(), cost };
  };
  const sweep = (sight: 'up' | 'down'): void => {
    for (const item of sight === 'up' ? downwards : upwards) sifter.sift(item, sight);
  };
  for (let attempt = 0, fruitless = 0; best.cost > 0 && fruitless < PATIENCE && sifter.work < effort; attempt++) {
    const before = best.cost;
    if (attempt > 0 && attempt % 2 === 0) {
      const keys = walk(shuffled([...items]), blocks.length, (block) => shuffled([...below(block), ...above(block)]));
      sifter.adopt(orderBy(layering, keys));
    }
    // A large graph has effort for one attempt, which sorts branches or smooths. Sweeps do more for small ones.
    if (attempt === 0 && strays.length < STRAY_SHARE * layering.nodeBlocks.size) {
      sifter.adopt(orderBy(layering, branchOrder(layering, strays)));
    } else if (attempt % 4 === 0) {
      sifter.adopt(orderBy(layering, smoothed(layering, sifter.order)));
      sifter.work += SMOOTHING.rounds * SMOOTHING.steps * blocks.length;
    } else for (const sight of attempt % 4 === 1 ? (['up', 'down'] as const) : (['down', 'up'] as const)) sweep(sight);
    polish();
    fruitless = best.cost < before ? 0 : fruitless + 1;
  }
  const order = Array.from(best.order, (id) => blocks[id]!);
  if (!readsBackwards(blocks, order)) return order;
  const opposite = (block: Block): Block =>
    block.kind === 'left' ? block.cluster.right : block.kind === 'right' ? block.cluster.left : block;
  return order.reverse().map(opposite);
}
