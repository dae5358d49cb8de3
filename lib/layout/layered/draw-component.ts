/** Runs the stages on one connected graph and turns the result to its direction. */
import { bottomOf, boxAround, boxAt, rightOf, union, type Box } from '../../geometry/box';
import type { Point } from '../../geometry/point';
import { buildBlocks, type Block, type Chain, type Layering } from './blocks';
import { assignColumns, lowerX, upperX } from './columns';
import { isBackwards, isSideways, turnedSize, type Drawing, type EdgeRoute, type Graph } from './graph';
import { orderBlocks } from './ordering';
import { assignPorts, loopReaches } from './ports';
import { rank } from './ranking';
import { stackRows, type Rows } from './rows';
import { SIDESTEP } from './tracks';

/** The way from a node's or frame's edge to where a link begins, at `x`. `side` is 1 below the block and -1 above it. */
function stub(block: Block, x: number, side: 1 | -1, { nodeBlocks }: Layering, { rows, frames }: Rows): Point[] {
  const { middle } = rows[block.top]!;
  if (block.kind === 'gate') return [[x, frames.get(block.cluster)![side > 0 ? 'bottom' : 'top']]];
  if (block.kind === 'node') return [[x, middle + (side * block.height) / 2]];
  const owner = nodeBlocks.get(block.node!)!;
  return [
    [owner.x + (Math.sign(x - owner.x) * owner.width) / 2, middle],
    [x, middle],
  ];
}

function routeOf({ links, reversed }: Chain, layering: Layering, stacked: Rows): EdgeRoute {
  const [first, last] = [links[0]!, links.at(-1)!];
  const points = stub(first.upper, upperX(first), 1, layering, stacked);
  let label: Point | null = null;
  for (const link of links) {
    const { upper } = link;
    if (upper.labelLayer >= 0) label = [upper.x, stacked.rows[upper.labelLayer]!.middle];
    const { tracks, firstTrack, trackGap } = stacked.rows[upper.bottom]!;
    const track = tracks.of.get(link);
    if (track === undefined) continue;
    const [x, y] = [lowerX(link), firstTrack + track * trackGap];
    points.push([upperX(link), y]);
    if (tracks.sidestepping.has(link)) {
      const floor = firstTrack + tracks.count * trackGap;
      points.push([x - SIDESTEP, y], [x - SIDESTEP, floor], [x, floor]);
    } else points.push([x, y]);
  }
  points.push(...stub(last.lower, lowerX(last), -1, layering, stacked).reverse());
  return { points: reversed ? points.reverse() : points, label };
}

export function drawComponent(graph: Graph): Drawing {
  const { direction } = graph;
  const layering = buildBlocks(graph, rank(graph));
  assignColumns(layering, assignPorts(layering, orderBlocks(layering), direction), direction);
  const stacked = stackRows(layering, direction);

  const boxes: Drawing['boxes'] = new Map();
  const routes: Drawing['routes'] = new Map();
  for (const [node, block] of layering.nodeBlocks)
    boxes.set(node, boxAt([block.x, stacked.rows[block.top]!.middle], block));
  for (const [{ group, left, right }, { top, bottom }] of stacked.frames)
    boxes.set(group!, { x: left.x, y: top, width: right.x - left.x, height: bottom - top });
  for (const chain of layering.chains) routes.set(chain.edge, routeOf(chain, layering, stacked));
  for (const [node, loops] of layering.loops) {
    const { x, y, width, height } = boxes.get(node)!;
    const [side, middle] = [x + width, y + height / 2];
    loopReaches(loops, direction).reaches.forEach((reach, i) => {
      const spread = (0.42 * height * (i + 1)) / (loops.length + 0.2);
      const [out, top, bottom] = [side + reach, middle - spread, middle + spread];
      const points: Point[] = [
        [side, top],
        [out, top],
        [out, bottom],
        [side, bottom],
      ];
      routes.set(loops[i]!, { points, label: loops[i]!.label && [out, middle] });
    });
  }

  const painted: Box[] = [...boxes.values()];
  for (const [edge, { points, label }] of routes) {
    painted.push(boxAround(points));
    if (label) painted.push(boxAt(label, turnedSize(direction, edge.label!)));
  }
  const whole = union(painted)!;
  const [left, top] = [Math.floor(whole.x), Math.floor(whole.y)];
  const size = { width: Math.ceil(whole.x + whole.width) - left, height: Math.ceil(whole.y + whole.height) - top };
  const [backwards, sideways] = [isBackwards(direction), isSideways(direction)];
  const turn = (point: Point): Point => {
    const along = backwards ? size.height - (point[1] - top) : point[1] - top;
    return sideways ? [along, point[0] - left] : [point[0] - left, along];
  };
  for (const [vertex, box] of boxes)
    boxes.set(vertex, boxAround([turn([box.x, box.y]), turn([rightOf(box), bottomOf(box)])]));
  for (const [edge, { points, label }] of routes)
    routes.set(edge, { points: points.map(turn), label: label && turn(label) });
  return { boxes, routes, ...turnedSize(direction, size) };
}
