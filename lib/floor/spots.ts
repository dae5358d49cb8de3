/** Finds a legal place for one new object. */
import type { Scene } from '../board/scene';
import { boxAt, centreOf, type Box } from '../geometry/box';
import { distance, type Point } from '../geometry/point';
import type { Rule } from '../rules/rule';
import { isTable, type FloorObject } from './catalogue';
import { Judge } from './judge';
import { movedTo, restingBox } from './placing';
import { roomOf } from './room';
import { focusOf, placesAround, fullRowsFirst } from './sites';
import type { Task } from './task';
import { metres } from './units';
import { placesOnWalls } from './walls';

/** Either a place, or the rule that leaves none. */
export type Spot = { box: Box } | { box: null; rule: Rule | undefined };

/** Each measures the walks of the whole floor again, so a search gives up after this many. */
const MOST_FULL_CHECKS = 400;

function* firstLegal(judge: Judge, object: FloorObject, places: () => Iterable<Box>): Task<Spot> {
  let checks = 0;
  for (const box of places()) {
    yield;
    const candidate = movedTo(object, box);
    if ((object.seats > 0 && !judge.isNearExit(box)) || !judge.fits(candidate)) continue;
    const [objection] = judge.objections([candidate]);
    if (!objection) return { box };
    // One about the whole floor, such as its capacity, holds wherever the object goes.
    if (objection.elements.length === 0 || ++checks === MOST_FULL_CHECKS) return { box: null, rule: objection.rule };
  }
  return { box: null, rule: yield* judge.bindingRule(candidatesAt(object, places())) };
}

export function* candidatesAt(object: FloorObject, places: Iterable<Box>): Iterable<FloorObject> {
  for (const box of places) yield movedTo(object, box);
}

/** Only those that an exit asked for at that corner would really take. */
const exitPlaces = (scene: Scene, { geometry }: FloorObject): Box[] =>
  placesOnWalls(scene, geometry).filter(({ x, y, width }) => {
    const taken = restingBox(scene, 'exit', { ...geometry, x, y });
    return taken.x === x && taken.y === y && taken.width === width;
  });

/** The legal place nearest to where the object is. It is not in the scene yet. */
export function nearestSpot(scene: Scene, object: FloorObject): Task<Spot> {
  const corner: Point = [object.geometry.x, object.geometry.y];
  const away = ({ x, y }: Box): number => distance([x, y], corner);
  return firstLegal(new Judge(scene), object, () =>
    object.kind === 'exit'
      ? exitPlaces(scene, object).sort((a, b) => away(a) - away(b))
      : placesAround(roomOf(scene), corner, object.geometry),
  );
}

/** Near others of its kind; else a stage goes by the north wall, a bar or booth by a side wall, the rest mid-floor. */
function wishOf(scene: Scene, { kind, geometry }: FloorObject): Point {
  const room = roomOf(scene);
  const alike = scene.all(kind).map((other) => centreOf(other.geometry));
  const mean = (axis: 0 | 1): number => alike.reduce((sum, centre) => sum + centre[axis], 0) / alike.length;
  if (kind === 'booth' && alike.length) {
    return alike.sort(
      (a, b) => distance(a, [mean(0), mean(1)]) - distance(b, [mean(0), mean(1)]) || a[0] - b[0] || a[1] - b[1],
    )[0]!;
  }
  if (kind === 'stage') return [room.width / 2, metres(1) + geometry.height / 2];
  if (kind === 'bar' || kind === 'booth') return [room.width - metres(1) - geometry.width / 2, room.height * 0.75];
  return kind === 'walkway' || kind === 'obstacle' ? centreOf(room) : focusOf(scene).centre;
}

/** A good legal place: a table joins the rows before the stage, and an exit goes furthest from the other exits. */
export function suggestSpot(scene: Scene, object: FloorObject): Task<Spot> {
  const judge = new Judge(scene);
  return firstLegal(judge, object, function* () {
    const room = roomOf(scene);
    if (object.kind === 'exit') {
      const exits = scene.all('exit').map(({ geometry }) => centreOf(geometry));
      const cost = (box: Box): number =>
        exits.length
          ? distance(centreOf(box), centreOf(room)) - Math.min(...exits.map((exit) => distance(exit, centreOf(box))))
          : distance(centreOf(box), [room.width / 2, room.height]);
      return yield* exitPlaces(scene, object).sort((a, b) => cost(a) - cost(b));
    }
    if (isTable(object)) yield* fullRowsFirst(judge, object);
    const { x, y } = boxAt(wishOf(scene, object), object.geometry);
    yield* placesAround(room, [x, y], object.geometry);
  });
}
