/** The places that searches try, and the order in which they like them. */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { centreOf, type Box, type Size } from '../geometry/box';
import { clamp, distance, type Point } from '../geometry/point';
import { bodyOf, boxBody, separation } from '../rules/gap';
import type { Judge } from './judge';
import { movedTo } from './placing';
import { roomOf } from './room';
import { bearingOf, mainStage, type Stage } from './sightlines';
import { FLOOR_GRID, metres, snapToGrid } from './units';
import { PATH_WIDTH } from './walk-field';
import { FLUSH, insetIn } from './walls';

/** A table in a tidy row has room to pull out a chair by a wall, and keeps its chairs off a walkway. */
const [FROM_WALLS, FROM_WALKWAYS] = [metres(0.9), metres(0.2)];
/** The first row of an empty room stands this far from the stage. */
const APRON = metres(2);
/** Rows are as wide as the stage and this much on either side, and fan out from there. */
const WING = metres(3);

/** Every place on the grid where a box of this size is inside the room, the nearest to a corner `from` first. */
export function* placesAround(room: Box, from: Point, { width, height }: Size): Iterable<Box> {
  const last = (side: number, size: number): number => Math.floor((side - size) / FLOOR_GRID + 1e-6);
  const [lastColumn, lastRow] = [last(room.width, width), last(room.height, height)];
  if (lastColumn < 0 || lastRow < 0) return;
  const start: Point = [clamp(from[0] / FLOOR_GRID, 0, lastColumn), clamp(from[1] / FLOOR_GRID, 0, lastRow)];
  const BAND = 8;
  for (let outer = BAND; outer - BAND <= lastColumn + lastRow; outer += BAND) {
    const band: { cell: Point; away: number }[] = [];
    for (let row = Math.max(0, Math.ceil(start[1] - outer)); row <= Math.min(lastRow, start[1] + outer); row++) {
      const right = Math.min(lastColumn, start[0] + outer);
      for (let column = Math.max(0, Math.ceil(start[0] - outer)); column <= right; column++) {
        const away = distance([column, row], start);
        if (away >= outer - BAND && away < outer) band.push({ cell: [column, row], away });
      }
    }
    for (const { cell } of band.sort((a, b) => a.away - b.away))
      yield { x: cell[0] * FLOOR_GRID, y: cell[1] * FLOOR_GRID, width, height };
  }
}

/** Every `pitch`, through `through`, inside the room. */
export function latticeOf(room: Box, { width, height }: Size, pitch: Point, through: Point): Box[] {
  const first = (axis: 0 | 1): number => ((through[axis] % pitch[axis]) + pitch[axis]) % pitch[axis];
  const boxes: Box[] = [];
  for (let y = first(1); y + height <= room.height; y += pitch[1])
    for (let x = first(0); x + width <= room.width; x += pitch[0]) boxes.push({ x, y, width, height });
  return boxes;
}

export const pitchFor = (side: number, gap: number): number => Math.ceil((side + gap) / FLOOR_GRID - 1e-6) * FLOOR_GRID;

function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

/** Where the audience looks. A room with no stage fills from its north wall. */
export function focusOf(scene: Scene): Stage {
  const { width } = roomOf(scene);
  return mainStage(scene) ?? { id: '', box: { x: 0, y: 0, width, height: 0 }, centre: [width / 2, 0], facing: [0, 1] };
}

/** The whole of it is before the stage's front edge. */
export const facesStage = (stage: Stage, box: Box): boolean =>
  bearingOf(stage, centreOf(box)).depth >= (stage.facing[0] ? box.width : box.height) / 2;

/** Lower is better: row by row from the stage and from the middle outwards, then the far sides, then the rest. */
export function rankOf(stage: Stage, box: Box): number {
  const { depth, aside } = bearingOf(stage, centreOf(box));
  if (!facesStage(stage, box)) return 1e7 + aside - depth;
  const halfStage = (stage.facing[0] ? stage.box.height : stage.box.width) / 2;
  return Math.max(depth, aside - halfStage - WING) + aside / 1_000;
}

const isOffWalkways = (scene: Scene, box: Box): boolean =>
  scene.all('walkway').every((walkway) => separation(boxBody(box), bodyOf(scene, walkway)) >= FROM_WALKWAYS - FLUSH);

/** Tells the places that do not send a table behind the stage, or up against a wall or a walkway, unless it was so. */
export function noWorseThan(scene: Scene, from: Box): (box: Box) => boolean {
  const [room, stage] = [roomOf(scene), focusOf(scene)];
  const inset = Math.min(PATH_WIDTH, insetIn(room, from));
  const [faces, offWalkways] = [facesStage(stage, from), isOffWalkways(scene, from)];
  return (box) =>
    insetIn(room, box) >= inset && (!faces || facesStage(stage, box)) && (!offWalkways || isOffWalkways(scene, box));
}

/** The rows and columns that tables like this one already keep, or else new ones centred on the stage. */
function rowPattern(judge: Judge, table: Element): { pitch: Point; through: Point } {
  const { scene } = judge;
  const [stage, size] = [focusOf(scene), scene.boxOf(table)];
  const gap = Math.max(PATH_WIDTH, judge.gapNeeded(table, table));
  const alike = scene
    .all(table.kind)
    .map((other) => scene.boxOf(other))
    .filter(({ width }) => Math.abs(width - size.width) < 1);

  const [across, down] = ([0, 1] as const).map((axis) => {
    const [side, stageSide] = axis ? [size.height, stage.box.height] : [size.width, stage.box.width];
    const starts = alike.map((box) => snapToGrid(axis ? box.y : box.x));
    const lines = [...new Set(starts)].sort((a, b) => a - b);
    const least = pitchFor(side, gap);
    const steps = lines.slice(1).map((line, i) => line - lines[i]!);
    const pitch = commonest(steps.filter((step) => step >= least && step <= least + metres(1.5))) ?? least;
    const fresh = stage.centre[axis] + stage.facing[axis] * (stageSide / 2 + APRON + side / 2) - side / 2;
    return { pitch, through: commonest(starts.map((start) => start % pitch)) ?? snapToGrid(fresh) };
  });
  return { pitch: [across!.pitch, down!.pitch], through: [across!.through, down!.through] };
}

/** Every place in those rows, the best first. */
export function rowsFor(judge: Judge, table: Element, { pitch, through } = rowPattern(judge, table)): Box[] {
  const { scene } = judge;
  const stage = focusOf(scene);
  return latticeOf(roomOf(scene), scene.boxOf(table), pitch, through)
    .map((box) => ({ box, rank: rankOf(stage, box) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ box }) => box);
}

function tidinessTest(scene: Scene): (box: Box) => boolean {
  const [room, stage] = [roomOf(scene), focusOf(scene)];
  return (box) => facesStage(stage, box) && insetIn(room, box) >= FROM_WALLS && isOffWalkways(scene, box);
}

/** The places in those rows that face the stage and have room for chairs. */
export const tidyRowsFor = (judge: Judge, table: Element): Box[] =>
  rowsFor(judge, table).filter(tidinessTest(judge.scene));

/** The same, but a place where a table would have no neighbour in its row comes last. */
export function* fullRowsFirst(judge: Judge, table: Element): Iterable<Box> {
  const { scene } = judge;
  const [isTidy, pattern] = [tidinessTest(scene), rowPattern(judge, table)];
  const [across, down] = focusOf(scene).facing[0] ? [0, pattern.pitch[1]] : [pattern.pitch[0], 0];
  const holdsTable = (box: Box): boolean =>
    scene
      .search(box)
      .some(({ kind, geometry }) => kind === table.kind && geometry.x === box.x && geometry.y === box.y) ||
    (isTidy(box) && judge.fits(movedTo(table, box)));
  const alone: Box[] = [];
  for (const box of rowsFor(judge, table, pattern)) {
    if (!isTidy(box)) continue;
    if ([-1, 1].some((side) => holdsTable({ ...box, x: box.x + side * across, y: box.y + side * down }))) yield box;
    else alone.push(box);
  }
  yield* alone;
}
