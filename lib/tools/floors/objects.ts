/** How every tool adds, moves and resizes an object on a floor, so that no two of them disagree. */
import * as z from 'zod';
import type { Draft } from '../../board/draft';
import { newId } from '../../board/ids';
import { addElement, moveElements } from '../../board/operations/edit';
import type { Element, ElementFields } from '../../board/records';
import { Refused } from '../../board/refusal';
import { CATALOGUE, type FloorKind, type FloorObject } from '../../floor/catalogue';
import { noValidPlan } from '../../floor/no-valid-plan';
import {
  copyLabeller,
  movedTo,
  newFloorObject,
  ontoGrid,
  ontoWall,
  reshape,
  restingBox,
  sizeFor,
} from '../../floor/placing';
import { positionSchema, sideSchema } from '../../floor/spec-schema';
import { nearestSpot, suggestSpot } from '../../floor/spots';
import { runToEnd } from '../../floor/task';
import { metres } from '../../floor/units';
import { badInput, parseInput } from '../arguments';

const placementSchema = z
  .object({ x: positionSchema, y: positionSchema, width: sideSchema, height: sideSchema })
  .partial();
/** In metres. */
type Placement = z.infer<typeof placementSchema>;

function checked(kind: FloorKind, given: Placement): Placement {
  const { width, height } = given;
  if (kind === 'round_table' && width && height && width !== height)
    throw badInput('height', 'a round table is as high as it is wide.', 'Give width alone: it is the diameter.');
  return parseInput(placementSchema, given);
}

/** The object that these arguments ask for, where it would come to rest. It is not added. */
export function objectAt(draft: Draft, kind: FloorKind, given: Placement, fields: ElementFields = {}): FloorObject {
  const { x = 0, y = 0, width, height } = checked(kind, given);
  const box = restingBox(draft, kind, { x: metres(x), y: metres(y), ...sizeFor(kind, width, height) });
  return newFloorObject(draft, kind, box, fields);
}

export function addFloorObject(draft: Draft, kind: FloorKind, given: Placement, fields: ElementFields): Element {
  if (!draft.header.floor) throw badInput('kind', `${kind} belongs on a floor plan.`, 'Call create_floor first.');
  if ((given.x === undefined) !== (given.y === undefined))
    throw badInput(given.x === undefined ? 'x' : 'y', 'give both x and y, or neither for a free spot.');
  const object = objectAt(draft, kind, given, fields);
  return given.x === undefined ? addAtSpot(draft, object, suggestSpot) : addElement(draft, object);
}

/** A copy cannot overlap its original, so it takes the nearest legal place. */
export function duplicateFloorObject(draft: Draft, original: FloorObject): Element {
  const fields = {
    id: newId(),
    index: draft.nextIndex(),
    text: copyLabeller(draft)(original),
    locked: false,
    groups: null,
  };
  return addAtSpot(draft, movedTo({ ...original, ...fields }, draft.boxOf(original)), nearestSpot);
}

function addAtSpot(draft: Draft, object: FloorObject, find: typeof suggestSpot): Element {
  const spot = runToEnd(find(draft, object));
  if (spot.box) return addElement(draft, movedTo(object, spot.box));
  const problem = `There is no legal place for this ${CATALOGUE[object.kind].name.toLowerCase()}.`;
  const { ok: _ok, reason, message, next_step, ...details } = noValidPlan(draft, problem, spot.rule);
  throw new Refused(reason, message, next_step, details);
}

/** What is left out stays as it is, on the grid or not. */
export function placeFloorObject(draft: Draft, object: FloorObject, given: Placement): void {
  const { x, y, width, height } = checked(object.kind, given);
  if ([x, y, width, height].every((value) => value === undefined)) return;
  const from = draft.boxOf(object);
  const size = sizeFor(object.kind, width, height, from);
  const snapped = ontoGrid(draft, { x: metres(x ?? 0), y: metres(y ?? 0), ...size });
  const wanted = { ...snapped, x: x === undefined ? from.x : snapped.x, y: y === undefined ? from.y : snapped.y };
  const box = object.kind === 'exit' ? ontoWall(draft, wanted) : wanted;
  if (box.width === from.width && box.height === from.height)
    moveElements(draft, [object.id], [box.x - from.x, box.y - from.y]);
  else reshape(draft, object, box);
}
