/** The element properties that add_element, update_element and their batch forms share. */
import * as z from 'zod';
import type { Draft } from '../../board/draft';
import { fitted, geometryFor, newElement, proportioned } from '../../board/operations/create';
import { addElement, editElement, moveElements } from '../../board/operations/edit';
import { captionsOn } from '../../board/operations/marks';
import type { Element, ElementFields, Kind } from '../../board/records';
import { FLOOR_KINDS, isFloorKind, isFloorObject } from '../../floor/catalogue';
import { seatsSchema } from '../../floor/spec-schema';
import { unitOf } from '../../floor/units';
import { freeSpot } from '../../geometry/free-space';
import { stretched } from '../../geometry/placement';
import { LIMITS } from '../../limits';
import { SHAPES, shapeOf } from '../../shapes/table';
import { badInput, colour, coordinate, length, text } from '../arguments';
import { addFloorObject, placeFloorObject } from '../floors/objects';

export const DIAGRAM_KINDS = ['rectangle', 'ellipse', 'diamond', 'text', 'sticky', 'frame'] as const;

export const addableKind = z
  .enum([...DIAGRAM_KINDS, ...FLOOR_KINDS])
  .describe('stage and the kinds after it are for floors. For an arrow use connect_elements.');

export const properties = {
  text: text.optional().describe('Plain text. It wraps, and the shape grows to fit it.'),
  x: coordinate.optional().describe('The left edge: pixels on a diagram; metres on a floor, snapped to 0.5.'),
  y: coordinate.optional().describe('The top edge.'),
  width: length.optional().describe('On a floor, swap width and height for a quarter turn.'),
  height: length.optional(),
  fill: colour.optional().describe('A CSS colour, or "none".'),
  stroke: colour.optional().describe('The colour of the outline, or of the letters of a text element.'),
  font_size: z.number().min(LIMITS.fontSize.min).max(LIMITS.fontSize.max).optional().describe('In pixels.'),
  seats: seatsSchema.optional().describe('For an object on a floor.'),
};
export type Properties = z.infer<z.ZodObject<typeof properties>>;

function styleFields(kind: Kind, input: Properties): ElementFields {
  if (input.seats !== undefined && !isFloorKind(kind)) throw badInput('seats', 'only an object on a floor has seats.');
  const fields = {
    seats: input.seats,
    text: input.text,
    fill: input.fill,
    fontSize: input.font_size,
    [kind === 'text' ? 'ink' : 'stroke']: input.stroke,
  };
  const wraps = kind === 'text' && input.width !== undefined ? true : undefined;
  return Object.fromEntries(Object.entries({ ...fields, wraps }).filter(([, value]) => value !== undefined));
}

export function addWithProperties(draft: Draft, kind: Kind, input: Properties): Element {
  if (isFloorKind(kind)) return addFloorObject(draft, kind, input, styleFields(kind, input));
  if (kind === 'text' && !input.text?.trim()) throw badInput('text', 'a text element with no text cannot be seen.');
  const unit = unitOf(draft);
  const scaled = (value?: number): number | undefined => (value === undefined ? undefined : value * unit);
  const size = {
    width: scaled(input.width) ?? SHAPES[kind].size.width,
    height: scaled(input.height) ?? SHAPES[kind].size.height,
  };
  const blank = newElement(draft, kind, {
    geometry: geometryFor(kind, { x: 0, y: 0, ...size }),
    ...styleFields(kind, input),
  });
  const element = (input.width === undefined ? proportioned : fitted)(blank, draft.typesetter);
  const spot = input.x === undefined || input.y === undefined ? freeSpot(draft, element.geometry) : element.geometry;
  const geometry = { ...element.geometry, x: scaled(input.x) ?? spot.x, y: scaled(input.y) ?? spot.y };
  return addElement(draft, { ...element, geometry });
}

export function moveTo(draft: Draft, element: Element, x?: number, y?: number): void {
  if (x === undefined && y === undefined) return;
  if (draft.header.floor && isFloorObject(element)) return placeFloorObject(draft, element, { x, y });
  if (element.kind === 'arrow' && (element.from || element.to)) {
    throw badInput(
      x === undefined ? 'y' : 'x',
      'an attached arrow follows its shapes.',
      'Move the shapes at its ends.',
    );
  }
  const unit = unitOf(draft);
  const box = draft.header.floor ? draft.boxOf(element) : element.geometry;
  const ids = [element, ...captionsOn(draft, element)].map(({ id }) => id);
  moveElements(draft, ids, [x === undefined ? 0 : x * unit - box.x, y === undefined ? 0 : y * unit - box.y]);
}

export function updateWithProperties(draft: Draft, original: Element, input: Properties): Element {
  const { name, resize, textArea } = shapeOf(original);
  const resizes = input.width !== undefined || input.height !== undefined;
  if (resizes && resize === 'none')
    throw badInput(input.width ? 'width' : 'height', `this ${name.toLowerCase()} cannot be resized.`);
  if (input.text && !textArea)
    throw badInput('text', `this ${name.toLowerCase()} shows no text.`, 'Add a text element beside it.');
  if (draft.header.floor && isFloorObject(original)) {
    placeFloorObject(draft, original, input);
    return editElement(draft, draft.element(original.id)!, styleFields(original.kind, input));
  }
  moveTo(draft, original, input.x, input.y);
  const element = draft.element(original.id)!;
  const unit = unitOf(draft);
  const { geometry } = element;
  const size = {
    width: input.width ? input.width * unit : geometry.width,
    height: input.height ? input.height * unit : geometry.height,
  };
  return editElement(draft, element, {
    ...styleFields(element.kind, input),
    ...(resizes && { geometry: stretched(geometry, { ...geometry, ...size }) }),
  });
}
