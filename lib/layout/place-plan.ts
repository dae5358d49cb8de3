/**
 * Puts a plan on the board. A plan that touches nothing there is laid out whole. One that hangs on a single element is
 * laid out with it, if there is room around it. Otherwise each connected part goes next to what it is joined to.
 */
import type { Draft } from '../board/draft';
import type { Arrow, Element, ElementFields } from '../board/records';
import { Refused } from '../board/refusal';
import { bottomOf, centreOf, contains, grow, rightOf, union, type Box } from '../geometry/box';
import { besideContent } from '../geometry/free-space';
import { shareAt } from '../geometry/label-place';
import { boxGeometry, shifted } from '../geometry/placement';
import { add, subtract, type Point } from '../geometry/point';
import { onAxis, otherAxis, spanOf } from '../geometry/ports';
import { EFFORT, makeWayFor, routeArrows, routeFields } from '../geometry/routing';
import { LIMITS } from '../limits';
import { groupBy, total } from './collections';
import { titleOver, TITLE_GAP } from './diagram-elements';
import { groupsAround, isBackwards, isSideways, type Drawing, type Graph, type Vertex } from './layered/graph';
import { componentsOf, layOut } from './layered/lay-out';
import { boxOfPiece, graphOf, type Plan, type PlanGraph } from './plan';
import { Site } from './site';

const STEP_GAP = 56;
/** Past this many, parts are packed together, as each would have to search further than the one before. */
const MOST_SEPARATE_PARTS = 24;

function checkReach(box: Box): void {
  if (Math.max(-box.x, -box.y, rightOf(box), bottomOf(box)) <= LIMITS.coordinate) return;
  const message = `The diagram would reach more than ${LIMITS.coordinate} pixels from the middle of the board.`;
  throw new Refused('TOO_LARGE', message, 'Use shorter labels, fewer nodes or another board.', {
    limit: LIMITS.coordinate,
  });
}

class Placer {
  /** The arrows of the plan that have no route yet. */
  private readonly unrouted: Set<Arrow>;

  constructor(
    private readonly draft: Draft,
    private readonly plan: Plan,
    private readonly site: Site,
  ) {
    this.unrouted = new Set(plan.arrows);
  }

  place(): void {
    const { draft, plan } = this;
    const whole = graphOf(draft, plan);
    const ends = plan.arrows.flatMap(({ from, to }) => [from!.id, to!.id]);
    const neighbours = draft.elementsOf(new Set(ends.filter((id) => !whole.vertices.has(id))));
    const hosts = new Set([...whole.members.keys()].map((vertex) => this.hostOf(whole, vertex)));
    const isApart = neighbours.length === 0 && hosts.size === 1;
    if (isApart) this.placeApart(whole, [...hosts][0]!);
    else if (!this.placeAround(neighbours, hosts)) this.placeParts(whole, neighbours);

    for (const arrow of this.unrouted) this.put(arrow, { route: 'elbow', manual: false });
    routeArrows(
      draft,
      Array.from(this.unrouted, ({ id }) => id),
      EFFORT.layout,
    );
    // Beside the content there is nothing to make way, and asking would index every new element.
    if (isApart && !plan.near && hosts.has(null)) return;
    makeWayFor(draft, draft.elementsOf(whole.vertices.keys()), EFFORT.layout);
  }

  /** The frame on the board that is to hold this vertex, at some depth. */
  private hostOf({ members }: PlanGraph, vertex: Vertex): string | null {
    return members.get(groupsAround(vertex).at(-1) ?? vertex)![0]!.frame;
  }

  /** The drawing's box with the title's above it, when the drawing's corner is at the origin. */
  private titled(drawing: Drawing): { title: Element | null; box: Box } {
    const title = this.plan.title && titleOver(this.plan.title, drawing.width, this.draft.typesetter);
    const head = title ? title.geometry.height + TITLE_GAP : 0;
    return {
      title,
      box: {
        x: 0,
        y: -head,
        width: Math.max(drawing.width, title?.geometry.width ?? 0),
        height: drawing.height + head,
      },
    };
  }

  private placeApart(source: PlanGraph, host: string | null): void {
    const { draft, plan, site } = this;
    const drawing = layOut(source.graph);
    const { title, box } = this.titled(drawing);
    const near = plan.near ?? (host ? this.insideOf(host) : null);
    const spot = near
      ? site.nearestClear({ ...box, x: near[0], y: near[1] }, host, plan.direction)
      : besideContent(draft, box);
    this.putTitle(title, spot);
    this.putDrawing(source, drawing, [spot.x, spot.y - box.y]);
  }

  private placeAround(neighbours: readonly Element[], hosts: Set<string | null>): boolean {
    const { draft, plan, site } = this;
    const [pivot] = neighbours;
    if (!pivot || neighbours.length > 1 || hosts.size !== 1 || !hosts.has(null) || pivot.frame) return false;
    const own = new Set(plan.arrows.map(({ id }) => id));
    if (draft.arrowsOf(pivot.id).some(({ id }) => !own.has(id))) return false;
    const source = graphOf(draft, { ...plan, pieces: [[pivot], ...plan.pieces] });
    const vertex = source.vertices.get(pivot.id)!;
    const drawing = layOut(source.graph);
    const corner = subtract(centreOf(draft.boxOf(pivot)), centreOf(drawing.boxes.get(vertex)!));
    const { title, box } = this.titled(drawing);
    const spot = { ...box, x: corner[0], y: corner[1] + box.y };
    if (!site.isClear(spot, null, 0, pivot.id)) return false;
    drawing.boxes.delete(vertex);
    this.putTitle(title, spot);
    this.putDrawing(source, drawing, corner);
    return true;
  }

  private placeParts(source: PlanGraph, neighbours: readonly Element[]): void {
    const { draft, plan, site } = this;
    const { direction, nodes, groups, edges } = source.graph;
    const placed: Box[] = [];
    for (const [host, members] of groupBy([...nodes, ...groups], (vertex) => this.hostOf(source, vertex))) {
      const inside = new Set(members);
      const graph: Graph = {
        direction,
        nodes: members.filter((vertex) => vertex.kind === 'node'),
        groups: members.filter((vertex) => vertex.kind === 'group'),
        edges: edges.filter(({ from, to }) => inside.has(from) && inside.has(to)),
      };
      const parts = componentsOf(graph);
      for (const part of parts.length > MOST_SEPARATE_PARTS ? [graph] : parts) {
        const drawing = layOut(part);
        const { width, height } = drawing;
        const near = this.nextToNeighbours(source, drawing) ?? (host ? this.insideOf(host) : plan.near);
        const spot = near
          ? site.nearestClear({ x: near[0], y: near[1], width, height }, host, direction)
          : besideContent(draft, drawing);
        this.putDrawing(source, drawing, [spot.x, spot.y]);
        placed.push(spot);
      }
    }
    if (!plan.title) return;
    const content =
      union([...placed, ...neighbours.map((each) => draft.boxOf(each))]) ?? besideContent(draft, plan.title.geometry);
    const title = titleOver(plan.title, content.width, draft.typesetter);
    const wanted = { ...title.geometry, x: content.x, y: content.y - title.geometry.height - TITLE_GAP - 8 };
    this.putTitle(title, site.nearestClear(wanted, null, 'BT'));
  }

  private insideOf(host: string): Point {
    const { geometry } = this.draft.element(host)!;
    return [geometry.x + STEP_GAP / 2, geometry.y + STEP_GAP];
  }

  /** The corner that puts a part one step after what leads to it, or else one step before what it leads to. */
  private nextToNeighbours({ vertices }: PlanGraph, { boxes }: Drawing): Point | null {
    const { direction, arrows } = this.plan;
    const [along, sign] = [isSideways(direction) ? 0 : 1, isBackwards(direction) ? -1 : 1] as const;
    const across = otherAxis(along);
    /** Where a box begins and ends, as the diagram reads. */
    const extent = (box: Box): number[] =>
      spanOf(box, along)
        .map((at) => sign * at)
        .sort((a, b) => a - b);
    const [afters, befores, sideways]: [number[], number[], number[]] = [[], [], []];
    let length = 0;
    for (const { from, to, text } of arrows) {
      for (const [own, other] of [
        [to!, from!],
        [from!, to!],
      ] as const) {
        const box = boxes.get(vertices.get(own.id)!);
        const neighbour = this.site.leaving.has(other.id) ? undefined : this.draft.element(other.id);
        if (!box || !neighbour) continue;
        const [theirs, mine] = [extent(this.draft.boxOf(neighbour)), extent(box)];
        const gap = STEP_GAP * (text ? 1.5 : 1);
        if (own === to) afters.push(theirs[1]! + gap - mine[0]!);
        else befores.push(theirs[0]! - gap - mine[1]!);
        sideways.push(centreOf(this.draft.boxOf(neighbour))[across] - centreOf(box)[across]);
        length = mine[1]! - mine[0]! + 2 * gap;
      }
    }
    if (sideways.length === 0) return null;
    const after = Math.max(...afters);
    // A successor that lies before the predecessor is a way back, and says nothing about the place.
    const before = Math.min(...befores.filter((each) => each > after - length));
    const known = [after, before].filter(Number.isFinite);
    const mean = (values: number[]): number => total(values, (value) => value) / values.length;
    return onAxis(along, sign * mean(known), mean(sideways));
  }

  /** A new element stacks above those put before it. */
  private put(element: Element, fields: ElementFields): void {
    const { draft } = this;
    const index = draft.element(element.id) ? element.index : draft.nextIndex();
    draft.add({ ...element, ...fields, index } as Element);
    this.site.leaving.delete(element.id);
  }

  private putTitle(title: Element | null, { x, y }: Box): void {
    if (title) this.put(title, { geometry: { ...title.geometry, x, y } });
  }

  private putDrawing(source: PlanGraph, drawing: Drawing, corner: Point): void {
    const { draft } = this;
    checkReach({ x: corner[0], y: corner[1], width: drawing.width, height: drawing.height });
    const layerOf = (vertex: Vertex): number =>
      vertex.kind === 'group' ? groupsAround(vertex).length : LIMITS.nesting + 1;
    const vertices = [...source.members.keys()].filter((vertex) => drawing.boxes.has(vertex));
    for (const vertex of vertices.sort((a, b) => layerOf(a) - layerOf(b))) {
      const [piece, drawn] = [source.members.get(vertex)!, drawing.boxes.get(vertex)!];
      const box = { ...drawn, x: drawn.x + corner[0], y: drawn.y + corner[1] };
      const offset = subtract(centreOf(box), centreOf(boxOfPiece(draft, piece)));
      const isResized = vertex.kind === 'group' || vertex.elastic;
      for (const element of piece)
        this.put(element, { geometry: isResized ? boxGeometry(box) : shifted(element.geometry, offset) });
    }
    for (const vertex of vertices) {
      const [first] = source.members.get(vertex)!;
      if (first!.frame && !source.vertices.has(first!.frame)) this.site.enclose(first!);
    }

    // The drawing knows the way to a piece, but not to one shape among several in it.
    const fillsItsPiece = (element: Element): boolean => {
      const piece = source.members.get(source.vertices.get(element.id)!)!;
      return (
        piece.length === 1 ||
        contains(grow(draft.boxOf(element), 1), boxOfPiece(draft, draft.elementsOf(piece.map(({ id }) => id))))
      );
    };
    for (const [edge, route] of drawing.routes) {
      const arrow = source.arrows.get(edge)!;
      const [from, to] = [draft.element(arrow.from!.id)!, draft.element(arrow.to!.id)!];
      if (!fillsItsPiece(from) || !fillsItsPiece(to)) continue;
      const points = route.points.map((point) => add(point, corner));
      const routed = { ...routeFields(from, to, points), route: 'elbow', manual: false } as const;
      const labelAt = route.label
        ? shareAt(draft.outlineOf({ ...arrow, ...routed }), add(route.label, corner))
        : arrow.labelAt;
      this.put(arrow, { ...routed, labelAt });
      this.unrouted.delete(arrow);
    }
  }
}

export const elementsOfPlan = ({ pieces, frames, arrows, title }: Plan): Element[] => [
  ...pieces.flat(),
  ...frames,
  ...arrows,
  ...(title ? [title] : []),
];

/** Plans are placed in order, and the space of those that come later counts as free. */
export function placePlans(draft: Draft, plans: readonly Plan[], ceiling?: number): void {
  const site = new Site(draft, new Set(plans.flatMap(elementsOfPlan).map(({ id }) => id)), ceiling);
  for (const plan of plans) new Placer(draft, plan, site).place();
}
