import RBush, { type BBox } from 'rbush';
import { bottomOf, rightOf, type Box } from './box';
import { NODE_SIZE, packedTree } from './packed-tree';

interface Entry extends BBox {
  id: string;
}

export const rangeOf = (box: Box): BBox => ({ minX: box.x, minY: box.y, maxX: rightOf(box), maxY: bottomOf(box) });
const boxOf = ({ minX, minY, maxX, maxY }: BBox): Box => ({
  x: minX,
  y: minY,
  width: maxX - minX,
  height: maxY - minY,
});

/** Finds ids by area. Edits only mark ids; the tree catches up at the next question, in bulk. */
export class SpatialIndex {
  private readonly tree = new RBush<Entry>(NODE_SIZE);
  private readonly entries = new Map<string, Entry>();
  private readonly stale = new Set<string>();

  constructor(private readonly boundsOf: (id: string) => Box | null) {}

  mark(id: string): void {
    this.stale.add(id);
  }

  knows(id: string): boolean {
    return this.stale.has(id) || this.entries.has(id);
  }

  search(area: Box): string[] {
    this.catchUp();
    return this.tree.search(rangeOf(area)).map((entry) => entry.id);
  }

  collides(area: Box): boolean {
    this.catchUp();
    return this.tree.collides(rangeOf(area));
  }

  extent(): Box | null {
    this.catchUp();
    return this.entries.size ? boxOf(this.tree.toJSON() as BBox) : null;
  }

  private catchUp(): void {
    if (this.stale.size === 0) return;
    const rebuild = this.stale.size * 8 > this.entries.size;
    const fresh: Entry[] = [];
    for (const id of this.stale) {
      const old = this.entries.get(id);
      if (old && !rebuild) this.tree.remove(old);
      const box = this.boundsOf(id);
      if (box) {
        const entry = { minX: box.x, minY: box.y, maxX: rightOf(box), maxY: bottomOf(box), id };
        this.entries.set(id, entry);
        fresh.push(entry);
      } else this.entries.delete(id);
    }
    this.stale.clear();
    if (rebuild) this.tree.fromJSON(packedTree([...this.entries.values()]));
    else for (const entry of fresh) this.tree.insert(entry);
  }
}
