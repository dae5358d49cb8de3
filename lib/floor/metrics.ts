/** A floor in numbers, as tools and exported plans give them. Lengths are in metres whatever the display unit. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { centreOf } from '../geometry/box';
import { distance, round } from '../geometry/point';
import { bodyOf, gapBetween } from '../rules/gap';
import { TOLERANCE } from '../rules/rule';
import { MOST_VIOLATIONS, violationsOf } from '../rules/violations';
import { isSolid, isTable } from './catalogue';
import { walksOf } from './egress';
import { roomOf } from './room';
import { objectsNear } from './rules/spacing';
import { isInFront, mainStage, Sightlines } from './sightlines';
import { areasOf, objectsOf, seatCount, solidsOf } from './survey';
import { metres, PIXELS_PER_METRE } from './units';

/** Two people can pass in a gap this wide. A table nearer than this to something solid makes a tight pair. */
export const COMFORTABLE_GAP = metres(1.6);

const inMetres = (pixels: number): number => round(pixels / PIXELS_PER_METRE);
const tenths = (value: number): number => Math.round(value * 10) / 10 || 0;

export const tablesOf = (scene: Scene): Element[] => objectsOf(scene).filter(isTable);

export const tightNeighbours = (scene: Scene, table: Element): Element[] =>
  objectsNear(scene, table, COMFORTABLE_GAP).filter(
    (other) => isSolid(other) && gapBetween(scene, table, other) < COMFORTABLE_GAP - TOLERANCE,
  );

/** Cheap enough to follow a drag. */
export function occupancyOf(scene: Scene): {
  seats: number;
  capacity: number;
  circulation_pct: number;
  furthest_seat_to_exit_m: number | null;
} {
  const walks = walksOf(scene)?.filter(({ reachesExit }) => reachesExit) ?? [];
  const furthest = walks.reduce((longest, { length }) => Math.max(longest, length), 0);
  return {
    seats: seatCount(scene),
    capacity: scene.header.floor!.capacity,
    circulation_pct: Math.round(100 * areasOf(scene).clear),
    furthest_seat_to_exit_m: walks.length ? tenths(furthest / PIXELS_PER_METRE) : null,
  };
}

export function spacingOf(scene: Scene): { smallest_table_gap_m: number | null; tight_pairs: number } {
  const tables = tablesOf(scene);
  let pairs = 0;
  for (const table of tables) {
    // A pile of tables has a pair for every two of them.
    if (pairs >= MOST_VIOLATIONS) break;
    for (const other of tightNeighbours(scene, table)) if (!isTable(other) || table.id < other.id) pairs++;
  }
  const { width, height } = roomOf(scene);
  let smallest = Infinity;
  for (let reach = COMFORTABLE_GAP; tables.length > 1; reach *= 4) {
    for (const table of tables) {
      if (smallest === 0) break;
      for (const other of objectsNear(scene, table, reach).filter(isTable))
        smallest = Math.min(smallest, gapBetween(scene, table, other));
    }
    if (smallest <= reach || reach > width + height) break;
  }
  return { smallest_table_gap_m: smallest < Infinity ? inMetres(smallest) : null, tight_pairs: pairs };
}

/** A view is blocked if anything solid, another table included, is in its way, or if it is not from the front. */
export function viewsOf(scene: Scene): {
  mean_distance_to_stage_m: number | null;
  blocked_views: number | null;
  tables_beside_or_behind_stage: number | null;
} {
  const [stage, tables] = [mainStage(scene), tablesOf(scene)];
  if (!stage || tables.length === 0)
    return { mean_distance_to_stage_m: null, blocked_views: null, tables_beside_or_behind_stage: null };
  const solids = solidsOf(scene).filter(({ id }) => id !== stage.id);
  const sightlines = new Sightlines(
    stage,
    solids.map((solid) => ({ body: bodyOf(scene, solid) })),
  );
  const inFront = tables.filter(({ geometry }) => isInFront(stage, centreOf(geometry)));
  const clear = inFront.filter((table) => !sightlines.isHidden(bodyOf(scene, table)));
  const total = tables.reduce((sum, { geometry }) => sum + distance(centreOf(geometry), stage.centre), 0);
  return {
    mean_distance_to_stage_m: inMetres(total / tables.length),
    blocked_views: tables.length - clear.length,
    tables_beside_or_behind_stage: tables.length - inFront.length,
  };
}

export function metricsOf(scene: Scene): Record<string, number | null> {
  const [occupancy, { floor, used, clear }] = [occupancyOf(scene), areasOf(scene)];
  return {
    ...occupancy,
    seats_remaining: occupancy.capacity - occupancy.seats,
    floor_area_m2: tenths(floor / PIXELS_PER_METRE ** 2),
    used_area_m2: tenths(used / PIXELS_PER_METRE ** 2),
    utilisation_pct: Math.round(100 * (1 - clear)),
    violation_count: violationsOf(scene).length,
    ...spacingOf(scene),
    ...viewsOf(scene),
  };
}
