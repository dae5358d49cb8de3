/**
 * Adds tables and moves nothing. It tries ever less tidy layouts and stops at the first that seats everyone: square
 * rows before the stage, then staggered and packed ones off the walls, up to the walls, and at last anywhere.
 */
import { Draft } from '../../board/draft';
import { plural } from '../../board/naming';
import type { Scene } from '../../board/scene';
import type { Box } from '../../geometry/box';
import { LIMITS } from '../../limits';
import type { Rule } from '../../rules/rule';
import { SHAPES } from '../../shapes/table';
import { TABLE_KINDS, type FloorObject, type TableKind } from '../catalogue';
import { Judge } from '../judge';
import { labelMaker, movedTo, newFloorObject } from '../placing';
import { roomOf } from '../room';
import { seatLimit } from '../rules/occupancy';
import { mainStage } from '../sightlines';
import { facesStage, focusOf, latticeOf, placesAround, rankOf, rowsFor, fullRowsFirst } from '../sites';
import { candidatesAt } from '../spots';
import { areasOf, footprintOf, seatCount } from '../survey';
import type { Task } from '../task';
import { FLOOR_GRID } from '../units';
import { PATH_WIDTH } from '../walk-field';
import { insetIn } from '../walls';
import { Packing, SEAT_WEIGHT } from './packing';
import type { Plan } from './plan';
import { allows, less, SeatingDraft, type Allowance } from './seating-draft';

export interface SeatingWish {
  /** Without it, as many as fit. */
  extraSeats?: number;
  /** Without it, the kind that the floor has most of, with the other to fill up. */
  kind?: TableKind;
}

/** A room with more grid cells than this, 25,000 m², gets rows and is not packed. */
const MOST_CELLS = 100_000;
/** Annealing seldom multiplies the seats of staggered rows by more than this, so it is not tried for more. */
const MOST_GAIN = 1.3;
/** Trading up to this many tables for the other kind can make any even number of seats. */
const MOST_TRADES = 3;

const seatsIn = (tables: readonly FloorObject[]): number => tables.reduce((sum, { seats }) => sum + seats, 0);

/** The tables to choose from. Long ones come both ways round, side-on to the stage first. */
function shapesFor(scene: Scene, wanted?: TableKind): FloorObject[] {
  const draft = new Draft(scene);
  const kinds = wanted ? [wanted] : TABLE_KINDS.toSorted((a, b) => scene.count(b) - scene.count(a));
  return kinds.flatMap((kind) => {
    const { width, height } = SHAPES[kind].size;
    const sizes = [{ width, height }, ...(width === height ? [] : [{ width: height, height: width }])];
    if (focusOf(scene).facing[0]) sizes.reverse();
    return sizes.map((size) => newFloorObject(draft, kind, { x: 0, y: 0, ...size }));
  });
}

function allowanceOf({ scene, rules }: Judge): Allowance {
  const [seats, { floor, used }] = [seatCount(scene), areasOf(scene)];
  const least = (left: (rule: Rule) => number): number => Math.min(...rules.map(left));
  return {
    seats: least((rule) => (rule.kind === 'capacity' ? seatLimit(rule.params, scene) - seats : Infinity)),
    area: least((rule) => (rule.kind === 'circulation' ? floor * (1 - rule.params.ratio) - used : Infinity)),
    tables: LIMITS.floorObjects,
  };
}

/** The most seats that the allowance has room for, if there were places for them all. */
function mostSeats(allowance: Allowance, first: FloorObject, other: FloorObject): number {
  let [most, left, seats] = [0, allowance, 0];
  for (let trades = 0; trades <= MOST_TRADES; trades++) {
    const count = Math.floor(Math.min(left.seats / first.seats, left.area / footprintOf(first), left.tables));
    most = Math.max(most, seats + count * first.seats);
    if (!allows(left, other)) break;
    [left, seats] = [less(left, other), seats + other.seats];
  }
  return most;
}

class SeatingSearch {
  private readonly judge: Judge;
  private readonly shapes: FloorObject[];
  private readonly allowance: Allowance;
  private readonly goal: number;
  best: SeatingDraft;

  constructor(
    private readonly scene: Scene,
    { extraSeats = Infinity, kind }: SeatingWish,
  ) {
    this.judge = new Judge(scene);
    this.shapes = shapesFor(scene, kind);
    this.allowance = allowanceOf(this.judge);
    this.goal = Math.min(extraSeats, mostSeats(this.allowance, this.shapes[0]!, this.shapes.at(-1)!));
    this.best = new SeatingDraft(this.judge, this.allowance);
  }

  *run(): Task<void> {
    const { judge, scene, shapes } = this;
    const [room, stage, first] = [roomOf(scene), focusOf(scene), shapes[0]!];
    const offWalls = (box: Box): boolean => facesStage(stage, box) && insetIn(room, box) >= PATH_WIDTH;
    if (this.goal <= 0 || (yield* this.attempt(this.legal(first, fullRowsFirst(judge, first)), offWalls))) return;
    if (room.width * room.height > MOST_CELLS * FLOOR_GRID ** 2)
      return void (yield* this.attempt(this.legal(first, rowsFor(judge, first)), () => true));

    // Of two layouts with as many seats, the better is before the stage and of a single kind.
    const flawsOf = ({ kind, geometry }: FloorObject): number =>
      2 * Number(!facesStage(stage, geometry)) + Number(kind !== first.kind);
    const places: { shape: number; box: Box; weight: number }[] = [];
    for (const [shape, table] of shapes.entries()) {
      for (const legal of this.legal(table, latticeOf(room, table.geometry, [FLOOR_GRID, FLOOR_GRID], [0, 0]))) {
        yield;
        if (!legal) continue;
        places.push({ shape, box: legal.geometry, weight: SEAT_WEIGHT * table.seats - flawsOf(legal) });
      }
    }
    const packing = new Packing(room, shapes, (a, b) => Math.max(PATH_WIDTH, judge.gapNeeded(a, b)));
    const anywhere = (): boolean => true;
    for (const zone of [offWalls, (box: Box) => facesStage(stage, box), anywhere]) {
      packing.offer(places.filter(({ box }) => zone(box)));
      for (const improve of [packing.stagger(), packing.anneal(SEAT_WEIGHT * (this.goal + first.seats))]) {
        yield* improve;
        const tables = packing
          .tables()
          .sort((a, b) => flawsOf(a) - flawsOf(b) || rankOf(stage, a.geometry) - rankOf(stage, b.geometry));
        const worthTrying = seatsIn(tables) >= (zone === anywhere ? this.best.seats + 1 : this.goal);
        if (worthTrying && (yield* this.attempt(tables, zone))) return;
        if (zone !== anywhere && seatsIn(tables) * MOST_GAIN < this.goal) break;
      }
    }
  }

  /** The rule that keeps out one more table. */
  *bindingRule(): Task<Rule | undefined> {
    const { judge, best, shapes, scene } = this;
    const smallest = shapes.reduce((a, b) => (b.seats < a.seats ? b : a));
    if (allows(best.allowance, smallest)) {
      const candidates = candidatesAt(smallest, placesAround(roomOf(scene), [0, 0], smallest.geometry));
      return (yield* judge.bindingRule(candidates, best.scene)) ?? best.objector;
    }
    const totals = judge.rules.filter(({ kind }) => kind === 'capacity' || kind === 'circulation');
    return judge.objections([smallest], best.scene, totals)[0]?.rule;
  }

  /** One entry for each place, so that a long run of illegal ones can be paused too. */
  private *legal(shape: FloorObject, places: Iterable<Box>, scene = this.scene): Iterable<FloorObject | undefined> {
    for (const box of places) {
      const table = this.judge.isNearExit(box) ? movedTo(shape, box) : undefined;
      yield table && this.judge.fits(table, scene) ? table : undefined;
    }
  }

  /** True if this seats everyone. */
  private *attempt(candidates: Iterable<FloorObject | undefined>, zone: (box: Box) => boolean): Task<boolean> {
    const draft = new SeatingDraft(this.judge, this.allowance);
    yield* draft.fill(candidates, this.goal);
    if (draft.seats > this.best.seats || this.best.seats === 0) this.best = draft;
    const largest = this.shapes.reduce((a, b) => (b.seats > a.seats ? b : a));
    if (draft.seats < this.goal && !allows(draft.allowance, largest)) yield* this.trade(draft, zone);
    return this.best.seats >= this.goal;
  }

  /** Uses up the last of the allowance, by giving up the worst tables for ones of the other kind. */
  private *trade(full: SeatingDraft, zone: (box: Box) => boolean): Task<void> {
    const first = this.shapes[0]!;
    const other = this.shapes.find(({ kind }) => kind !== first.kind);
    const tradable = full.tables.filter(({ kind }) => kind === first.kind).reverse();
    for (let count = 0; other && count <= MOST_TRADES && this.best.seats < this.goal; count++) {
      const givenUp = tradable.slice(0, count);
      const kept = full.tables.filter((table) => !givenUp.includes(table));
      const draft = new SeatingDraft(this.judge, this.allowance, kept);
      const { x, y } = (givenUp[0] ?? tradable[0] ?? first).geometry;
      for (let before = -1; draft.seats > before && allows(draft.allowance, other);) {
        before = draft.seats;
        const places = [...placesAround(roomOf(this.scene), [x, y], other.geometry)].filter(zone);
        yield* draft.fill(this.legal(other, places, draft.scene), before + 1);
      }
      if (draft.seats > this.best.seats) this.best = draft;
    }
  }
}

export function* maximiseSeating(scene: Scene, wish: SeatingWish): Task<Plan> {
  const search = new SeatingSearch(scene, wish);
  yield* search.run();
  const { tables, seats } = search.best;
  const binding = seats < (wish.extraSeats ?? Infinity) ? yield* search.bindingRule() : undefined;
  if (seats === 0) return { draft: null, summary: 'There is no legal place for another table.', binding };

  const [draft, nextLabel, stage] = [new Draft(scene), labelMaker(scene), mainStage(scene)];
  const inReadingOrder = tables.toSorted((a, b) => a.geometry.y - b.geometry.y || a.geometry.x - b.geometry.x);
  for (const { kind, geometry } of inReadingOrder)
    draft.add(newFloorObject(draft, kind, geometry, { text: nextLabel(kind) }));
  const aside = stage ? tables.filter(({ geometry }) => !facesStage(stage, geometry)).length : 0;
  const notes = [
    ...(wish.extraSeats && seats < wish.extraSeats ? [`Only ${seats} of the ${wish.extraSeats} seats fit.`] : []),
    ...(aside ? [`${plural(aside, 'table')} had to go beside or behind the stage.`] : []),
  ];
  return {
    draft,
    summary: `Add ${plural(seats, 'seat')} at ${plural(tables.length, 'table')}`,
    binding,
    notes,
    figures: { added_seats: seats, added_tables: tables.length, added_beside_or_behind_stage: aside },
  };
}
