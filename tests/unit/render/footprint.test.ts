import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { containsPoint, grow } from '@/lib/geometry/box';
import { boxGeometry, lineGeometry } from '@/lib/geometry/placement';
import { footprintOf } from '@/lib/render/footprint';
import { paintElement } from '@/lib/render/painter';
import { blankDraft } from '../../support/test-board';

/** Points along every stroke that an element paints, each with half the stroke's width. */
function strokedPoints(scene, element) {
  const stroked = [];
  let points;
  const pen = {
    moveTo: (...to) => points.push(to),
    lineTo: (...to) => points.push(to),
    bezierCurveTo(...values) {
      const controls = [points.at(-1), values.slice(0, 2), values.slice(2, 4), values.slice(4)];
      for (const t of [0.2, 0.35, 0.5, 0.65, 0.8, 1]) {
        const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
        points.push([0, 1].map((axis) => controls.reduce((sum, point, i) => sum + weights[i] * point[axis], 0)));
      }
    },
    closePath() {},
  };
  const surface = {
    path: () => ((points = []), pen),
    stroke: (_colour, width) => stroked.push(...points.map((point) => [point, width / 2])),
    fill() {},
  };
  paintElement({ surface, scene, paper: '#ffffff', scale: 1 }, element);
  return stroked;
}

it('a hand-drawn line of any length stays in its footprint, so a repaint leaves no trace of it', async () => {
  const draft = await blankDraft();
  const length = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 300, max: 30_000 }));
  const shapes = fc.record({
    id: fc.stringMatching(/^[a-z]{8}$/),
    kind: fc.constantFrom('rectangle', 'ellipse', 'diamond', 'line', 'arrow'),
    strokeWidth: fc.constantFrom(1, 2, 4, 16),
    rounded: fc.boolean(),
    width: length,
    height: length,
  });
  fc.assert(
    fc.property(shapes, ({ id, kind, width, height, ...style }) => {
      const corners = [
        [0, 0],
        [width, height],
      ];
      const geometry = ['line', 'arrow'].includes(kind)
        ? lineGeometry(corners)
        : boxGeometry({ x: 0, y: 0, width, height });
      const element = draft.add(newElement(draft, kind, { ...style, id, geometry, look: 'sketch', fill: null }));
      const footprint = footprintOf(draft, element, 96);
      const points = strokedPoints(draft, element);
      expect(points.length).toBeGreaterThan(1);
      const outside = points.filter(
        ([point, half]) => !footprint.some((box) => containsPoint(grow(box, -half), point)),
      );
      expect(outside).toEqual([]);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
