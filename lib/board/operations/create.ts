import type { Box } from '../../geometry/box';
import { boxGeometry, lineGeometry } from '../../geometry/placement';
import { clamp } from '../../geometry/point';
import { LIMITS } from '../../limits';
import { INK } from '../../render/colours';
import type { Typesetter } from '../../render/typesetter';
import { SHAPES, shapeOf } from '../../shapes/table';
import type { Draft } from '../draft';
import { newRecordId } from '../ids';
import type { Element, ElementFields, ElementOf, Geometry, Kind, Style } from '../records';

export const DEFAULT_STYLE: Style = {
  fill: null,
  fillStyle: 'solid',
  stroke: INK,
  strokeWidth: 1.5,
  dash: 'solid',
  opacity: 1,
  look: 'clean',
  rounded: true,
  variant: null,
  ink: null,
  font: 'sans',
  fontSize: 16,
  align: 'center',
  verticalAlign: 'middle',
  heading: false,
};

/** A box as the geometry of a kind: a line runs from corner to corner. */
export function geometryFor(kind: Kind, box: Box): Geometry {
  if (!SHAPES[kind].linear) return boxGeometry(box);
  return lineGeometry([
    [box.x, box.y],
    [box.x + box.width, box.y + box.height],
  ]);
}

/** A complete record that stacks on top. It is not yet added to the draft, nor grown to its text. */
export function newElement<K extends Kind>(
  draft: Pick<Draft, 'nextIndex'>,
  kind: K,
  fields: ElementFields = {},
): ElementOf<K> {
  const shape = SHAPES[kind];
  return {
    type: 'element',
    id: newRecordId(),
    kind,
    geometry: fields.geometry ?? geometryFor(kind, { x: 0, y: 0, ...shape.size }),
    index: draft.nextIndex(),
    text: '',
    frame: null,
    groups: null,
    locked: false,
    link: null,
    part: null,
    ...DEFAULT_STYLE,
    ...shape.defaults,
    ...fields,
  } as ElementOf<K>;
}

/** The element, grown if need be so that its text fits. */
export function fitted<E extends Element>(element: E, typesetter: Typesetter): E {
  const geometry = shapeOf(element).fit?.(element, typesetter) ?? element.geometry;
  return geometry === element.geometry ? element : { ...element, geometry };
}

/** Like `fitted`, but long text also widens the shape, where no one has chosen its width. */
export function proportioned<E extends Element>(element: E, typesetter: Typesetter): E {
  const WIDEST = 480;
  let result = fitted(element, typesetter);
  if (result.kind === 'text' && result.geometry.width > WIDEST) {
    return fitted({ ...element, wraps: true, geometry: { ...element.geometry, width: WIDEST } }, typesetter);
  }
  const ratio = element.geometry.height / element.geometry.width;
  while (result.geometry.height > element.geometry.height && result.geometry.width < WIDEST) {
    if (result.kind === 'text' || result.geometry.height <= 1.2 * ratio * result.geometry.width) break;
    const width = Math.round(result.geometry.width * 1.15);
    const wider = fitted({ ...element, geometry: { ...element.geometry, width } }, typesetter);
    if (typesetter.layout(element.text, element).width < width / 2) break;
    result = wider;
  }
  return result;
}

export const scaledFont = ({ fontSize }: Element, scale: number): number =>
  clamp(Math.round(fontSize * scale * 10) / 10, LIMITS.fontSize.min, LIMITS.fontSize.max);
