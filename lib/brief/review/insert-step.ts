/** Draws a missing step into its place in a flow, and makes room for it. */
import type { Draft } from '../../board/draft';
import { newElement } from '../../board/operations/create';
import { addElement, moveElements } from '../../board/operations/edit';
import type { Arrow, Element } from '../../board/records';
import { boxAt, centreOf, contains, grow, join, type Box, type Size } from '../../geometry/box';
import { freeSpot } from '../../geometry/free-space';
import { isSolid } from '../../geometry/obstacles';
import { boxGeometry, shifted } from '../../geometry/placement';
import { between, subtract, type Point } from '../../geometry/point';
import { onAxis, otherAxis } from '../../geometry/ports';
import { sizedToText } from '../../layout/diagram-elements';
import { TONES } from '../../render/colours';
import type { StepLook } from '../draft';
import type { Vertex } from './graph';
import { link } from './repairs';

/** Between two steps: room for an arrow and a short label. */
const GAP = 44;

const sideOf = (size: Size, axis: 0 | 1): number => (axis ? size.height : size.width);
const along = (axis: 0 | 1, length: number): Point => onAxis(axis, length, 0);

/** Moves what lies past a line further on, and stretches the frames that the line runs through. */
function openRoom(draft: Draft, shapes: readonly Element[], axis: 0 | 1, line: number, shift: number): void {
  const ids = new Set(shapes.map(({ id }) => id));
  for (const id of ids) ids.add(draft.element(id)!.frame ?? id);
  const beyond: string[] = [];
  for (const element of draft.elementsOf(ids).filter(({ locked }) => !locked)) {
    const { id, geometry } = element;
    const offset = centreOf(geometry)[axis] - line;
    if (!isSolid(element) && Math.abs(offset) < sideOf(geometry, axis) / 2)
      draft.update(id, { geometry: { ...geometry, ...join(geometry, shifted(geometry, along(axis, shift))) } });
    else if (offset * shift > 0) beyond.push(id);
  }
  moveElements(draft, beyond, along(axis, shift));
}

/** A place between two steps. If they are too close, what lies past the first moves on to open one. */
function openPlaceBetween(
  draft: Draft,
  before: Element,
  after: Element,
  size: Size,
  movable: readonly Element[],
): Point {
  const [start, end] = [centreOf(before.geometry), centreOf(after.geometry)];
  const axis = Math.abs(end[1] - start[1]) >= Math.abs(end[0] - start[0]) ? 1 : 0;
  const sign = Math.sign(end[axis] - start[axis]) || 1;
  const [startHalf, endHalf] = [sideOf(before.geometry, axis) / 2, sideOf(after.geometry, axis) / 2];
  const room = Math.abs(end[axis] - start[axis]) - startHalf - endHalf;
  const lacking = Math.round(sideOf(size, axis) + 2 * GAP - room);
  const shift = lacking > GAP ? lacking : 0;
  if (shift) openRoom(draft, movable, axis, start[axis] + sign * startHalf, sign * shift);
  const middle = start[axis] + sign * (startHalf + (room + shift) / 2);
  return onAxis(axis, middle, between(start, end, 0.5)[otherAxis(axis)]);
}

/** A place one step after a node, or before it, in the direction in which the flow runs there. */
function placePast(draft: Draft, { element, incoming, outgoing }: Vertex, size: Size, sign: 1 | -1): Point {
  const centreNow = ({ id }: Element): Point => centreOf(draft.element(id)!.geometry);
  const centre = centreNow(element);
  const inner = sign > 0 ? incoming[0]?.from : outgoing[0]?.to;
  const run = inner ? subtract(centre, centreNow(inner.element)) : along(1, sign);
  const axis = Math.abs(run[1]) >= Math.abs(run[0]) ? 1 : 0;
  const reach = (sideOf(element.geometry, axis) + sideOf(size, axis)) / 2 + GAP;
  return subtract(centre, along(axis, -(Math.sign(run[axis]) || 1) * reach));
}

export interface Insertion {
  label: string;
  look: StepLook;
  arrivals: readonly { node: Vertex; label: string }[];
  departures: readonly { node: Vertex; label: string }[];
  /** The arrows that skip the step. */
  shortcuts: readonly Arrow[];
  /** What may move to make room. */
  movable: readonly Element[];
}

export function insertStep(draft: Draft, { label, look, arrivals, departures, shortcuts, movable }: Insertion): void {
  const [before, after] = [arrivals[0]?.node, departures[0]?.node];
  const neighbour = (before ?? after)?.element;
  const style = neighbour && { font: neighbour.font, fontSize: neighbour.fontSize, look: neighbour.look };
  const blank = newElement(draft, look.shape, { text: label, ...style, ...TONES[look.tone] });
  const { geometry: size } = sizedToText(blank, draft.typesetter);
  for (const { id } of shortcuts) draft.remove(id);

  const middle = before && after && openPlaceBetween(draft, before.element, after.element, size, movable);
  const besideEnds = [before && placePast(draft, before, size, 1), after && placePast(draft, after, size, -1)];
  const centres = [middle, ...besideEnds].filter((centre) => !!centre);
  const isFree = (box: Box): boolean =>
    draft
      .search(grow(box, 4))
      .every((other) => other.kind === 'arrow' || (!isSolid(other) && contains(other.geometry, box)));
  const geometry = boxGeometry(
    centres.map((centre) => boxAt(centre, size)).find(isFree) ?? freeSpot(draft, size, centres[0]),
  );
  const step = addElement(draft, { ...blank, geometry });

  for (const { node, label: text } of arrivals) link(draft, node.element.id, step.id, text, shortcuts[0]);
  for (const { node, label: text } of departures) link(draft, step.id, node.element.id, text, shortcuts[0]);
}
