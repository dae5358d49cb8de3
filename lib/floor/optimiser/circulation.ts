/**
 * Moves tables apart. Where the room allows, all tight tables go into new rows with a comfortable gap, as near to
 * where they were as can be. Where it does not, each is nudged to wherever it has most room.
 */
import { Draft } from '../../board/draft';
import { plural } from '../../board/naming';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { centreOf, grow, type Box } from '../../geometry/box';
import { distance, type Point } from '../../geometry/point';
import { gapBetween } from '../../rules/gap';
import type { Rule } from '../../rules/rule';
import { Judge } from '../judge';
import { movedTo } from '../placing';
import { COMFORTABLE_GAP, spacingOf, tablesOf, tightNeighbours } from '../metrics';
import { roomOf } from '../room';
import { latticeOf, noWorseThan, pitchFor, placesAround } from '../sites';
import type { Task } from '../task';
import { FLOOR_GRID, metres } from '../units';
import { draftOfMoves, movableTables, TABLES_PER_PASS } from './moves';
import type { Plan } from './plan';

/** Rows are tried at each of these offsets along both axes, in grid cells; fewer, if there are many tables. */
const OFFSETS = { few: [0, 1, 2, 3, 4, 5, 6], many: [0, 2, 5] };
const MANY_TABLES = 60;
const NUDGE_REACH = metres(5);
const NUDGE_PASSES = 4;
/** The best places for a nudge that the whole rulebook is asked about. */
const NUDGES_TRIED = 4;

/** `pinch` grows with each tight pair, and faster the tighter it is. */
function crowdingOf(scene: Scene, table: Element): { pairs: number; narrowest: number; pinch: number } {
  const gaps = tightNeighbours(scene, table).map((other) => gapBetween(scene, table, other));
  const pinch = gaps.reduce((sum, gap) => sum + Math.round((COMFORTABLE_GAP - gap) ** 2) + FLOOR_GRID, 0);
  return { pairs: gaps.length, narrowest: gaps.reduce((a, b) => Math.min(a, b), COMFORTABLE_GAP), pinch };
}

class Widening {
  readonly judge: Judge;
  objector: Rule | undefined;

  constructor(private readonly scene: Scene) {
    this.judge = new Judge(scene);
  }

  /** Null if no rows hold all these tables within the rules. */
  *intoRows(tables: readonly Element[]): Task<Draft | null> {
    const areaInRows = ({ geometry }: Element): number =>
      pitchFor(geometry.width, COMFORTABLE_GAP) * pitchFor(geometry.height, COMFORTABLE_GAP);
    const { width, height } = grow(roomOf(this.scene), COMFORTABLE_GAP);
    if (tables.reduce((sum, table) => sum + areaInRows(table), 0) > width * height) return null;
    const offsets = tables.length > MANY_TABLES ? OFFSETS.many : OFFSETS.few;
    const layouts: { moved: Element[]; travel: number }[] = [];
    for (const across of offsets) {
      for (const down of offsets) {
        const moved = yield* this.layOut(tables, [across * FLOOR_GRID, down * FLOOR_GRID]);
        // Squared, so that many short moves count for less than one across the room.
        const travel = (table: Element, i: number): number =>
          distance(centreOf(table.geometry), centreOf(tables[i]!.geometry)) ** 2;
        if (moved) layouts.push({ moved, travel: moved.reduce((sum, table, i) => sum + travel(table, i), 0) });
      }
    }
    for (const { moved } of layouts.sort((a, b) => a.travel - b.travel)) {
      yield;
      const [objection] = this.judge.objections(moved);
      this.objector = objection?.rule;
      if (objection) continue;
      const arranged = new Draft(this.scene);
      for (const table of moved) arranged.add(table);
      return arranged;
    }
    return null;
  }

  /** Each table in turn takes the nearest free place in rows through a point. */
  private *layOut(tables: readonly Element[], through: Point): Task<Element[] | null> {
    const [room, arranged] = [roomOf(this.scene), new Draft(this.scene)];
    for (const { id } of tables) arranged.remove(id);
    const freeBySize = new Map<string, Set<Box>>();
    const moved: Element[] = [];
    for (const table of tables) {
      yield;
      const from = this.scene.boxOf(table);
      const size = `${table.kind} ${Math.round(from.width)} ${Math.round(from.height)}`;
      const pitch: Point = [pitchFor(from.width, COMFORTABLE_GAP), pitchFor(from.height, COMFORTABLE_GAP)];
      if (!freeBySize.has(size)) freeBySize.set(size, new Set(latticeOf(room, from, pitch, through)));
      const free = freeBySize.get(size)!;
      const away = ({ x, y }: Box): number => (x - from.x) ** 2 + (y - from.y) ** 2;
      const isNoWorse = noWorseThan(this.scene, from);
      const place = [...free]
        .sort((a, b) => away(a) - away(b))
        .find((box) => {
          if (!isNoWorse(box)) return false;
          const candidate = movedTo(table, box);
          if (tightNeighbours(arranged, candidate).length) return !free.delete(box);
          return this.judge.fits(candidate, arranged);
        });
      if (!place) return null;
      free.delete(place);
      moved.push(arranged.add(movedTo(table, place)));
    }
    return moved;
  }

  *byNudging(tables: readonly Element[]): Task<Draft> {
    const arranged = new Draft(this.scene);
    for (let pass = 0, changed = true; changed && pass < NUDGE_PASSES; pass++) {
      changed = false;
      const crowded: { table: Element; narrowest: number }[] = [];
      for (const table of arranged.elementsOf(tables.map(({ id }) => id))) {
        crowded.push({ table, ...crowdingOf(arranged, table) });
        yield;
      }
      for (const { table } of crowded.sort((a, b) => a.narrowest - b.narrowest).slice(0, TABLES_PER_PASS))
        changed = (yield* this.nudge(arranged, table)) || changed;
    }
    return arranged;
  }

  private *nudge(arranged: Draft, table: Element): Task<boolean> {
    const [now, from] = [crowdingOf(arranged, table), arranged.boxOf(table)];
    if (now.pairs === 0) return false;
    const isNoWorse = noWorseThan(this.scene, from);
    const better: { candidate: Element; pinch: number }[] = [];
    for (const box of placesAround(roomOf(arranged), [from.x, from.y], from)) {
      yield;
      if (distance([box.x, box.y], [from.x, from.y]) > NUDGE_REACH) break;
      const candidate = movedTo(table, box);
      const { pairs, narrowest, pinch } = crowdingOf(arranged, candidate);
      const helps = pinch < now.pinch && pairs <= now.pairs && narrowest >= now.narrowest;
      if (helps && isNoWorse(box)) better.push({ candidate, pinch });
    }
    const legal = better
      .sort((a, b) => a.pinch - b.pinch)
      .filter(({ candidate }) => this.judge.fits(candidate, arranged));
    if (better[0] && !legal[0]) this.objector = this.judge.objections([better[0].candidate], arranged)[0]?.rule;
    for (const { candidate } of legal.slice(0, NUDGES_TRIED)) {
      const [objection] = this.judge.objections([candidate], arranged);
      if (!objection) return !!arranged.add(candidate);
      this.objector = objection.rule;
      yield;
    }
    return false;
  }
}

export function* widenCirculation(scene: Scene): Task<Plan> {
  const isTight = (table: Element): boolean => tightNeighbours(scene, table).length > 0;
  if (!tablesOf(scene).some(isTight)) return { draft: null, summary: 'No table has a tight gap beside it.' };
  const widening = new Widening(scene);
  const tight: Element[] = [];
  for (const table of movableTables(widening.judge)) {
    if (isTight(table)) tight.push(table);
    yield;
  }
  if (tight.length === 0) return { draft: null, summary: 'Every table with a tight gap is locked or kept in place.' };

  const arranged = (yield* widening.intoRows(tight)) ?? (yield* widening.byNudging(tight));
  const { draft, moved } = draftOfMoves(scene, arranged);
  const [before, after] = [spacingOf(scene), spacingOf(draft)];
  const gain = (after.smallest_table_gap_m ?? 0) - (before.smallest_table_gap_m ?? 0);
  if (gain <= 0 && after.tight_pairs >= before.tight_pairs) {
    const binding = widening.objector ?? widening.judge.rules.find(({ kind }) => kind === 'within_bounds');
    return { draft: null, summary: 'The room is too full for its tables to stand further apart.', binding };
  }
  const summary = `Move ${plural(moved, 'table')} apart: tight gaps go from ${before.tight_pairs} to ${after.tight_pairs}`;
  return { draft, summary, figures: { moved_tables: moved } };
}
