/** What is drawn over a picture marks a place on it, and so goes wherever the picture goes. Nothing is stored for this. */
import { boxAt, centreOf, contains, containsPoint, grow } from '../../geometry/box';
import { isSolid } from '../../geometry/obstacles';
import { boardPoints, lineGeometry } from '../../geometry/placement';
import { rotate, withinOneTurn, type Point } from '../../geometry/point';
import { shapeOf } from '../../shapes/table';
import type { Draft } from '../draft';
import { byStacking, type Element } from '../records';
import type { Scene } from '../scene';
import { fitted, scaledFont } from './create';
import { withContents } from './frames';

/** A ring around something at the picture's edge reaches past it, by at most this share of its longer side. */
const OVERHANG = 0.15;

export const isPicture = (element: Element): boolean => !!shapeOf(element).picture?.(element).height;

/** A stroke, a loose arrow, free text, or an empty outline around something. */
function canMark(element: Element): boolean {
  if (element.locked || element.part) return false;
  if (element.kind === 'arrow') return !element.from && !element.to;
  const shape = shapeOf(element);
  return shape.linear || element.kind === 'text' || !(shape.container || shape.picture || element.fill || element.text);
}

/** The topmost of these pictures that the element lies on. */
function pictureUnder(scene: Scene, element: Element, pictures: readonly Element[]): Element | undefined {
  const box = scene.boxOf(element);
  const bears = (picture: Element): boolean => {
    const whole = scene.boxOf(picture);
    const reach = OVERHANG * Math.max(whole.width, whole.height);
    return byStacking(picture, element) < 0 && containsPoint(whole, centreOf(box)) && contains(grow(whole, reach), box);
  };
  return pictures.filter(bears).sort(byStacking).at(-1);
}

export function marksOn(scene: Scene, ids: Iterable<string>): Element[] {
  return scene
    .elementsOf(ids)
    .filter(isPicture)
    .flatMap((picture) => {
      const near = scene.search(scene.boxOf(picture));
      const pictures = near.filter(isPicture);
      return near.filter((each) => canMark(each) && pictureUnder(scene, each, pictures)?.id === picture.id);
    });
}

/** The free text that stands in for the label of a wordless shape: it lies within it, and nothing else does. */
export function captionsOn(scene: Scene, shape: Element): Element[] {
  if (shape.text || !isSolid(shape)) return [];
  const box = scene.boxOf(shape);
  const within = scene
    .search(box)
    .filter((each) => each !== shape && isSolid(each) && contains(box, scene.boxOf(each)));
  return within.every((each) => each.kind === 'text' && canMark(each)) ? within : [];
}

export const withMarks = (scene: Scene, ids: Iterable<string>): string[] => [
  ...new Set([...ids, ...marksOn(scene, ids).map(({ id }) => id)]),
];

/** All that goes where these elements go. A mark can reach out of the frame that holds its picture. */
export function withCargo(scene: Scene, ids: Iterable<string>): Element[] {
  const framed = withContents(scene, ids).map(({ id }) => id);
  return scene.elementsOf(withMarks(scene, framed));
}

/** After these elements were resized or turned, puts the marks back on the pictures among them. Gives all the ids. */
export function carryMarks(draft: Draft, before: Scene, ids: readonly string[]): string[] {
  const changed = new Set(ids);
  for (const was of before.elementsOf(ids).filter(isPicture)) {
    const now = draft.element(was.id)!;
    const [from, to] = [shapeOf(was).picture!(was), shapeOf(now).picture!(now)];
    const [scaleX, scaleY] = [to.width / from.width, to.height / from.height];
    const place = (point: Point): Point => {
      const [x, y] = rotate(point, centreOf(was.geometry), -was.geometry.angle);
      const upright: Point = [to.x + (x - from.x) * scaleX, to.y + (y - from.y) * scaleY];
      return rotate(upright, centreOf(now.geometry), now.geometry.angle);
    };
    for (const mark of marksOn(before, [was.id]).filter(({ id }) => !changed.has(id))) {
      const { width, height, angle, points } = mark.geometry;
      const geometry = points
        ? lineGeometry(boardPoints(mark.geometry).map(place))
        : {
            ...boxAt(place(centreOf(mark.geometry)), { width: width * scaleX, height: height * scaleY }),
            angle: withinOneTurn(angle + now.geometry.angle - was.geometry.angle),
            points,
          };
      const fontSize = mark.kind === 'text' ? scaledFont(mark, scaleX) : mark.fontSize;
      draft.add(fitted({ ...mark, geometry, fontSize }, draft.typesetter));
      changed.add(mark.id);
    }
  }
  return [...changed];
}
