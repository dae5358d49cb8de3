import type { Element } from '../board/records';
import { bottomOf, centreOf, cornersOf, rightOf, type Box } from '../geometry/box';
import type { Point } from '../geometry/point';
import { paintFigure } from '../render/figure';
import { paintLabel } from '../render/label';
import { traceEllipse, tracePolyline } from '../render/surface';
import { areaShape, traceRectangle } from './area-shape';
import type { ShapeDefinition } from './definition';
import { traceVariant, VARIANTS, type Variant } from './variants';

const variantOf = ({ variant }: Element): Variant | undefined => (variant ? VARIANTS[variant] : undefined);

export const rectangle: ShapeDefinition = areaShape({
  name: 'Rectangle',
  size: { width: 160, height: 72 },
  defaults: {},
  margin: (element) => variantOf(element)?.margin,
  outline: (element) => (variantOf(element)?.outline ?? cornersOf)(element.geometry),
  paint(brush, element) {
    const variant = variantOf(element);
    const area = rectangle.textArea!(element, brush.scene);
    paintFigure(brush, element, (pen) =>
      variant ? traceVariant(pen, variant, element.geometry) : traceRectangle(pen, element),
    );
    const details = variant?.details?.(element, area, brush.scene);
    if (details?.length)
      paintFigure(brush, element, (pen) => details.forEach((line) => tracePolyline(pen, line)), null);
    if (element.text) paintLabel(brush, element, area);
  },
});

export const sticky = areaShape({
  name: 'Sticky note',
  size: { width: 160, height: 140 },
  defaults: {
    fill: '#fdeea8',
    stroke: '#e3c95d',
    strokeWidth: 1,
    rounded: false,
    align: 'start',
    verticalAlign: 'top',
  },
  padding: 12,
});

const ELLIPSE_SIDES = 48;
const UNIT_CIRCLE = Array.from({ length: ELLIPSE_SIDES }, (_, i): Point => {
  const angle = (2 * Math.PI * i) / ELLIPSE_SIDES;
  return [Math.cos(angle), Math.sin(angle)];
});

export function ellipseOutline(box: Box): Point[] {
  const [x, y] = centreOf(box);
  return UNIT_CIRCLE.map((point) => [x + (point[0] * box.width) / 2, y + (point[1] * box.height) / 2]);
}

export const ellipse = areaShape({
  name: 'Ellipse',
  size: { width: 150, height: 84 },
  defaults: {},
  inscribed: Math.SQRT1_2,
  padding: 4,
  outline: ({ geometry }) => ellipseOutline(geometry),
  trace: (pen, { geometry }) => traceEllipse(pen, geometry),
});

function diamondOutline({ geometry }: Element): Point[] {
  const [x, y] = centreOf(geometry);
  return [
    [x, geometry.y],
    [rightOf(geometry), y],
    [x, bottomOf(geometry)],
    [geometry.x, y],
  ];
}

export const diamond = areaShape({
  name: 'Diamond',
  size: { width: 170, height: 104 },
  defaults: {},
  inscribed: 0.5,
  padding: 1,
  outline: diamondOutline,
  trace: (pen, element) => tracePolyline(pen, diamondOutline(element), true),
});
