/** Zones, haloes and violations, in place on the board. */
import { shorten } from '../../board/naming';
import type { Element } from '../../board/records';
import { bottomOf, grow, intersects, rightOf, type Box } from '../../geometry/box';
import type { Point } from '../../geometry/point';
import { traceBox, tracePolyline, type Pen } from '../../render/surface';
import { bodyOf } from '../gap';
import type { Marking, Violation } from '../rule';
import { dashes, paintBadge, paintOutlines, type MarkBrush } from './strokes';

const HATCH_GAP = 9;
const HALO_CORNERS = 96;
/** Past this many, badges and thick lines would hide what they mark. */
const MOST_BADGES = 60;

/** Diagonal lines over the visible part of a box. They are fixed to the board, so they hold still in a pan. */
function traceHatching(pen: Pen, box: Box, { area, pixel }: MarkBrush): void {
  const [left, top] = [Math.max(box.x, area.x), Math.max(box.y, area.y)];
  const [right, bottom] = [Math.min(rightOf(box), rightOf(area)), Math.min(bottomOf(box), bottomOf(area))];
  const step = HATCH_GAP * pixel;
  for (let sum = Math.ceil((left + top) / step) * step; sum < right + bottom; sum += step) {
    const [from, to] = [Math.max(left, sum - bottom), Math.min(right, sum - top)];
    pen.moveTo(from, sum - from);
    pen.lineTo(to, sum - to);
  }
}

function paintZone(brush: MarkBrush, { box, name, allowed }: Extract<Marking, { type: 'zone' }>, colour: string): void {
  const { surface, pixel, scene } = brush;
  if (!intersects(box, brush.area)) return;
  if (!allowed) {
    traceHatching(surface.path(), box, brush);
    surface.stroke(`${colour}48`, pixel);
  }
  traceBox(surface.path(), box);
  surface.fill(`${colour}0f`);
  surface.stroke(`${colour}b0`, pixel, dashes(brush));
  const face = { font: 'sans', size: 10 * pixel, bold: true } as const;
  const text = shorten(name.replace(/^the /, ''), 30);
  const width = scene.typesetter.width(text, face);
  if (width + 8 * pixel > box.width || box.height < 18 * pixel) return;
  surface.text({
    ...face,
    text,
    width,
    colour,
    x: box.x + 4 * pixel,
    y: bottomOf(box) - 5 * pixel,
    rightToLeft: false,
  });
}

/** The line at one distance from an element's true outline. */
function traceHalo(pen: Pen, { scene }: MarkBrush, element: Element, distance: number): void {
  const { box, radius, pieces } = bodyOf(scene, element);
  if (!pieces) return traceBox(pen, grow(box, radius + distance), radius + distance);
  const corners = pieces.flat();
  const ring = Array.from({ length: HALO_CORNERS }, (_, i): Point => {
    const [x, y] = [Math.cos((2 * Math.PI * i) / HALO_CORNERS), Math.sin((2 * Math.PI * i) / HALO_CORNERS)];
    const furthest = corners.reduce((a, b) => (b[0] * x + b[1] * y > a[0] * x + a[1] * y ? b : a));
    return [furthest[0] + x * distance, furthest[1] + y * distance];
  });
  tracePolyline(pen, ring, true);
}

/** `colour` overrides the rule's own, for a rule that is still being weighed. */
export function paintMarkings(brush: MarkBrush, markings: readonly Marking[], colour?: string): void {
  const { surface, scene, area, pixel, colours } = brush;
  for (const marking of markings) {
    const ink = colour ?? (marking.allowed ? colours.allowed : colours.warning);
    if (marking.type === 'zone') paintZone(brush, marking, ink);
    else if (intersects(grow(scene.boxOf(marking.around), marking.distance), area)) {
      traceHalo(surface.path(), brush, marking.around, marking.distance);
      surface.fill(`${ink}${marking.allowed ? '0a' : '16'}`);
      surface.stroke(`${ink}a0`, pixel, dashes(brush));
    }
  }
}

export function paintViolations(brush: MarkBrush, violations: readonly Violation[], colour: string): void {
  const { scene, area } = brush;
  const inView = (ids: Iterable<string>): Element[] =>
    scene.elementsOf(ids).filter((element) => intersects(scene.boxOf(element), area));
  const offenders = inView(new Set(violations.flatMap(({ elements }) => elements.slice(0, 1))));
  const partners = inView(new Set(violations.flatMap(({ elements }) => elements.slice(1))));
  const crowded = offenders.length > MOST_BADGES;
  paintOutlines(brush, partners, scene, { line: colour });
  paintOutlines(brush, offenders, scene, { line: colour, wash: `${colour}30`, width: crowded ? 1 : 2 });
  // A badge says it without colour.
  for (const element of crowded ? [] : offenders) {
    const box = scene.boxOf(element);
    paintBadge(brush, '!', [box.x, box.y], colour);
  }
}
