/** What all marks are drawn with. Their lines and letters keep one size on screen at any zoom. */
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { grow, type Box } from '../../geometry/box';
import type { Point } from '../../geometry/point';
import type { Brush } from '../../render/brush';
import { inkOn } from '../../render/colours';
import { traceBox, tracePolyline, type Pen } from '../../render/surface';
import { shapeOf } from '../../shapes/table';
import { bodyOf } from '../gap';

/** By the paper, not the theme. Six-digit hex, so that two more digits can give an opacity. */
export const MARK_COLOURS = {
  light: { agent: '#6741d9', danger: '#bb2533', warning: '#a86500', allowed: '#1d7042' },
  dark: { agent: '#bda9ff', danger: '#ff9aa2', warning: '#f2c266', allowed: '#7fd8a2' },
};

export interface MarkBrush extends Brush {
  /** Board pixels in one screen pixel. */
  pixel: number;
  /** What is in view. */
  area: Box;
  colours: typeof MARK_COLOURS.light;
}

export const dashes = ({ pixel }: MarkBrush): number[] => [5 * pixel, 4 * pixel];

function traceOutline(pen: Pen, element: Element, scene: Scene): void {
  const { box, radius, pieces } = bodyOf(scene, element);
  if (pieces) tracePolyline(pen, scene.outlineOf(element), !shapeOf(element).linear);
  else traceBox(pen, grow(box, radius), radius);
}

/** Outlines elements of `scene` and washes those that have an inside. One path for each is far quicker than one for all. */
export function paintOutlines(
  { surface, pixel }: MarkBrush,
  elements: readonly Element[],
  scene: Scene,
  look: { line: string; wash?: string; width?: number; dashes?: number[] },
): void {
  for (const element of elements) {
    traceOutline(surface.path(), element, scene);
    if (look.wash && !shapeOf(element).linear) surface.fill(look.wash);
    surface.stroke(look.line, (look.width ?? 1.5) * pixel, look.dashes);
  }
}

/** A few characters in a pill, centred on a point. */
export function paintBadge({ surface, scene, pixel }: MarkBrush, text: string, [x, y]: Point, colour: string): void {
  const face = { font: 'sans', size: 9 * pixel, bold: true } as const;
  const width = scene.typesetter.width(text, face);
  const [across, down] = [Math.max(12 * pixel, width + 6 * pixel), 12 * pixel];
  traceBox(surface.path(), { x: x - across / 2, y: y - down / 2, width: across, height: down }, down / 2);
  surface.fill(colour);
  surface.text({
    ...face,
    text,
    width,
    x: x - width / 2,
    y: y + 3.2 * pixel,
    colour: inkOn(colour),
    rightToLeft: false,
  });
}
