import { getStroke } from 'perfect-freehand';
import type { ElementOf } from '../board/records';
import type { Point } from '../geometry/point';
import { legibleOn } from '../render/colours';
import { tracePolyline } from '../render/surface';
import type { ShapeDefinition } from './definition';
import { isLoop, line, uprightPoints } from './line';

type Freedraw = ElementOf<'freedraw'>;

/** A stroke thinner than this, in device pixels, shows no swell and is drawn as a plain line. */
const SWELL_VISIBLE = 1.5;

const nibOf = ({ strokeWidth, highlighter }: Freedraw): number =>
  highlighter ? 8 + 6 * strokeWidth : 1 + 2 * strokeWidth;

const edges = new WeakMap<Freedraw, Point[]>();

function edgeOf(stroke: Freedraw): Point[] {
  let edge = edges.get(stroke);
  if (!edge) {
    const samples = uprightPoints(stroke).map(([x, y], i) => [x, y, stroke.pressures?.[i] ?? 0.5]);
    const simulatePressure = stroke.pressures === null;
    edge = getStroke(samples, { size: nibOf(stroke), thinning: 0.6, streamline: 0.35, simulatePressure, last: true });
    edges.set(stroke, edge);
  }
  return edge;
}

export const freedraw: ShapeDefinition<Freedraw> = {
  ...line,
  name: 'Drawing',
  defaults: { pressures: null, highlighter: false },
  outline: uprightPoints,
  overhang: nibOf,
  paint({ surface, paper, scale }, stroke) {
    if (stroke.fill && isLoop(uprightPoints(stroke))) {
      tracePolyline(surface.path(), uprightPoints(stroke));
      surface.fill(stroke.fill);
    }
    if (!stroke.stroke) return;
    const colour = legibleOn(paper, stroke.stroke);
    if (stroke.highlighter || nibOf(stroke) * scale < SWELL_VISIBLE) {
      const points = uprightPoints(stroke);
      // The repeated point makes a single tap a dot.
      tracePolyline(surface.path(), [...points, points.at(-1)!]);
      surface.stroke(colour, nibOf(stroke) * (stroke.highlighter ? 1 : 0.75));
    } else {
      tracePolyline(surface.path(), edgeOf(stroke), true);
      surface.fill(colour);
    }
  },
};
