/**
 * Chooses the waypoints of arrows while a Change is built. For each arrow it tries routes from the plainest on, and takes
 * the first that crosses no shape and has room for the label. One call has a fixed effort for finding the best detours.
 * Once that is spent, or if it cannot be enough, a `StreetMap` finds good ones at a fraction of the cost.
 */
import type { Draft } from '../board/draft';
import type { Arrow, Element } from '../board/records';
import { contains, cornersOf, grow, intersects, union, type Box } from './box';
import { bowed, brackets, pulledTaut, rightAngledRoute, withStubs, type Job } from './detours';
import { bestLabelPlace, TROUBLE } from './label-place';
import {
  contactOf,
  elementsAlong,
  grazes,
  isSolid,
  labelBoxOf,
  liesUnder,
  searchAmong,
  shapesCrossedBy,
} from './obstacles';
import { anchorAt, boardPoints, lineGeometry, turned } from './placement';
import { clamp, distance, type Point } from './point';
import { distanceToPolyline, firstHit, pointAlong, subdivided } from './polyline';
import type { Terminal } from './ports';
import { StreetMap } from './street-map';

/** In steps of the grid search. A gesture's is a few frames' worth; a layout may take a second or two. */
export const EFFORT = { gesture: 250_000, layout: 6_000_000 } as const;
/** What a detour takes on a busy board. */
const ARROW_WORK = 4_000;
/** Enough for the largest diagram. Arrows past it keep their routes or go straight, so no edit takes long. */
const STREET_EFFORT = 6_000_000;
/** A curve keeps close to waypoints that are no further apart than this. */
const CURVE_STEP = 48;
/** What one look at the board costs, apart from what it finds. */
const SEARCH_WORK = 20;
/** What it costs to index one moved element and look around it. */
const LOOK_WORK = 100;
const CLEARANCE: Record<Arrow['route'], number> = { straight: 18, elbow: 18, curved: 36 };
const TWIN_GAP = 26;
const COVER_MARGIN = 5;
/** Of the routes that all cross something, this many are compared. */
const FAULTY_COMPARED = 3;
const SMALL_MOVE = 40;
/** Around more shapes than this, one look at their whole area is cheaper than one at each. */
const FEW_SHAPES = 32;

type Attached = Arrow & { from: NonNullable<Arrow['from']>; to: NonNullable<Arrow['to']> };

/** An arrow that the person bent by hand keeps its route. */
const isRoutable = (element: Element): element is Attached =>
  element.kind === 'arrow' && !element.manual && !element.locked && !!element.from && !!element.to;

/** Aimed at the middles of its shapes, so that it meets whichever sides face its route. */
export const unanchored = (arrow: Arrow): Arrow => ({
  ...arrow,
  from: arrow.from && { id: arrow.from.id, anchor: null },
  to: arrow.to && { id: arrow.to.id, anchor: null },
});

/** Where the last stretch of a route meets a shape. An anchor outside the shape would leave a gap. */
function anchorOn({ geometry }: Element, before: Point, end: Point): Point {
  const met = (geometry.angle && firstHit(turned(geometry, cornersOf(geometry)), before, end)) || end;
  const [across, down] = anchorAt(geometry, met);
  return [clamp(across, 0, 1), clamp(down, 0, 1)];
}

/** What puts an arrow along these points, the first and last of which lie on the sides of its shapes. */
export function routeFields(
  from: Element,
  to: Element,
  points: readonly Point[],
): Pick<Arrow, 'geometry' | 'from' | 'to'> {
  return {
    geometry: lineGeometry(points),
    from: { id: from.id, anchor: anchorOn(from, points[1]!, points[0]!) },
    to: { id: to.id, anchor: anchorOn(to, points.at(-2)!, points.at(-1)!) },
  };
}

class Router {
  /** The arrows still to be routed. Their old routes are in no one's way. */
  private readonly waiting = new Set<string>();
  private readonly reserve: number;
  private streets: StreetMap | null = null;

  constructor(
    private readonly draft: Draft,
    private effort: number,
  ) {
    this.reserve = 0.75 * effort;
  }

  private readonly spend = (work: number): boolean => (this.effort -= work) > 0;

  private readonly hasEffortToSpare = (): boolean => !this.streets && this.effort > this.reserve;

  private readonly search = (area: Box): Element[] => {
    const found = (this.streets ?? this.draft).search(area);
    this.spend(SEARCH_WORK + found.length);
    return found;
  };

  private readonly isSettled = (element: Element): boolean => element.kind === 'arrow' && !this.waiting.has(element.id);

  /** With `keep`, an arrow stays as it is if it is clear, and first tries to move only its label. */
  route(ids: Iterable<string>, keep = false): void {
    const arrows = this.draft.elementsOf(ids).filter(isRoutable);
    for (const { id } of arrows) this.waiting.add(id);
    if (arrows.length * ARROW_WORK > this.effort) this.takeToStreets(arrows);
    arrows.forEach((arrow, i) => {
      let routed = this.bestRoute(arrow, keep);
      if (this.effort <= 0 && !this.streets) {
        this.takeToStreets(arrows.slice(i));
        routed = this.bestRoute(arrow, keep);
      }
      if (routed !== arrow) this.draft.add(routed);
      if (this.effort > 0) this.streets?.note(routed);
      this.waiting.delete(arrow.id);
    });
  }

  private takeToStreets(arrows: readonly Attached[]): void {
    const { draft } = this;
    const ends = draft.elementsOf(arrows.flatMap(({ from, to }) => [from.id, to.id]));
    this.streets = new StreetMap(draft, union([...ends, ...arrows].map((each) => draft.boxOf(each)))!);
    this.effort = STREET_EFFORT;
  }

  /** The arrows that these elements now lie across, and those among them that were carried onto something. */
  disturbedBy(moved: readonly Element[]): Set<string> {
    const { draft } = this;
    const shapes = moved.filter(isSolid).map((shape) => draft.boxOf(shape));
    const carried = new Set(moved.filter(isRoutable));
    const areas = shapes.length > FEW_SHAPES ? [union(shapes)!] : shapes;
    const near = new Set(areas.flatMap((area) => draft.search(area)).filter(isRoutable));
    const amongMoved = searchAmong(draft, moved.filter(isSolid));
    const disturbed = new Set<string>();
    for (const arrow of near) {
      if (carried.has(arrow)) continue;
      const label = labelBoxOf(draft, arrow);
      if (
        elementsAlong(amongMoved, draft.outlineOf(arrow)).some((shape) => grazes(draft, arrow, shape)) ||
        (label && amongMoved(label).some((shape) => liesUnder(draft, arrow, label, shape)))
      )
        disturbed.add(arrow.id);
    }
    for (const arrow of carried)
      if (this.effort > 0 && shapesCrossedBy(draft, arrow, this.search).length > 0) disturbed.add(arrow.id);
    return disturbed;
  }

  private bestRoute(arrow: Attached, keep: boolean): Arrow {
    const { draft, search } = this;
    if (this.effort <= 0) return this.lastResort(arrow, keep);
    let best: { arrow: Arrow; trouble: number } | undefined;
    const faulty: Arrow[] = [];
    for (const candidate of this.candidates(arrow, keep)) {
      const contact = contactOf(draft, candidate, search);
      if (contact === 'crosses') faulty.push(candidate);
      else {
        // The person may have slid the label along a straight arrow, which keeps its form when an end moves.
        const { labelAt, trouble: own } = bestLabelPlace(draft, candidate, search, candidate === arrow);
        const trouble = Math.max(own, contact === 'grazes' ? TROUBLE.untidy : TROUBLE.none);
        if (!best || trouble < best.trouble)
          best = { arrow: labelAt === candidate.labelAt ? candidate : { ...candidate, labelAt }, trouble };
        if (trouble <= TROUBLE.cramped) break;
      }
      if (this.effort <= 0) break;
    }
    return best?.arrow ?? this.leastCrossing([this.lastResort(arrow, keep), ...faulty.slice(0, FAULTY_COMPARED)]);
  }

  /** An end that others hem in has no clear way out, but the rest of its route can still be clear. */
  private leastCrossing(arrows: readonly Arrow[]): Arrow {
    if (arrows.length === 1 || this.effort <= 0) return arrows[0]!;
    const counts = arrows.map((arrow) => shapesCrossedBy(this.draft, arrow, this.search).length);
    return arrows[counts.indexOf(Math.min(...counts))]!;
  }

  /** An old route is better than none while its ends are still about where they were. */
  private lastResort(arrow: Attached, keep: boolean): Arrow {
    return keep || this.hasStayed(arrow) ? arrow : this.plain(arrow);
  }

  private hasStayed(arrow: Arrow): boolean {
    const [stored, drawn] = [boardPoints(arrow.geometry), this.draft.outlineOf(arrow)];
    return stored.length > 2 && [0, -1].every((end) => distance(stored.at(end)!, drawn.at(end)!) < SMALL_MOVE);
  }

  /** With no waypoints. The sides of an elbow are the router's to choose; other arrows keep the person's anchors until they need a detour. */
  private plain(arrow: Attached): Arrow {
    const isBent = arrow.geometry.points!.length > 2;
    if (!isBent && (arrow.route !== 'elbow' || !(arrow.from.anchor || arrow.to.anchor))) return arrow;
    const path = this.draft.outlineOf(arrow);
    const geometry = lineGeometry([path[0]!, path.at(-1)!]);
    return { ...(arrow.route === 'elbow' ? unanchored(arrow) : arrow), geometry };
  }

  private *candidates(arrow: Attached, keep: boolean): Generator<Arrow> {
    const { draft, search, spend, isSettled, hasEffortToSpare } = this;
    if (keep || (this.streets && this.hasStayed(arrow))) yield arrow;
    const [start, end] = [draft.element(arrow.from.id)!, draft.element(arrow.to.id)!];
    const plain = this.plain(arrow);
    const label = labelBoxOf(draft, plain) ?? { width: 0, height: 0 };
    const others = [start, end].map(({ id }) => draft.arrowsOf(id));
    spend(others[0]!.length + others[1]!.length);
    const twins = others[0]!.filter(
      (other) => isSettled(other) && (other.from?.id === start.id ? other.to : other.from)?.id === end.id,
    );
    const isElbow = arrow.route === 'elbow';
    const through = (points: readonly Point[]): Arrow =>
      isElbow || start === end
        ? { ...arrow, ...routeFields(start, end, points) }
        : { ...unanchored(plain), geometry: lineGeometry(points) };
    if (start === end ? twins.length === 0 : !isElbow && twins.length === 0) yield plain;

    const from = this.terminal(start, others[0]!);
    const to = start === end ? from : this.terminal(end, others[1]!);
    const job: Job = { scene: draft, arrow, from, to, search, spend, isSettled, hasEffortToSpare };
    if (start !== end && isSolid(start) && isSolid(end) && intersects(grow(from.box, -1), to.box)) return;
    if (start !== end) {
      if (!isElbow && twins.length > 0) yield* this.besideTwins(plain, twins);
      const clearance = CLEARANCE[arrow.route];
      const route = this.streets?.route(job) ?? rightAngledRoute(job, clearance);
      if (route && !isElbow && twins.length === 0 && !this.streets)
        yield through(pulledTaut(job, route, clearance / 2));
      if (route) yield through(route);
      if (route && !isElbow) yield through(arrow.route === 'curved' ? subdivided(route, CURVE_STEP) : withStubs(route));
    }
    for (const points of brackets(job, label)) yield through(points);
  }

  /** The straight line, then bows to either side of it, leaving out those that would lie on a twin or its label. */
  private *besideTwins(plain: Arrow, twins: readonly Arrow[]): Generator<Arrow> {
    const { draft } = this;
    const path = draft.outlineOf(plain);
    const line = [path[0]!, path.at(-1)!] as const;
    const isUpright = Math.abs(line[1][1] - line[0][1]) > Math.abs(line[1][0] - line[0][0]);
    const breadths = [plain, ...twins].map((each) => labelBoxOf(draft, each)?.[isUpright ? 'width' : 'height'] ?? 0);
    const gap = breadths.reduce((widest, breadth) => Math.max(widest, breadth + 6), TWIN_GAP);
    for (let lane = 0; lane <= twins.length + 2 && this.spend(twins.length); lane++) {
      const points = bowed(line, gap * Math.ceil(lane / 2) * (lane % 2 ? 1 : -1));
      const middle = pointAlong(points, 0.5);
      if (twins.some((twin) => distanceToPolyline(middle, draft.outlineOf(twin)) < TWIN_GAP / 2)) continue;
      yield lane === 0 ? plain : { ...plain, geometry: lineGeometry(points) };
    }
  }

  private terminal(shape: Element, arrows: readonly Arrow[]): Terminal {
    const { draft } = this;
    const taken = arrows.filter(this.isSettled).flatMap((other) => {
      const path = draft.outlineOf(other);
      return [other.from, other.to].flatMap((end, i) => (end?.id === shape.id ? [path.at(-i)!] : []));
    });
    const isSquare = shape.kind !== 'diamond' && !shape.geometry.angle && draft.outlineOf(shape).length === 4;
    const box = draft.boxOf(shape);
    const neighbours = isSolid(shape) ? this.search(grow(box, COVER_MARGIN)) : [];
    const covers = neighbours
      .filter(isSolid)
      .map((each) => draft.boxOf(each))
      .filter((other) => !contains(other, box) && !contains(box, other))
      .map((other) => grow(other, COVER_MARGIN));
    return { box, isSquare, taken, covers };
  }
}

/** Chooses the waypoints, sides and label places of these arrows again. */
export function routeArrows(draft: Draft, ids: Iterable<string>, effort: number = EFFORT.gesture): void {
  new Router(draft, effort).route(ids);
}

/** Routes again only those of these arrows that cross a shape or whose label lies on one. */
export function clearArrows(draft: Draft, ids: Iterable<string>, effort: number = EFFORT.gesture): void {
  new Router(draft, effort).route(ids, true);
}

/** Clears the way of other arrows after these elements were added, moved or resized. */
export function makeWayFor(draft: Draft, moved: readonly Element[], effort: number = EFFORT.gesture): void {
  // The first look indexes all that moved, which for a move this large would cost more than the effort allows.
  if (draft.count('arrow') === 0 || moved.length * LOOK_WORK > effort) return;
  clearArrows(draft, new Router(draft, effort).disturbedBy(moved), effort);
}
