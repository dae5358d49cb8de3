/** The edits behind one-click fixes. */
import type { Draft } from '../../board/draft';
import { lookOf } from '../../board/operations/arrow-look';
import { connect, editElement, moveEach, moveElements } from '../../board/operations/edit';
import type { Arrow, Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { unitOf } from '../../floor/units';
import { centreOf, type Box } from '../../geometry/box';
import { freeSpot } from '../../geometry/free-space';
import { bestLabelPlace, TROUBLE } from '../../geometry/label-place';
import { shapesUnderLabel } from '../../geometry/obstacles';
import { subtract, type Point } from '../../geometry/point';
import { routeArrows } from '../../geometry/routing';
import type { Wire } from './coverage';
import { callTo, type Repair, type ToolCall } from './finding';

/** `model` is an arrow that the new one replaces. */
export function link(draft: Draft, fromId: string, toId: string, text: string, model?: Arrow): void {
  connect(draft, draft.element(fromId)!, draft.element(toId)!, { ...(model && lookOf(model)), text });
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

/** Tools take metres on a floor. */
export const inToolUnits = (scene: Scene, lengths: Partial<Box>): Partial<Box> =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, length / unitOf(scene)]));

export function moveCall(scene: Scene, element: Element): ToolCall {
  const { x, y } = clearSpotFor(scene, element);
  return callTo('move_element', { id: element.id, ...inToolUnits(scene, { x, y }) });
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

/** Slides a label along its arrow to a free place, or else makes one. */
export function clearLabel(draft: Draft, arrow: Arrow): void {
  const { labelAt, trouble } = bestLabelPlace(draft, arrow, (area) => draft.search(area), false);
  if (trouble === TROUBLE.onShape) clearWayFor(draft, arrow, shapesUnderLabel);
  else draft.update(arrow.id, { labelAt });
}

export function resizeTo(draft: Draft, element: Element, box: Box): void {
  editElement(draft, element, { geometry: { ...element.geometry, ...box } });
}
