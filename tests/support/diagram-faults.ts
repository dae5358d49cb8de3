/** Judges a drawing from its outlines alone, with none of the router's own tests. */
import { boxAround, contains, cornersOf, grow, intersects } from '../../lib/geometry/box';
import { distanceToPolyline, polygonContains, segmentsCross, segmentsOf } from '../../lib/geometry/polyline';
import { shapeOf } from '../../lib/shapes/table';

const isShape = (element) => !shapeOf(element).linear && element.kind !== 'frame';
const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

/** How often different routes cross. Merely touching does not count. */
export function crossingsOf(routes) {
  const segments = routes
    .flatMap((points, route) => segmentsOf(points).map(([a, b]) => ({ a, b, route, box: boxAround([a, b]) })))
    .sort((p, q) => p.box.x - q.box.x);
  let crossings = 0;
  segments.forEach(({ a, b, route, box }, i) => {
    for (let j = i + 1; j < segments.length && segments[j].box.x <= box.x + box.width; j++) {
      const { a: c, b: d, route: other } = segments[j];
      if (other !== route && turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) crossings++;
    }
  });
  return crossings;
}

export const routesOf = (scene) => scene.all('arrow').map((arrow) => scene.outlineOf(arrow));

function enters(points, outline) {
  const sides = segmentsOf(outline, true);
  return (
    points.some((point) => polygonContains(outline, point)) ||
    segmentsOf(points).some((segment) => sides.some((side) => segmentsCross(segment, side)))
  );
}

const framesAround = (scene, { frame }) => (frame ? [frame, ...framesAround(scene, scene.element(frame))] : []);

function shapeFaults(scene, shape) {
  const faults = [];
  const box = scene.boxOf(shape);
  for (const other of scene.search(box)) {
    if (shapeOf(other).linear || other.id <= shape.id || !intersects(grow(box, -0.5), scene.boxOf(other))) continue;
    if (!framesAround(scene, shape).includes(other.id) && !framesAround(scene, other).includes(shape.id))
      faults.push(`overlap: ${shape.text} and ${other.text}`);
  }
  if (shape.frame && !contains(scene.element(shape.frame).geometry, box))
    faults.push(`outside its frame: ${shape.text}`);
  const area = shapeOf(shape).textArea?.(shape, scene);
  const block = area && shape.text && scene.typesetter.layout(shape.text, shape, area.width);
  if (block && (block.width > area.width + 0.5 || block.height > area.height + 0.5))
    faults.push(`overflow: ${shape.text}`);
  return faults;
}

function arrowFaults(scene, arrow) {
  const faults = [];
  const path = scene.outlineOf(arrow);
  const ends = [arrow.from, arrow.to].map(({ id }) => scene.element(id));
  const name = ends.map(({ text }) => text).join(' to ');
  ends.forEach((end, i) => {
    if (distanceToPolyline(path.at(-i), scene.outlineOf(end), true) > 1) faults.push(`loose end: ${name}`);
  });
  const near = new Set(segmentsOf(path).flatMap((segment) => scene.search(boxAround(segment))));
  for (const shape of [...near].filter(isShape)) {
    if (!ends.includes(shape) && enters(path, scene.outlineOf(shape)))
      faults.push(`through: ${name} crosses ${shape.text}`);
  }
  if (!arrow.text) return faults;
  const label = shapeOf(arrow).labelBox(arrow, scene);
  for (const other of scene.search(label)) {
    if (isShape(other) && enters([...cornersOf(label), [label.x, label.y]], scene.outlineOf(other)))
      faults.push(`label on node: ${arrow.text} on ${other.text}`);
    if (
      other.kind === 'arrow' &&
      other.text &&
      other.id > arrow.id &&
      intersects(grow(label, -1), shapeOf(other).labelBox(other, scene))
    )
      faults.push(`label on label: ${arrow.text} on ${other.text}`);
  }
  return faults;
}

/** Each begins with its kind and a colon. */
export const faultsOf = (scene) =>
  scene.elements().flatMap((element) => {
    if (element.kind === 'arrow') return arrowFaults(scene, element);
    return shapeOf(element).linear ? [] : shapeFaults(scene, element);
  });
