import type { Arrow } from '../board/records';
import type { Scene } from '../board/scene';
import { boxAt, grow, type Box } from '../geometry/box';
import { distance, towards, type Point } from '../geometry/point';
import { pointAlong } from '../geometry/polyline';
import { headLength, paintArrowhead } from '../render/arrowheads';
import { paintFigure } from '../render/figure';
import { paintLabel } from '../render/label';
import { traceBox, tracePolyline, type Pen } from '../render/surface';
import { strokeOverhang } from './area-shape';
import type { ShapeDefinition } from './definition';
import { line } from './line';

/** A label wraps at this many times its font size. */
export const LABEL_EMS = 12;
export const LABEL_PADDING = 3;
const CORNER_RADIUS = 8;
/** In device pixels. */
const SMALLEST_HEAD = 2;

function labelArea(arrow: Arrow, scene: Scene): Box {
  const size = scene.typesetter.layout(arrow.text, arrow, LABEL_EMS * arrow.fontSize);
  return boxAt(pointAlong(scene.outlineOf(arrow), arrow.labelAt), size);
}

function traceRoundedCorners(pen: Pen, route: readonly Point[]): void {
  pen.moveTo(...route[0]!);
  for (let i = 1; i < route.length - 1; i++) {
    const [before, corner, after] = [route[i - 1]!, route[i]!, route[i + 1]!];
    const radius = Math.min(CORNER_RADIUS, distance(before, corner) / 2, distance(corner, after) / 2);
    pen.lineTo(...towards(corner, before, radius));
    pen.quadraticCurveTo(...corner, ...towards(corner, after, radius));
  }
  pen.lineTo(...route.at(-1)!);
}

/** An arrow's angle is always 0, and its outline comes from `Scene.outlineOf`, which knows its two shapes. */
export const arrow: ShapeDefinition<Arrow> = {
  ...line,
  name: 'Arrow',
  defaults: {
    fontSize: 14,
    from: null,
    to: null,
    route: 'straight',
    startHead: 'none',
    endHead: 'arrow',
    labelAt: 0.5,
    manual: false,
  },
  resize: 'none',
  overhang: (element) => 0.6 * headLength(element) + strokeOverhang(element),
  textArea: labelArea,
  labelBox: (element, scene) => grow(labelArea(element, scene), LABEL_PADDING),
  paint(brush, element) {
    const route = brush.scene.outlineOf(element);
    const trace = element.rounded && element.route !== 'curved' ? traceRoundedCorners : tracePolyline;
    paintFigure(brush, element, (pen) => trace(pen, route), null);
    if (headLength(element) * brush.scale < SMALLEST_HEAD) return;
    paintArrowhead(brush, element, element.startHead, route);
    paintArrowhead(brush, element, element.endHead, route.toReversed());
    if (!element.text) return;
    const area = labelArea(element, brush.scene);
    traceBox(brush.surface.path(), grow(area, LABEL_PADDING), 4);
    brush.surface.fill(element.fill ?? brush.paper);
    paintLabel(brush, element, area);
  },
};
