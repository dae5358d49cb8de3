/**
 * An order for a graph that is nearly a tree. Sifting moves one block at a time, and so cannot bring together two whole
 * branches that a stray edge joins. This draws a spanning tree without crossings and sorts the branches at each fork.
 */
import { groupBy } from '../collections';
import type { Block, Layering, Link } from './blocks';

const ROUNDS = 12;

const stemOf = ({ ups }: Block): Link | undefined => ups.find(({ chain }) => !chain.long) ?? ups[0];

/** The links that are left over when each block hangs from one above it. */
export const strayLinks = ({ blocks }: Layering): Link[] =>
  blocks.flatMap((block) => (block.ups.length > 1 ? block.ups.filter((link) => link !== stemOf(block)) : []));

/** Numbers the blocks, each branch in one piece, with the ends of stray links as close as a few rounds bring them. */
export function branchOrder({ blocks }: Layering, strays: readonly Link[]): Float64Array {
  const parents = blocks.map((block) => stemOf(block)?.upper);
  const children = groupBy(blocks, ({ id }) => parents[id]);
  const forks = [...children.values()].filter(({ length }) => length > 1);
  let best = { keys: new Float64Array(blocks.length), length: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    const keys = new Float64Array(blocks.length);
    const order: Block[] = [];
    const pending = children.get(undefined)!.toReversed();
    for (let block; (block = pending.pop());) {
      keys[block.id] = order.push(block);
      const branches = children.get(block) ?? [];
      for (let i = branches.length - 1; i >= 0; i--) pending.push(branches[i]!);
    }
    // Each branch is drawn to the middles of its stray links, the long ones most, and faintly to where it is.
    const weights = new Float64Array(blocks.length).fill(1 / blocks.length);
    const pulls = keys.map((key) => key / blocks.length);
    let length = 0;
    for (const { upper, lower } of strays) {
      const [start, end] = [keys[upper.id]!, keys[lower.id]!];
      const span = Math.abs(end - start);
      length += span;
      for (const { id } of [upper, lower]) {
        weights[id]! += span;
        pulls[id]! += (span * (start + end)) / 2;
      }
    }
    if (length < best.length) best = { keys, length };
    for (const { id } of order.reverse()) {
      const parent = parents[id];
      if (!parent) continue;
      weights[parent.id]! += weights[id]!;
      pulls[parent.id]! += pulls[id]!;
    }
    for (const fork of forks) fork.sort((a, b) => pulls[a.id]! / weights[a.id]! - pulls[b.id]! / weights[b.id]!);
  }
  return best.keys;
}
