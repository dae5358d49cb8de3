import type { Draft } from '../board/draft';
import { nameOf } from '../board/naming';
import { DEFAULT_STYLE, newElement } from '../board/operations/create';
import { addElement, connect } from '../board/operations/edit';
import { pickFields } from '../board/change';
import type { Element, ElementFields } from '../board/records';
import { boxAt, centreOf } from '../geometry/box';
import { freeSpot } from '../geometry/free-space';
import { boxGeometry } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { SHAPES } from '../shapes/table';
import type { Editor } from './editor';
import { styleFor } from './styling';
import { startEditing } from './text-editing';

const GAP = 56;
const REPEATED_KINDS: readonly Element['kind'][] = ['rectangle', 'ellipse', 'sticky'];

/** A blank shape like `from`, centred on a point. After a decision, a picture or text comes a plain box. */
export function shapeAfter(draft: Draft, from: Element, centre: Point): Element {
  const repeats = REPEATED_KINDS.includes(from.kind);
  const style = (
    repeats || from.kind === 'diamond' ? pickFields(from, Object.keys(DEFAULT_STYLE)) : {}
  ) as ElementFields;
  const box = boxAt(centre, repeats ? from.geometry : SHAPES.rectangle.size);
  return newElement(draft, repeats ? from.kind : 'rectangle', {
    ...style,
    geometry: boxGeometry(box),
  } as ElementFields);
}

export function addConnectedShape(
  editor: Editor,
  from: Element,
  place: { centre: Point } | { direction: Point },
): void {
  const added = editor.edit(`Add a shape after ${nameOf(from)}`, (draft) => {
    let next = shapeAfter(draft, from, 'centre' in place ? place.centre : [0, 0]);
    if ('direction' in place) {
      const [[x, y], [dx, dy]] = [centreOf(from.geometry), place.direction];
      const reach = (side: 'width' | 'height'): number => (from.geometry[side] + next.geometry[side]) / 2 + GAP;
      const wanted: Point = [x + dx * reach('width'), y + dy * reach('height')];
      next = { ...next, geometry: boxGeometry(freeSpot(draft, next.geometry, wanted, from.frame)) };
    }
    const shape = addElement(draft, next);
    connect(draft, from, shape, styleFor(editor, 'arrow'));
    return shape;
  });
  editor.reveal([added.id]);
  startEditing(editor, added);
}
