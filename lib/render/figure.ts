/** Fills and strokes a traced path in an element's style, clean or hand-drawn. */
import { RoughGenerator } from 'roughjs/bin/generator';
import { svgPath } from 'roughjs/bin/renderer';
import type { Op, OpSet } from 'roughjs/bin/core';
import type { Element } from '../board/records';
import type { Brush } from './brush';
import { legibleOn } from './colours';
import { PathData } from './path-data';
import type { Pen } from './surface';

/** Below this scale the wobble of a hand-drawn line is less than a pixel. */
const SKETCH_SCALE = 0.25;

/** A line bows with its length up to this many pixels. A longer one would leave its element's bounds. */
const LONGEST_BOW = 1_000;

const rough = new RoughGenerator();
/** By path, since an element can paint several. */
const sketches = new WeakMap<Element, { data: string; sets: OpSet[] }[]>();

function dashesOf({ dash, strokeWidth }: Element): number[] | undefined {
  if (dash === 'solid') return undefined;
  return dash === 'dashed' ? [6 + strokeWidth, 5 + 2 * strokeWidth] : [0.5, 4 + 2 * strokeWidth];
}

export function paintFigure(brush: Brush, element: Element, trace: (pen: Pen) => void, fill = element.fill): void {
  const { surface } = brush;
  const stroke = element.stroke && element.strokeWidth ? legibleOn(brush.paper, element.stroke) : null;
  const hatched = fill !== null && element.fillStyle !== 'solid';
  if ((element.look === 'clean' && !hatched) || brush.scale < SKETCH_SCALE) {
    trace(surface.path());
    if (fill) surface.fill(hatched ? `${fill.slice(0, 7)}60` : fill);
    if (stroke) surface.stroke(stroke, element.strokeWidth, dashesOf(element));
    return;
  }
  if (fill && !hatched) {
    trace(surface.path());
    surface.fill(fill);
  }
  // A solid hand-drawn line is drawn twice and a broken one once, which would look fainter.
  const width = element.strokeWidth + (element.look === 'sketch' && element.dash !== 'solid' ? 0.5 : 0);
  for (const { type, ops } of sketchOf(brush, element, trace, hatched)) {
    replay(surface.path(), ops);
    if (type === 'fillSketch' && fill) surface.stroke(fill, Math.max(0.5, element.strokeWidth / 2));
    else if (stroke) surface.stroke(stroke, width, dashesOf(element));
  }
}

function sketchOf({ scene }: Brush, element: Element, trace: (pen: Pen) => void, hatched: boolean): OpSet[] {
  const path = new PathData();
  trace(path);
  const kept = sketches.get(element) ?? [];
  const known = kept.find(({ data }) => data === path.data);
  if (known) return known.sets;
  const { width, height } = element.kind === 'arrow' ? scene.boxOf(element) : element.geometry;
  const small = !element.geometry.points && Math.min(width, height) < 24;
  const options = {
    seed: seedOf(element.id),
    roughness: element.look === 'clean' ? 0 : small ? 0.4 : 1,
    bowing: Math.min(1, LONGEST_BOW / Math.hypot(width, height)),
    preserveVertices: true,
    disableMultiStroke: element.dash !== 'solid' || element.look === 'clean',
    fill: hatched ? 'hatch' : undefined,
    fillStyle: element.fillStyle,
    // A huge shape gets wider gaps, so that its cost stays bounded.
    hachureGap: Math.max(4, 4 * element.strokeWidth, (width + height) / 1_000),
  };
  // `path` also works out the polygon to hatch, which is half its time, even when there is no fill.
  const sets = hatched
    ? rough.path(path.data, options).sets
    : [svgPath(path.data, { ...rough.defaultOptions, ...options })];
  sketches.set(element, [...kept.slice(-1), { data: path.data, sets }]);
  return sets;
}

/** The same element always wobbles the same way. */
export const seedOf = (id: string): number =>
  [...id].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 2 ** 31, 7) || 1;

function replay(pen: Pen, ops: readonly Op[]): void {
  for (const { op, data } of ops) {
    const values = data as [number, number, number, number, number, number];
    if (op === 'move') pen.moveTo(values[0], values[1]);
    else if (op === 'lineTo') pen.lineTo(values[0], values[1]);
    else pen.bezierCurveTo(...values);
  }
}
