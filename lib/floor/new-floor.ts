/** Starts a floor from a description in metres: a template, a tool's arguments or a plan file. */
import kestrel from '../../assets/templates/kestrel.json';
import willowmere from '../../assets/templates/willowmere.json';
import type { Draft } from '../board/draft';
import { HEADER_ID } from '../board/ids';
import { newHeader } from '../board/records';
import { Refused } from '../board/refusal';
import { builtInRules } from './built-in-rules';
import { CATALOGUE, type FloorKind, type FloorObject } from './catalogue';
import { labelMaker, newFloorObject, ontoWall, sizeFor } from './placing';
import { isRoomAllowed, metres, ROOM_LIMIT, type Room } from './units';

interface ObjectSpec {
  kind: FloorKind;
  label?: string;
  x: number;
  y: number;
  width?: number;
  height?: number;
  seats?: number;
  locked?: boolean;
}

export interface FloorSpec {
  name: string;
  width_m: number;
  height_m: number;
  capacity: number;
  units?: Room['units'];
  objects?: readonly ObjectSpec[];
}

export const TEMPLATES = { willowmere, kestrel } as Record<'willowmere' | 'kestrel', FloorSpec>;

/**
 * Fills the draft of a new board, and gives the objects in the order of the description. They go where it says and
 * not onto the grid, since it describes a real room.
 */
export function buildFloor(draft: Draft, spec: FloorSpec): FloorObject[] {
  const { name: title, width_m, height_m, capacity, units = 'metres', objects = [] } = spec;
  const floor = { width: metres(width_m), height: metres(height_m), capacity, units };
  if (!isRoomAllowed(floor.width, floor.height))
    throw new Refused('TOO_LARGE', ROOM_LIMIT, 'Plan it as several floors.');
  draft.add(newHeader({ title, kind: 'floor', mode: 'propose', floor }));
  for (const rule of builtInRules()) draft.add(rule);

  const added = objects.map(({ kind, label = '', x, y, width, height, seats, locked = false }) => {
    const box = { x: metres(x), y: metres(y), ...sizeFor(kind, width, height) };
    return draft.add(newFloorObject(draft, kind, box, { text: label, seats: seats ?? CATALOGUE[kind].seats, locked }));
  });
  // These wait for the rest: a later obstacle can be an exit's wall, and a later label can take a number.
  const nextLabel = labelMaker(draft);
  return added.map(({ id, kind, geometry }, i) => {
    if (kind === 'exit') draft.update(id, { geometry: { ...geometry, ...ontoWall(draft, geometry) } });
    if (objects[i]!.label === undefined) draft.update(id, { text: nextLabel(kind) });
    return draft.element(id) as FloorObject;
  });
}

/** Replaces a floor's room, objects and rules by a template's. A name that the person chose, the brief and units stay. */
export function resetFloor(draft: Draft, template: FloorSpec): void {
  const { title, brief, paper, floor } = draft.header;
  const isOwnName = Object.values(TEMPLATES).every(({ name }) => name !== title);
  for (const { id } of [...draft.elements(), ...draft.all('rule')]) draft.remove(id);
  buildFloor(draft, { ...template, units: floor!.units, ...(isOwnName && { name: title }) });
  draft.update(HEADER_ID, { brief, paper });
}
