/** How objects are made and set down on a floor, for tools and gestures alike. */
import { dequal } from 'dequal/lite';
import type { Draft } from '../board/draft';
import { newElement } from '../board/operations/create';
import { editElement } from '../board/operations/edit';
import type { Element, ElementFields } from '../board/records';
import type { Scene } from '../board/scene';
import { bottomOf, rightOf, type Box, type Size } from '../geometry/box';
import { boxGeometry } from '../geometry/placement';
import { round } from '../geometry/point';
import { SHAPES } from '../shapes/table';
import { CATALOGUE, FLOOR_KINDS, isFloorObject, type FloorKind, type FloorObject } from './catalogue';
import { roomOf } from './room';
import { FLOOR_GRID, metres, snapToGrid, type Room } from './units';
import { FLUSH, nearestWallSeat, offWallBy } from './walls';

/** The size for these sides in metres. One left out is as in `usual`; a round table has one diameter. */
export function sizeFor(kind: FloorKind, width?: number, height?: number, usual: Size = SHAPES[kind].size): Size {
  const [across, down] = kind === 'round_table' ? [width ?? height, width ?? height] : [width, height];
  return { width: across ? metres(across) : usual.width, height: down ? metres(down) : usual.height };
}

/** An exit within `reach` of a wall, laid along that wall. Further off it stays, and breaks the rule on bounds. */
export function ontoWall(scene: Scene, exit: Box, reach = FLOOR_GRID): Box {
  const seat = nearestWallSeat(scene, exit);
  return seat && seat.gap <= reach ? seat.box : exit;
}

/** On the grid, or flush with the far wall if it was put there. */
export function ontoGrid(scene: Scene, box: Box): Box {
  const room = roomOf(scene);
  const snap = (start: number, side: number, end: number): number =>
    Math.abs(start + side - end) <= FLUSH ? end - side : snapToGrid(start);
  const { width, height } = box;
  return { x: snap(box.x, width, room.width), y: snap(box.y, height, room.height), width, height };
}

/** Where an object put down in this box comes to rest. */
export function restingBox(scene: Scene, kind: FloorKind, box: Box, exitReach?: number): Box {
  const snapped = ontoGrid(scene, box);
  return kind === 'exit' ? ontoWall(scene, snapped, exitReach) : snapped;
}

const NUMBERED = /^(\w+) (\d{1,9})$/;

/** Gives "Table 13", "Table 14" and so on, after the highest number on the floor. */
export function labelMaker(scene: Scene): (kind: FloorKind) => string {
  const highest = new Map<string, number>();
  const highestOf = (label: string): number =>
    FLOOR_KINDS.filter((kind) => CATALOGUE[kind].label === label)
      .flatMap((kind) => scene.all(kind))
      .map(({ text }) => NUMBERED.exec(text))
      .reduce((most, match) => (match?.[1] === label ? Math.max(most, Number(match[2])) : most), 0);
  return (kind) => {
    const { label } = CATALOGUE[kind];
    const number = (highest.get(label) ?? highestOf(label)) + 1;
    highest.set(label, number);
    return `${label} ${number}`;
  };
}

/** A copy of "Table 3" takes the next number. A name that someone chose is kept. */
export function copyLabeller(scene: Scene): (original: FloorObject) => string {
  const nextLabel = labelMaker(scene);
  return ({ kind, text }) => (NUMBERED.exec(text)?.[1] === CATALOGUE[kind].label ? nextLabel(kind) : text);
}

/** An object in exactly this box, not yet added to the draft. */
export function newFloorObject(draft: Draft, kind: FloorKind, box: Box, fields: ElementFields = {}): FloorObject {
  const text = 'text' in fields ? fields.text : labelMaker(draft)(kind);
  return newElement(draft, kind, { ...fields, geometry: boxGeometry(box), text }) as FloorObject;
}

export const movedTo = <E extends Element>(element: E, box: Box): E => ({ ...element, geometry: boxGeometry(box) });

/** Gives an object a new upright box. */
export const reshape = (draft: Draft, object: Element, box: Box): Element =>
  editElement(draft, object, { geometry: boxGeometry(box) });

/** After any move or turn: the floor objects among these stand upright on the grid, and exits by a wall on it. */
export function restOnFloor(draft: Draft, ids: Iterable<string>): void {
  if (!draft.header.floor) return;
  for (const object of draft.elementsOf(ids).filter(isFloorObject)) {
    const { x, y, width, height } = draft.boxOf(object);
    const box = restingBox(draft, object.kind, { x, y, width: round(width), height: round(height) }, 2 * FLOOR_GRID);
    if (!dequal(boxGeometry(box), object.geometry)) reshape(draft, object, box);
  }
}

/** Exits go with the walls that they are set in, locked or not. All else stays. */
export function resizeRoom(draft: Draft, room: Room): void {
  const { width, height } = roomOf(draft);
  const exits = draft.all('exit').filter((exit) => offWallBy(draft, exit) === 0);
  draft.update(draft.header.id, { floor: room });
  for (const exit of exits) {
    const box = draft.boxOf(exit);
    const [east, south] = [
      box.width < box.height && rightOf(box) >= width - FLUSH,
      box.width > box.height && bottomOf(box) >= height - FLUSH,
    ];
    const carried = { ...box, x: east ? room.width - box.width : box.x, y: south ? room.height - box.height : box.y };
    if (offWallBy(draft, exit) > 0) reshape(draft, exit, ontoWall(draft, carried, Infinity));
  }
}
