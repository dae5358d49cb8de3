import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { boxAt, grow, intersects, type Box } from './box';
import { labelBoxOf, liesUnder, type Search } from './obstacles';
import { between, distance, type Point } from './point';
import { distanceToSegment, pointAlong, segmentsOf } from './polyline';

/** From the middle outwards. */
const SAMPLES = [8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].map((sixteenths) => sixteenths / 16);
const LONGEST_STRETCHES = 4;
/** Enough to leave an arrowhead in sight. */
const ROOMY = 8;

/** How far along a route, from 0 to 1, a point on it lies. */
export function shareAt(points: readonly Point[], point: Point): number {
  let [nearest, reached, walked] = [Infinity, 0, 0];
  for (const segment of segmentsOf(points)) {
    const off = distanceToSegment(point, segment);
    if (off < nearest) [nearest, reached] = [off, walked + distance(segment[0], point)];
    walked += distance(...segment);
  }
  return Math.min(1, reached / (walked || 1));
}

/** How bad a route or a label's place is, from best to worst. A label on another is untidy. */
export const TROUBLE = { none: 0, cramped: 1, untidy: 2, onShape: 3 } as const;

function troubleAt(scene: Scene, arrow: Arrow, label: Box, search: Search): number {
  const troubleFrom = (other: Element): number => {
    if (other.kind !== 'arrow') {
      if (!liesUnder(scene, arrow, grow(label, ROOMY), other)) return TROUBLE.none;
      return liesUnder(scene, arrow, grow(label, 1), other) ? TROUBLE.onShape : TROUBLE.cramped;
    }
    const theirs = other.id !== arrow.id && labelBoxOf(scene, other);
    return theirs && intersects(theirs, label) ? TROUBLE.untidy : TROUBLE.none;
  };
  return search(grow(label, ROOMY)).reduce((worst, other) => Math.max(worst, troubleFrom(other)), 0);
}

/** The share of the route at which the label is least in the way. With `keep`, its present place is tried first. */
export function bestLabelPlace(
  scene: Scene,
  arrow: Arrow,
  search: Search,
  keep: boolean,
): { labelAt: number; trouble: number } {
  const size = labelBoxOf(scene, arrow);
  if (!size) return { labelAt: arrow.labelAt, trouble: TROUBLE.none };
  const path = scene.outlineOf(arrow);
  const stretches = arrow.route === 'curved' ? [] : segmentsOf(path).sort((a, b) => distance(...b) - distance(...a));
  const middles = stretches.slice(0, LONGEST_STRETCHES).map(([a, b]) => shareAt(path, between(a, b, 0.5)));
  let best = { labelAt: arrow.labelAt, trouble: Infinity };
  for (const labelAt of new Set([...(keep ? [arrow.labelAt] : []), ...middles, ...SAMPLES])) {
    const trouble = troubleAt(scene, arrow, boxAt(pointAlong(path, labelAt), size), search);
    if (trouble < best.trouble) best = { labelAt, trouble };
    if (trouble === TROUBLE.none) break;
  }
  return best;
}
