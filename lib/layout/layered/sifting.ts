/** A left-to-right order of blocks, and the move that improves it: take a block or a cluster to its best place. */
import type { Block, Layering } from './blocks';

/** Which links a move looks at. Looking one way only, layer after layer, shakes an order out of a local best. */
export type Sight = 'up' | 'down' | 'both';

/** A crossing costs the product of two weights, so an edge would sooner cross a frame than another edge. */
const EDGE_WEIGHT = 4;
const FRAME_WEIGHT = 1;
/** What any move costs, in the steps that `work` counts. */
const MOVE_WORK = 40;
/** Past this, nothing moves. Only thousands of edges between groups get that far, within their first round. */
const MOST_WORK = 100_000_000;
const UPPER = 0;
const LOWER = 1;
const WEIGHT = 2;
const STRIDE = 3;

/** What lies between two layers, as upper block, lower block and weight: first the links, then blocks that pass through. */
interface Channel {
  segments: Int32Array;
  linksEnd: number;
}

function channelsOf({ layers, blocks }: Layering): Channel[] {
  const lists = layers.map((): number[] => []);
  for (const { id, bottom, downs } of blocks)
    for (const { lower } of downs) lists[bottom]!.push(id, lower.id, EDGE_WEIGHT);
  const ends = lists.map(({ length }) => length);
  for (const { id, kind, top, bottom, cluster } of blocks) {
    if (kind !== 'run' && !cluster.group) continue;
    for (let layer = top; layer < bottom; layer++)
      lists[layer]!.push(id, id, kind === 'run' ? EDGE_WEIGHT : FRAME_WEIGHT);
  }
  return lists.map((list, layer) => ({ segments: Int32Array.from(list), linksEnd: ends[layer]! }));
}

export class Sifter {
  /** Steps taken so far. Effort is counted, not timed, so a graph is drawn the same on every machine. */
  work = 0;
  readonly order: Int32Array;
  private readonly places: Int32Array;
  private readonly channels: Channel[];
  /** How many clusters are open just right of each block. */
  private readonly depths: Int32Array;
  /** For each place, what it costs the moving item to pass the block there from left to right. */
  private readonly tolls: Int32Array;
  /** One bit for each place that has been charged. Most blocks share no layer with the item, and are passed unseen. */
  private readonly charged: Int32Array;
  private readonly stops: Int32Array;
  private readonly sides: Block[];

  constructor(layering: Layering) {
    const { blocks } = layering;
    this.channels = channelsOf(layering);
    this.order = new Int32Array(blocks.length);
    this.places = new Int32Array(blocks.length);
    this.tolls = new Int32Array(blocks.length);
    this.charged = new Int32Array((blocks.length >> 5) + 1);
    this.stops = new Int32Array(blocks.length);
    this.sides = layering.clusters.flatMap(({ left, right }) => [left, right]);
    this.depths = Int32Array.from(blocks, ({ kind, cluster }) => cluster.depth - Number(kind === 'right'));
  }

  adopt(order: ArrayLike<number>): void {
    this.order.set(order);
    this.renumber(0, order.length - 1);
  }

  cost(): number {
    const { places } = this;
    let cost = 0;
    for (const { segments, linksEnd } of this.channels) {
      for (let a = 0; a < linksEnd; a += STRIDE) {
        const upper = places[segments[a + UPPER]!]!;
        const lower = places[segments[a + LOWER]!]!;
        for (let b = a + STRIDE; b < segments.length; b += STRIDE) {
          if ((places[segments[b + UPPER]!]! - upper) * (places[segments[b + LOWER]!]! - lower) < 0)
            cost += EDGE_WEIGHT * segments[b + WEIGHT]!;
        }
      }
      this.work += (linksEnd * segments.length) / (2 * STRIDE * STRIDE);
    }
    return cost;
  }

  /**
   * Moves a block, or the cluster whose left side it is, among its siblings, and gives the change in cost. Of equally
   * good places it takes the nearest, or with `drift` the farthest on that side, which opens other moves.
   */
  sift(block: Block, sight: Sight, drift: -1 | 0 | 1 = 0): number {
    if (this.work > MOST_WORK) return 0;
    const { places, order, tolls, depths, stops } = this;
    const isCluster = block.kind === 'left';
    const home = isCluster ? block.cluster.parent! : block.cluster;
    const first = places[block.id]!;
    const last = isCluster ? places[block.cluster.right.id]! : first;
    const low = places[home.left.id]!;
    const high = places[home.right.id]!;
    for (const { id } of this.sides) this.charge(places[id]!, 0);
    for (let layer = block.top; layer <= block.bottom; layer++) {
      if (layer > 0 && sight !== 'down' && (isCluster || layer === block.top))
        this.chargeEnds(this.channels[layer - 1]!, LOWER, first, last, sight === 'both');
      if (sight !== 'up' && (isCluster || layer === block.bottom))
        this.chargeEnds(this.channels[layer]!, UPPER, first, last, sight === 'both');
      else if (sight === 'both') this.chargePassage(this.channels[layer]!);
    }

    const count = this.collectStops();
    let best = 0;
    let target = first;
    for (let stop = count - 1, cost = 0; stop >= 0 && stops[stop]! > low; stop--) {
      const place = stops[stop]!;
      if (place >= first) continue;
      cost -= tolls[place]!;
      if ((cost < best || (cost === best && drift < 0)) && depths[order[place - 1]!] === home.depth) {
        best = cost;
        target = place;
      }
    }
    for (let stop = 0, cost = 0; stop < count && stops[stop]! < high; stop++) {
      const place = stops[stop]!;
      if (place <= last) continue;
      cost += tolls[place]!;
      if ((cost < best || (cost === best && drift > 0)) && depths[order[place]!] === home.depth) {
        best = cost;
        target = place - (last - first);
      }
    }
    for (let stop = 0; stop < count; stop++) tolls[stops[stop]!] = 0;
    this.work += MOVE_WORK + 2 * count;
    if (target !== first) this.move(first, last, target);
    return best;
  }

  private charge(place: number, toll: number): void {
    this.tolls[place]! += toll;
    this.charged[place >> 5]! |= 1 << (place & 31);
  }

  /** Lists the charged places in `stops`, in order, and gives their number. */
  private collectStops(): number {
    const { charged, stops } = this;
    let count = 0;
    for (let word = 0; word < charged.length; word++) {
      for (let bits = charged[word]!; bits !== 0; bits &= bits - 1)
        stops[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
      charged[word] = 0;
    }
    return count;
  }

  /** When the item passes the end of another segment, each of its own that ends in that layer crosses or uncrosses it. */
  private chargeEnds({ segments }: Channel, near: number, first: number, last: number, withInner: boolean): void {
    const { places } = this;
    const far = UPPER + LOWER - near;
    for (let own = 0; own < segments.length; own += STRIDE) {
      const ownNear = places[segments[own + near]!]!;
      if (ownNear < first || ownNear > last) continue;
      const ownFar = places[segments[own + far]!]!;
      const isInner = ownFar >= first && ownFar <= last;
      if (isInner && !withInner) continue;
      const weight = segments[own + WEIGHT]!;
      for (let other = 0; other < segments.length; other += STRIDE) {
        const place = places[segments[other + near]!]!;
        const otherFar = places[segments[other + far]!]!;
        // An end within the item travels with it, so at the moment of passing it is at `place`.
        const travels = otherFar >= first && otherFar <= last;
        const lead = isInner === travels ? otherFar - ownFar : isInner ? otherFar - place : place - ownFar;
        if (lead !== 0) this.charge(place, (lead > 0 ? weight : -weight) * segments[other + WEIGHT]!);
      }
      this.work += segments.length / STRIDE;
    }
    this.work += segments.length / STRIDE;
  }

  /** A run crosses each link of a channel while it stands between that link's ends. */
  private chargePassage({ segments, linksEnd }: Channel): void {
    const { places } = this;
    for (let link = 0; link < linksEnd; link += STRIDE) {
      const upper = places[segments[link + UPPER]!]!;
      const lower = places[segments[link + LOWER]!]!;
      this.charge(Math.min(upper, lower), EDGE_WEIGHT * EDGE_WEIGHT);
      this.charge(Math.max(upper, lower), -EDGE_WEIGHT * EDGE_WEIGHT);
    }
    this.work += linksEnd / STRIDE;
  }

  private move(first: number, last: number, target: number): void {
    const moved = first === last ? [this.order[first]!] : this.order.slice(first, last + 1);
    if (target < first) this.order.copyWithin(target + moved.length, target, first);
    else this.order.copyWithin(first, last + 1, target + moved.length);
    this.order.set(moved, target);
    this.renumber(Math.min(first, target), Math.max(first, target) + moved.length - 1);
  }

  private renumber(from: number, to: number): void {
    for (let place = from; place <= to; place++) this.places[this.order[place]!] = place;
    this.work += (to - from) / 4;
  }
}
