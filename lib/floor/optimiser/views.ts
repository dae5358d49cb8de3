/**
 * Moves tables to where they see the stage better, the worst placed first. A place is judged by its distance, by what
 * stands in its way and by whose view it would take. The floor never ends up further off or more blocked than it was.
 */
import { Draft } from '../../board/draft';
import { plural } from '../../board/naming';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { centreOf, type Box } from '../../geometry/box';
import { distance } from '../../geometry/point';
import { bodyOf, circleBody, separation, type Body } from '../../rules/gap';
import type { Rule } from '../../rules/rule';
import { isSolid, isTable } from '../catalogue';
import { Judge } from '../judge';
import { movedTo } from '../placing';
import { viewsOf } from '../metrics';
import { roomOf } from '../room';
import { isInFront, mainStage, Sightlines, type Stage } from '../sightlines';
import { facesStage, noWorseThan, placesAround, tidyRowsFor } from '../sites';
import { solidsOf } from '../survey';
import type { Task } from '../task';
import { metres } from '../units';
import { draftOfMoves, movableTables, TABLES_PER_PASS } from './moves';
import type { Plan } from './plan';

/** How much further off a guest would rather sit than look past other heads, or than not see the stage at all. */
const [PAST_HEADS, UNSEEN] = [metres(8), metres(24)];
/** A smaller gain is not worth a move. */
const LEAST_GAIN = metres(1);
const PASSES = 3;
/** For one table: the free places that are weighed, and the best of them that the whole rulebook is asked about. */
const [PLACES_WEIGHED, PLACES_TRIED] = [80, 4];

interface Thing {
  body: Body;
  isTable: boolean;
}

interface View {
  length: number;
  /** Its own view, if blocked, and each that it alone blocks. */
  blocked: number;
  cost: number;
}

class ViewSearch {
  readonly arranged: Draft;
  objector: Rule | undefined;
  private readonly things = new Map<string, Thing>();
  private readonly occupants = new WeakMap<Box, Element>();
  private readonly sightlines: Sightlines<Thing>;
  /** What the moves so far have won, which a later one may spend. */
  private readonly won = { length: 0, blocked: 0 };

  constructor(
    private readonly judge: Judge,
    private readonly stage: Stage,
  ) {
    const { scene } = judge;
    this.arranged = new Draft(scene);
    for (const solid of solidsOf(scene))
      if (solid.id !== stage.id) this.things.set(solid.id, { body: bodyOf(scene, solid), isTable: isTable(solid) });
    this.sightlines = new Sightlines(stage, [...this.things.values()]);
  }

  /** True if any table moved. `placesFor` gives the nearest to the stage first. */
  *improve(ids: readonly string[], placesFor: (table: Element) => Iterable<Box>): Task<boolean> {
    let moves = 0;
    for (let pass = 0, before = -1; moves > before && pass < PASSES; pass++) {
      before = moves;
      const tables = this.arranged.elementsOf(ids).map((table) => ({ table, cost: this.ownView(table).cost }));
      for (const { table } of tables.sort((a, b) => b.cost - a.cost).slice(0, TABLES_PER_PASS)) {
        this.sightlines.remove(this.things.get(table.id)!);
        const moved = yield* this.betterPlace(table, placesFor(table));
        if (moved) this.things.set(table.id, { body: bodyOf(this.arranged, this.arranged.add(moved)), isTable: true });
        this.sightlines.add(this.things.get(table.id)!);
        if (moved) moves++;
      }
    }
    return moves > 0;
  }

  isBlocked(table: Element): boolean {
    return this.ownView(table).blocked > 0;
  }

  private *betterPlace(table: Element, places: Iterable<Box>): Task<Element | null> {
    const { judge, arranged, won, stage } = this;
    const now = this.wholeView(table);
    const better: { candidate: Element; view: View }[] = [];
    let weighed = 0;
    for (const box of places) {
      yield;
      if (weighed === PLACES_WEIGHED || distance(centreOf(box), stage.centre) > now.cost - LEAST_GAIN) break;
      if (!facesStage(stage, box) || this.isTaken(box, table)) continue;
      const candidate = movedTo(table, box);
      if (!judge.fits(candidate, arranged)) continue;
      weighed++;
      const view = this.wholeView(candidate);
      const isAffordable = view.length - now.length < won.length && view.blocked - now.blocked <= won.blocked;
      if (isAffordable && view.cost <= now.cost - LEAST_GAIN) better.push({ candidate, view });
    }
    for (const { candidate, view } of better.sort((a, b) => a.view.cost - b.view.cost).slice(0, PLACES_TRIED)) {
      const [objection] = judge.objections([candidate], arranged);
      yield;
      this.objector = objection?.rule;
      if (objection) continue;
      won.length += now.length - view.length;
      won.blocked += now.blocked - view.blocked;
      return candidate;
    }
    return null;
  }

  /** Most places near the stage are, and every table asks about them again, so their occupants are remembered. */
  private isTaken(place: Box, by: Element): boolean {
    let occupant = this.occupants.get(place);
    if (!occupant || this.arranged.element(occupant.id) !== occupant) {
      const middle = circleBody(centreOf(place), 0);
      occupant = this.arranged
        .search(middle.box)
        .find((other) => isSolid(other) && separation(middle, bodyOf(this.arranged, other)) < 0);
      if (occupant) this.occupants.set(place, occupant);
    }
    return !!occupant && occupant.id !== by.id;
  }

  private penaltyOf(body: Body): number {
    if (!isInFront(this.stage, centreOf(body.box))) return UNSEEN;
    if (!this.sightlines.isHidden(body)) return 0;
    return this.sightlines.isHidden(body, (thing) => !thing.isTable) ? UNSEEN : PAST_HEADS;
  }

  private ownView(table: Element): View {
    const penalty = this.penaltyOf(bodyOf(this.arranged, table));
    const length = distance(centreOf(table.geometry), this.stage.centre);
    return { length, blocked: Number(penalty > 0), cost: length + penalty };
  }

  /** The table itself must be out of the sightlines. */
  private wholeView(table: Element): View {
    const { length, blocked, cost } = this.ownView(table);
    const behind = this.sightlines.hiddenBy(bodyOf(this.arranged, table));
    const spoiled = behind.filter((thing) => thing.isTable && this.penaltyOf(thing.body) === 0).length;
    return { length, blocked: blocked + spoiled, cost: cost + spoiled * PAST_HEADS };
  }
}

export function* improveSightlines(scene: Scene): Task<Plan> {
  const [judge, stage] = [new Judge(scene), mainStage(scene)];
  if (!stage) return { draft: null, summary: 'This floor has no stage to look at.' };
  const ids = movableTables(judge).map(({ id }) => id);
  if (ids.length === 0) return { draft: null, summary: 'This floor has no table that may be moved.' };

  const rowsBySize = new Map<string, Box[]>();
  const away = (box: Box): number => distance(centreOf(box), stage.centre);
  const inRows = (table: Element): Box[] => {
    const { width, height } = scene.boxOf(table);
    const size = `${table.kind} ${Math.round(width)} ${Math.round(height)}`;
    if (!rowsBySize.has(size))
      rowsBySize.set(
        size,
        tidyRowsFor(judge, table).sort((a, b) => away(a) - away(b)),
      );
    return rowsBySize.get(size)!;
  };
  const closeBy = (table: Element): Box[] => {
    const from = scene.boxOf(table);
    const places: Box[] = [];
    for (const box of placesAround(roomOf(scene), [from.x, from.y], from))
      if (places.push(box) === 4 * PLACES_WEIGHED) break;
    return places.filter(noWorseThan(scene, from)).sort((a, b) => away(a) - away(b));
  };

  const search = new ViewSearch(judge, stage);
  const movedInRows = yield* search.improve(ids, inRows);
  // Rows are broken only for a table that cannot see from any place in them.
  const outOfRows = (table: Element): Box[] => (!movedInRows || search.isBlocked(table) ? closeBy(table) : []);
  if ((yield* search.improve(ids, outOfRows)) || movedInRows) {
    const { draft, moved } = draftOfMoves(scene, search.arranged);
    const [before, after] = [scene, draft].map((each) => viewsOf(each).blocked_views);
    const summary = `Move ${plural(moved, 'table')} for a better view: blocked views go from ${before} to ${after}`;
    return { draft, summary, figures: { moved_tables: moved } };
  }
  const furthest = scene.elementsOf(ids).reduce((a, b) => (away(b.geometry) > away(a.geometry) ? b : a));
  const nearer = closeBy(furthest).filter((box) => away(box) < away(furthest.geometry) - LEAST_GAIN);
  const binding = search.objector ?? (yield* judge.bindingRule(nearer.map((box) => movedTo(furthest, box))));
  return { draft: null, summary: 'No table can get a better view of the stage.', binding };
}
