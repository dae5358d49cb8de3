/** Stacks the layers, with room between them for frames and tracks. */
import { clamp } from '../../geometry/point';
import { groupBy, largest } from '../collections';
import type { Direction } from '../diagram-spec';
import type { Cluster, Layering, LayerKind } from './blocks';
import { FRAME_PADDING, paddingOf, TITLE_MARGIN } from './frame-padding';
import { isSideways } from './graph';
import { loopReaches } from './ports';
import { assignTracks, type Tracks } from './tracks';

/** Clear room before and after a layer. Next to nodes and frames it holds an arrowhead. */
const MARGINS: Record<LayerKind, [before: number, after: number]> = {
  entry: [22, 0],
  nodes: [22, 22],
  exit: [0, 22],
  labels: [4, 4],
};

/** Tracks close up as they grow in number, or a tangle of a thousand nodes would be mostly channels. */
const trackGapFor = (count: number): number => (count > 120 ? 2 : Math.round(clamp(200 / count, 4, 10)));

interface Row {
  middle: number;
  /** The channel below the row. */
  tracks: Tracks;
  firstTrack: number;
  trackGap: number;
}

export interface Rows {
  rows: Row[];
  frames: Map<Cluster, { top: number; bottom: number }>;
}

/** How far each frame reaches past the layer at that end, with the frames inside it that end there too. */
function overhangs({ clusters, layers }: Layering, side: 'top' | 'bottom', direction: Direction): Map<Cluster, number> {
  const reach = new Map<Cluster, number>();
  for (const cluster of clusters.slice(1).reverse()) {
    const layer = cluster.left[side];
    // A layer of gates already lies a margin away from the nodes.
    const inner = reach.get(cluster) ?? (layers[layer] === 'nodes' ? 0 : -FRAME_PADDING);
    const own = inner + paddingOf(cluster.group!, side, direction);
    reach.set(cluster, own);
    const parent = cluster.parent!;
    if (parent.left[side] === layer) reach.set(parent, Math.max(reach.get(parent) ?? 0, own));
  }
  return reach;
}

export function stackRows(layering: Layering, direction: Direction): Rows {
  const { layers, blocks, clusters, chains, loops } = layering;
  const standing = groupBy(blocks, ({ kind, top, labelLayer }) => (kind === 'run' ? labelLayer : top));
  const channels = groupBy(
    chains.flatMap(({ links }) => links),
    ({ upper }) => upper.bottom,
  );
  const opening = groupBy(clusters.slice(1), ({ left }) => left.top);
  const closing = groupBy(clusters.slice(1).reverse(), ({ left }) => left.bottom);
  const [above, below] = [overhangs(layering, 'top', direction), overhangs(layering, 'bottom', direction)];
  const frames: Rows['frames'] = new Map();

  let y = 0;
  const rows = layers.map((kind, layer): Row => {
    const opened = opening.get(layer) ?? [];
    y += largest(opened, (cluster) => above.get(cluster)!);
    for (const cluster of opened) frames.set(cluster, { top: y - above.get(cluster)!, bottom: y });
    const height = largest(standing.get(layer) ?? [], ({ height: own, node }) =>
      node && loops.has(node) ? Math.max(own, loopReaches(loops.get(node)!, direction).room.height) : own,
    );
    const middle = y + height / 2;
    const end = (y += height);
    for (const cluster of closing.get(layer) ?? []) {
      const [frame, outer] = [frames.get(cluster)!, frames.get(cluster.parent!)];
      const title = isSideways(direction) ? Math.ceil(cluster.group!.title.width) + 2 * TITLE_MARGIN : 0;
      frame.bottom = Math.max(frame.bottom, end + below.get(cluster)!, frame.top + title);
      if (outer) outer.bottom = Math.max(outer.bottom, frame.bottom + FRAME_PADDING);
      y = Math.max(y, frame.bottom);
    }
    const tracks = assignTracks(channels.get(layer) ?? []);
    const trackGap = trackGapFor(tracks.count);
    const depth = trackGap * (tracks.count + Number(tracks.sidestepping.size > 0));
    const firstTrack = y + MARGINS[kind][1] + trackGap / 2;
    y += MARGINS[kind][1] + depth + MARGINS[layers[layer + 1] ?? 'nodes'][0];
    return { middle, tracks, firstTrack, trackGap };
  });
  return { rows, frames };
}
