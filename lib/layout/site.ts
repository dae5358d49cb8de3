/** Finds room on a board among what stays where it is. */
import type { Draft } from '../board/draft';
import { withContents } from '../board/operations/frames';
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { contains, grow, intersects, join, type Box } from '../geometry/box';
import { besideContent } from '../geometry/free-space';
import { boxGeometry } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { shapeOf } from '../shapes/table';
import type { Direction } from './diagram-spec';
import { FRAME_PADDING } from './layered/frame-padding';
import { isBackwards, isSideways } from './layered/graph';

const GAP = 24;
const REACH = 14;
const SHORTEST_STEP = 32;

/** Steps across and along the direction, best first: beside the wanted place, then after it, and only then before it. */
function searchPattern(): Point[] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => REACH - i);
  const costOf = ([across, along]: Point): number => Math.abs(across) + (along < 0 ? -3 : 1.5) * along;
  return steps.flatMap((across) => steps.map((along): Point => [across, along])).sort((a, b) => costOf(a) - costOf(b));
}

/** An arrow's route follows from its ends, so a locked arrow holds both in place. */
export const isHeld = (scene: Scene, { id, locked }: Element): boolean =>
  locked || scene.arrowsOf(id).some((arrow) => arrow.locked);

export const isMovable = (scene: Scene, id: string): boolean =>
  !withContents(scene, [id]).some((each) => isHeld(scene, each));

export class Site {
  private pattern: Point[] | undefined;

  /** `leaving` are the elements that are yet to be placed, so that where they lie now counts as free. No room is offered above `ceiling`. */
  constructor(
    private readonly draft: Draft,
    readonly leaving = new Set<string>(),
    private readonly ceiling = -Infinity,
  ) {}

  /** Whether nothing lies in or near the box, other than the frame that is to hold it. Attached arrows will make way. */
  isClear(box: Box, host: string | null, gap = GAP, except?: string): boolean {
    const frames = this.framesFrom(host);
    return !this.standing(grow(box, gap)).some((other) => other.id !== except && !frames.includes(other));
  }

  /** The clear place nearest to the wanted one. In a frame, one where the frame can grow round it without harm. */
  nearestClear(wanted: Box, host: string | null, direction: Direction): Box {
    let cramped: Box | undefined;
    for (const [across, step] of (this.pattern ??= searchPattern())) {
      const along = isBackwards(direction) ? -step : step;
      const [columns, rows] = isSideways(direction) ? [along, across] : [across, along];
      const x = Math.round(wanted.x + columns * Math.max(SHORTEST_STEP, wanted.width / 4));
      const y = Math.round(Math.max(wanted.y, this.ceiling) + rows * Math.max(SHORTEST_STEP, wanted.height / 4));
      const box = { x, y, width: wanted.width, height: wanted.height };
      if (y < this.ceiling || !this.isClear(box, host)) continue;
      if (this.growth(host, box).every(([frame, grown]) => this.mayGrow(frame, grown))) return box;
      cramped ??= box;
    }
    return cramped ?? besideContent(this.draft, wanted);
  }

  /** Grows the frames around an element until they hold it. A locked frame cannot grow, and lets it go. */
  enclose({ id, frame }: Element): void {
    const growth = this.growth(frame, this.draft.boxOf(this.draft.element(id)!));
    if (growth.some(([each]) => isHeld(this.draft, each))) return this.draft.update(id, { frame: null });
    for (const [each, grown] of growth) this.draft.update(each.id, { geometry: boxGeometry(grown) });
  }

  private standing(area: Box): Element[] {
    return this.draft
      .search(area)
      .filter((other) => !this.leaving.has(other.id) && !(other.kind === 'arrow' && other.from && other.to));
  }

  /** Innermost first. */
  private framesFrom(host: string | null): Element[] {
    const frame = host ? this.draft.element(host) : undefined;
    return frame ? [frame, ...this.framesFrom(frame.frame)] : [];
  }

  /** The frames that must grow to hold the box, each with its new box. */
  private growth(host: string | null, box: Box): [Element, Box][] {
    const growth: [Element, Box][] = [];
    for (const frame of this.framesFrom(host)) {
      const title = frame.text ? Math.ceil(shapeOf(frame).textArea!(frame, this.draft).height) : 0;
      const padded = (margin: number): Box => ({
        ...grow(box, margin),
        y: box.y - margin - title,
        height: box.height + 2 * margin + title,
      });
      if (contains(frame.geometry, padded(FRAME_PADDING / 2))) break;
      box = join(frame.geometry, padded(FRAME_PADDING));
      growth.push([frame, box]);
    }
    return growth;
  }

  private mayGrow(frame: Element, grown: Box): boolean {
    return (
      !isHeld(this.draft, frame) &&
      this.standing(grown).every((other) => intersects(this.draft.boundsOf(other), frame.geometry))
    );
  }
}
