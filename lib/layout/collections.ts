export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}

export const largest = <Item>(items: readonly Item[], measure: (item: Item) => number, least = 0): number =>
  items.reduce((most, item) => Math.max(most, measure(item)), least);

export const total = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0);

/** Tells which things are joined, directly or through others. */
export class Partition<Item> {
  private readonly leaders = new Map<Item, Item>();

  join(a: Item, b: Item): void {
    const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
    if (first !== second) this.leaders.set(second, first);
  }

  leaderOf(item: Item): Item {
    let leader = item;
    while (this.leaders.has(leader)) leader = this.leaders.get(leader)!;
    for (let step = item; step !== leader;) {
      const next = this.leaders.get(step)!;
      this.leaders.set(step, leader);
      step = next;
    }
    return leader;
  }
}
