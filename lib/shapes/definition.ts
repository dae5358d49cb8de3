import type { Element, ElementFields, Geometry } from '../board/records';
import type { Scene } from '../board/scene';
import type { Box, Size } from '../geometry/box';
import type { Point } from '../geometry/point';
import type { Brush } from '../render/brush';
import type { Typesetter } from '../render/typesetter';

/** All that the rest of the app knows about one kind of element. */
export interface ShapeDefinition<E extends Element = Element> {
  name: string;
  size: Size;
  /** Where it differs from the common defaults, and every field of its own. */
  defaults: ElementFields;
  /** An open route, not an area. */
  linear: boolean;
  /** Arrows can attach to it. */
  connectable: boolean;
  /** It carries what lies inside it. */
  container: boolean;
  resize: 'free' | 'proportional' | 'none';
  /** The edge in board coordinates, before the element's angle is applied. */
  outline(element: E): Point[];
  /** How far its paint reaches past the outline. */
  overhang(element: E): number;
  /** Where its text is set, before the angle is applied. Absent if it shows no text. */
  textArea?(element: E, scene: Scene): Box;
  /** The box of a label that can lie outside the outline. */
  labelBox?(element: E, scene: Scene): Box;
  /** Where its picture is, before the angle is applied; of no height if it has none. What is drawn there goes with it. */
  picture?(element: E): Box;
  /** The geometry at which its text fits. Absent if text never changes its size. */
  fit?(element: E, typesetter: Typesetter): Geometry;
  paint(brush: Brush, element: E): void;
}
