/** Builds an R-tree in rbush's saved form, in tiles (sort-tile-recursive). Its own bulk load is several times slower. */
import type { BBox } from 'rbush';

export const NODE_SIZE = 16;

interface TreeNode extends BBox {
  children: BBox[];
  height: number;
  leaf: boolean;
}

/** Each key also holds its item's position, so that a typed array sorts them with no comparator. */
function sortedBy(items: readonly BBox[], keyOf: (item: BBox) => number): BBox[] {
  const count = items.length;
  const keys = new Float64Array(count);
  for (let i = 0; i < count; i++) keys[i] = ((keyOf(items[i]!) | 0) + 2 ** 31) * count + i;
  keys.sort();
  return items.map((_, i) => items[keys[i]! % count]!);
}

function nodeOf(children: BBox[], height: number): TreeNode {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const child of children) {
    minX = Math.min(minX, child.minX);
    minY = Math.min(minY, child.minY);
    maxX = Math.max(maxX, child.maxX);
    maxY = Math.max(maxY, child.maxY);
  }
  return { children, height, leaf: height === 1, minX, minY, maxX, maxY };
}

export function packedTree(items: BBox[], height = 1): TreeNode {
  if (items.length <= NODE_SIZE) return nodeOf(items, height);
  const columnSize = NODE_SIZE * Math.ceil(Math.sqrt(items.length / NODE_SIZE));
  const across = sortedBy(items, ({ minX, maxX }) => minX + maxX);
  const nodes: TreeNode[] = [];
  for (let start = 0; start < across.length; start += columnSize) {
    const column = sortedBy(across.slice(start, start + columnSize), ({ minY, maxY }) => minY + maxY);
    for (let i = 0; i < column.length; i += NODE_SIZE) nodes.push(nodeOf(column.slice(i, i + NODE_SIZE), height));
  }
  return packedTree(nodes, height + 1);
}
