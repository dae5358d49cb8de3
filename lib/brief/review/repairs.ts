/** The edits behind one-click fixes. */
import { pickFields } from '../../board/change';
import type { Draft } from '../../board/draft';
import { newElement } from '../../board/operations/create';
import { addElement, connect, editElement, moveEach, moveElements } from '../../board/operations/edit';
import type { Arrow, Element, ElementFields } from '../../board/records';
import type { Scene } from '../../board/scene';
import { boxAt, centreOf, contains, grow, join, type Box, type Size } from '../../geometry/box';
import { freeSpot } from '../../geometry/free-space';
import { isSolid, shapesUnderLabel } from '../../geometry/obstacles';
import { boxGeometry, shifted } from '../../geometry/placement';
import { between, subtract, type Point } from '../../geometry/point';
import { routeArrows } from '../../geometry/routing';
import { sizedToText } from '../../layout/diagram-elements';
import { TONES } from '../../render/colours';
import type { StepLook } from '../draft';
import type { Wire } from './coverage';
import { callTo, type Repair, type ToolCall } from './finding';
import type { Vertex } from './graph';

/** Between two steps: room for an arrow and a short label. */
const GAP = 44;

const sideOf = (size: Size, axis: 0 | 1): number => (axis ? size.height : size.width);
const along = (axis: 0 | 1, length: number): Point => (axis ? [0, length] : [length, 0]);

/** Joins two shapes with an arrow that looks like `model`, or like one that they have already. */
function link(draft: Draft, fromId: string, toId: string, text: string, model?: Arrow): void {
  const like = model ?? draft.arrowsOf(fromId)[0] ?? draft.arrowsOf(toId)[0];
  const style = like && pickFields(like, ['route', 'stroke', 'strokeWidth', 'look', 'font', 'fontSize']);
  connect(draft, draft.element(fromId)!, draft.element(toId)!, { ...style, text } as ElementFields);
}

export function drawWires(draft: Draft, wires: readonly Wire[], model?: Arrow): void {
  for (const { from, to, label } of wires) link(draft, from.element.id, to.element.id, label, model);
}

export const wireCalls = (wires: readonly Wire[]): ToolCall[] =>
  wires.map(({ from, to, label }) =>
    callTo('connect_elements', { from: from.element.id, to: to.element.id, ...(label && { label }) }),
  );

export const deleteCall = ({ id }: Element): ToolCall => callTo('delete_element', { id });

export const connecting = (wires: readonly Wire[]): Repair | undefined =>
  wires.length ? { label: 'Connect as in the brief', apply: (draft) => drawWires(draft, wires) } : undefined;

export const removing = (arrow: Arrow): Repair => ({
  label: 'Remove the arrow',
  apply: (draft) => draft.remove(arrow.id),
});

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
  const across = between(start, end, 0.5);
  return axis ? [across[0], middle] : [middle, across[1]];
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
  const { font, fontSize, look: stroke } = (before ?? after)?.element ?? newElement(draft, look.shape);
  const blank = newElement(draft, look.shape, { text: label, font, fontSize, look: stroke, ...TONES[look.tone] });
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

/** Gives the places of `drawn` to `wanted`, in order. */
export function exchangePlaces(draft: Draft, drawn: readonly Element[], wanted: readonly Element[]): void {
  if (wanted.some(({ locked }) => locked)) return;
  const offsetOf = (i: number): Point => subtract(centreOf(drawn[i]!.geometry), centreOf(wanted[i]!.geometry));
  moveEach(
    draft,
    wanted.map(({ id }, i) => ({ ids: [id], offset: offsetOf(i) })),
  );
}

function clearSpotFor(scene: Scene, element: Element): Box {
  const box = scene.boxOf(element);
  const spot = freeSpot(scene, box, centreOf(box));
  return {
    ...element.geometry,
    x: Math.round(element.geometry.x + spot.x - box.x),
    y: Math.round(element.geometry.y + spot.y - box.y),
  };
}

export function moveCall(scene: Scene, element: Element): ToolCall {
  const { x, y } = clearSpotFor(scene, element);
  return callTo('move_element', { id: element.id, x, y });
}

export function moveClear(draft: Draft, element: Element): void {
  const { x, y } = clearSpotFor(draft, element);
  moveElements(draft, [element.id], [x - element.geometry.x, y - element.geometry.y]);
}

/** Routes an arrow afresh. Whatever still lies in its way, or under its label, is moved. */
export function clearWayFor(draft: Draft, { id }: Arrow, inTheWay: (scene: Scene, arrow: Arrow) => Element[]): void {
  draft.update(id, { manual: false });
  routeArrows(draft, [id]);
  for (const shape of inTheWay(draft, draft.element(id) as Arrow)) if (!shape.locked) moveClear(draft, shape);
}

/** Slides a label along its arrow to the free place nearest the middle. */
export function clearLabel(draft: Draft, arrow: Arrow): void {
  const places = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
  const labelAt = places.find((share) => shapesUnderLabel(draft, { ...arrow, labelAt: share }).length === 0);
  if (labelAt === undefined) clearWayFor(draft, arrow, shapesUnderLabel);
  else draft.update(arrow.id, { labelAt });
}

export function resizeTo(draft: Draft, element: Element, box: Box): void {
  editElement(draft, element, { geometry: { ...element.geometry, ...box } });
}
