/** Objects on a floor have their real size, so a label shrinks to fit its object, which never grows. */
import type { Element, ElementFields } from '../board/records';
import { CATALOGUE, seatsOf, type FloorKind } from '../floor/catalogue';
import { metres } from '../floor/units';
import { bottomOf, boxAt, centreOf, cornersOf, grow, rightOf, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { Brush } from '../render/brush';
import { legibleOn, TONES } from '../render/colours';
import { paintFigure } from '../render/figure';
import { paintLabel } from '../render/label';
import { traceBox, traceEllipse, type Pen } from '../render/surface';
import type { Typesetter } from '../render/typesetter';
import { strokeOverhang } from './area-shape';
import { ellipseOutline } from './basic';
import type { ShapeDefinition } from './definition';

const CHAIR_RADIUS = 10;
/** More chairs than this would be a smear, and a seat count can be any number. */
const MOST_CHAIRS = 40;
/** Below this scale a chair or a line of hatching is less than a device pixel. */
const DETAIL_SCALE = 0.08;
const SMALLEST_LABEL = 6;
const QUARTER = Math.PI / 2;

type Decoration = (brush: Brush, element: Element) => void;

interface FloorShape {
  style: ElementFields;
  round?: boolean;
  below?: Decoration;
  above?: Decoration;
}

const labels = new WeakMap<Element, Element>();

/** The element at the largest font size, up to its own, at which its text fits the area. */
function shrunkToFit(typesetter: Typesetter, element: Element, area: Box): Element {
  let label = labels.get(element);
  if (label) return label;
  const overflows = (style: Element): boolean =>
    typesetter.longestWord(style.text, style) > area.width ||
    typesetter.layout(style.text, style, area.width).height > area.height;
  label = element;
  while (label.fontSize > SMALLEST_LABEL && overflows(label)) label = { ...label, fontSize: label.fontSize * 0.85 };
  while (label.text.length > 2 && typesetter.layout(label.text, label, area.width).lines.length > 1 && overflows(label))
    label = { ...label, text: `${label.text.slice(0, label.text.length * 0.7 - 1).toWellFormed()}…` };
  labels.set(element, label);
  return label;
}

/** A label runs along a narrow object, and is never upside down. */
function paintFittedLabel(brush: Brush, element: Element, area: Box): void {
  const sideways = area.height > 1.8 * area.width;
  const quarters = Math.round(element.geometry.angle / QUARTER) - Number(sideways);
  const flipped = [1, 2].includes(((quarters % 4) + 4) % 4);
  const turn = (flipped ? Math.PI : 0) - (sideways ? QUARTER : 0);
  const box = sideways ? boxAt(centreOf(area), { width: area.height, height: area.width }) : area;
  if (turn) brush.surface.push(centreOf(area), turn, 1);
  paintLabel(brush, shrunkToFit(brush.scene.typesetter, element, box), box);
  if (turn) brush.surface.pop();
}

function floorShape(kind: FloorKind, { style, round = false, below, above }: FloorShape): ShapeDefinition {
  const { name, width, height, seats } = CATALOGUE[kind];
  const textArea = ({ geometry }: Element): Box => {
    const side = Math.min(geometry.width, geometry.height);
    return grow(geometry, -(round ? side * 0.09 : Math.min(6, side * 0.08)));
  };
  return {
    name,
    size: { width: metres(width), height: metres(height) },
    defaults: { seats, strokeWidth: 2, fontSize: 24, ...style },
    linear: false,
    connectable: true,
    container: false,
    resize: round ? 'proportional' : 'free',
    outline: ({ geometry }) => (round ? ellipseOutline(geometry) : cornersOf(geometry)),
    overhang: (element) => strokeOverhang(element) + (below ? CHAIR_RADIUS : 0),
    textArea,
    paint(brush, element) {
      const { geometry, rounded, text } = element;
      const detailed = brush.scale >= DETAIL_SCALE;
      if (detailed) below?.(brush, element);
      paintFigure(brush, element, (pen) =>
        round ? traceEllipse(pen, geometry) : traceBox(pen, geometry, rounded ? 5 : 0),
      );
      if (detailed) above?.(brush, element);
      if (text && detailed) paintFittedLabel(brush, element, textArea(element));
    },
  };
}

/** The colour of the outline at an opacity, given as two hex digits. */
const tintOf = ({ paper }: Brush, { stroke }: Element, alpha: string): string =>
  legibleOn(paper, stroke ?? TONES.neutral.stroke).slice(0, 7) + alpha;

/** Chairs are drawn tucked in, and take no room in any rule. */
const chairs =
  (place: (box: Box, index: number, count: number) => Point): Decoration =>
  (brush, element) => {
    const count = Math.min(MOST_CHAIRS, seatsOf(element));
    const pen = brush.surface.path();
    const size = { width: 2 * CHAIR_RADIUS, height: 2 * CHAIR_RADIUS };
    for (let i = 0; i < count; i++) traceEllipse(pen, boxAt(place(element.geometry, i, count), size));
    if (count) brush.surface.fill(tintOf(brush, element, '80'));
  };

function aroundRim(box: Box, index: number, count: number): Point {
  const [x, y] = centreOf(box);
  const angle = (2 * Math.PI * (index + 0.5)) / count;
  return [x + (Math.sin(angle) * box.width) / 2, y - (Math.cos(angle) * box.height) / 2];
}

function alongSides(box: Box, index: number, count: number): Point {
  const side = index % 2;
  const share = (Math.floor(index / 2) + 0.5) / Math.ceil((count - side) / 2);
  return box.width >= box.height
    ? [box.x + share * box.width, box.y + side * box.height]
    : [box.x + side * box.width, box.y + share * box.height];
}

function traceHatching(pen: Pen, box: Box): void {
  const span = box.width + box.height;
  // A huge obstacle gets wider gaps, so that its cost stays bounded.
  const gap = Math.max(16, span / 200);
  for (let reach = gap; reach < span; reach += gap) {
    pen.moveTo(Math.min(box.x + reach, rightOf(box)), box.y + Math.max(0, reach - box.width));
    pen.lineTo(box.x + Math.max(0, reach - box.height), Math.min(box.y + reach, bottomOf(box)));
  }
}

const hatching: Decoration = (brush, element) => {
  traceHatching(brush.surface.path(), element.geometry);
  brush.surface.stroke(tintOf(brush, element, '38'), 1.5);
};

const innerEdge: Decoration = (brush, element) => {
  const { geometry } = element;
  traceBox(brush.surface.path(), grow(geometry, -Math.min(8, geometry.width / 4, geometry.height / 4)), 2);
  if (element.stroke) brush.surface.stroke(`${element.stroke.slice(0, 7)}50`, 1.5);
};

export const floorObjects: Record<FloorKind, ShapeDefinition> = {
  stage: floorShape('stage', { style: { fill: '#ebe5f7', stroke: '#6a4fa3', fontSize: 44 }, above: innerEdge }),
  round_table: floorShape('round_table', {
    style: { ...TONES.blue, fontSize: 18 },
    round: true,
    below: chairs(aroundRim),
  }),
  rect_table: floorShape('rect_table', { style: { ...TONES.blue, fontSize: 18 }, below: chairs(alongSides) }),
  booth: floorShape('booth', { style: { fill: '#dcf1f0', stroke: '#23726f' } }),
  bar: floorShape('bar', { style: TONES.amber }),
  exit: floorShape('exit', { style: { fill: '#1f7a4d', stroke: '#1f7a4d', fontSize: 13, rounded: false } }),
  walkway: floorShape('walkway', {
    style: { fill: '#8d96a522', stroke: '#8d96a5', strokeWidth: 1.5, dash: 'dashed', rounded: false },
  }),
  obstacle: floorShape('obstacle', {
    style: { fill: '#8d96a555', stroke: TONES.neutral.stroke, rounded: false },
    above: hatching,
  }),
};
