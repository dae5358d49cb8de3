import { FLOOR_GRID, metres, snapToGrid } from '../../floor/units';
import { bottomOf, centreOf, contains, grow, rightOf, union, type Box } from '../../geometry/box';
import { besideContent } from '../../geometry/free-space';
import type { Point } from '../../geometry/point';
import type { Draft } from '../draft';
import type { Element } from '../records';
import type { Scene } from '../scene';
import { moveEach } from './edit';
import { withContents } from './frames';
import { marksOn, withCargo } from './marks';

export type Edge = 'left' | 'center' | 'right' | 'top' | 'middle' | 'bottom';

/** What moves as one piece: a lone element or a whole group. */
export interface Piece {
  ids: string[];
  box: Box;
}

const GRID_GAP = 40;
/** On a floor, cells also start on its grid. */
const FLOOR_GAP = metres(1);

/**
 * What only follows others among the elements is left out: attached arrows, what a frame holds, and a picture's marks.
 * A lone picture and its marks stay apart, so that a caption can be centred on it.
 */
export function piecesOf(scene: Scene, elements: readonly Element[]): Piece[] {
  const ids = new Set(elements.map(({ id }) => id));
  const pieces = new Map<string, Element[]>();
  for (const element of elements) {
    if ((element.frame && ids.has(element.frame)) || (element.kind === 'arrow' && (element.from || element.to)))
      continue;
    const key = element.groups?.at(-1) ?? element.id;
    (pieces.get(key) ?? pieces.set(key, []).get(key)!).push(element);
  }
  const all = [...pieces.values()].map((members) => ({
    ids: members.map(({ id }) => id),
    box: union(members.map((member) => scene.boxOf(member)))!,
  }));
  const held = withContents(
    scene,
    all.flatMap((piece) => piece.ids),
  ).map(({ id }) => id);
  const marks = new Set(marksOn(scene, held).map(({ id }) => id));
  const leading = all.filter((piece) => !piece.ids.every((id) => marks.has(id)));
  return leading.length > 1 ? leading : all;
}

const EDGES: Record<Edge, (box: Box) => Point> = {
  left: (box) => [box.x, 0],
  center: (box) => [centreOf(box)[0], 0],
  right: (box) => [rightOf(box), 0],
  top: (box) => [0, box.y],
  middle: (box) => [0, centreOf(box)[1]],
  bottom: (box) => [0, bottomOf(box)],
};

export function alignPieces(draft: Draft, pieces: readonly Piece[], edge: Edge, target: Box): void {
  const [x, y] = EDGES[edge](target);
  moveEach(
    draft,
    pieces.map(({ ids, box }) => ({ ids, offset: [x - EDGES[edge](box)[0], y - EDGES[edge](box)[1]] })),
  );
}

/** Makes the gaps equal, keeping the first and last where they are. */
export function distributePieces(draft: Draft, pieces: readonly Piece[], axis: 'x' | 'y'): void {
  const side = axis === 'x' ? 'width' : 'height';
  const whole = union(pieces.map(({ box }) => box));
  if (!whole || pieces.length < 3) return;
  const gap = (whole[side] - pieces.reduce((sum, { box }) => sum + box[side], 0)) / (pieces.length - 1);
  let next = whole[axis];
  const moves = pieces
    .toSorted((a, b) => a.box[axis] - b.box[axis])
    .map(({ ids, box }) => {
      const offset: Point = axis === 'x' ? [next - box.x, 0] : [0, next - box.y];
      next += box[side] + gap;
      return { ids, offset };
    });
  moveEach(draft, moves);
}

/** Where each piece goes in a grid whose corner is the origin; each column and row is as large as its largest piece. */
function gridCells(pieces: readonly Piece[], columns: number, onFloor: boolean): Box[] {
  const [widths, heights]: [number[], number[]] = [[], []];
  pieces.forEach(({ box }, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    widths[column] = Math.max(widths[column] ?? 0, box.width);
    heights[row] = Math.max(heights[row] ?? 0, box.height);
  });
  const starts = (sides: number[]): number[] => {
    let next = 0;
    const pitchOf = (side: number): number =>
      onFloor ? Math.ceil((side + FLOOR_GAP) / FLOOR_GRID) * FLOOR_GRID : side + GRID_GAP;
    return sides.map(pitchOf).map((pitch) => (next += pitch) - pitch);
  };
  const [lefts, tops] = [starts(widths), starts(heights)];
  return pieces.map(({ box }, i) => ({ ...box, x: lefts[i % columns]!, y: tops[Math.floor(i / columns)]! }));
}

/** What a lone element lines up with: the inside of its frame, below the title, else all the shapes on the board. */
export function alignmentTarget(scene: Scene, element: Element): Box {
  const [PADDING, TITLE] = [16, 20];
  const frame = element.frame ? scene.element(element.frame) : undefined;
  if (!frame)
    return (
      union(scene.elements().flatMap((each) => (each.kind === 'arrow' ? [] : scene.boxOf(each)))) ?? element.geometry
    );
  const inside = grow(frame.geometry, -PADDING);
  return { ...inside, y: inside.y + TITLE, height: inside.height - TITLE };
}

/** The grid starts where the pieces are, or beside the content if something else is in its way. Gives their number. */
export function arrangeInGrid(
  draft: Draft,
  elements: readonly Element[],
  options: { columns?: number; skipLocked: boolean },
): number {
  const isFree = ({ ids }: Piece): boolean => !withContents(draft, ids).some(({ locked }) => locked);
  const pieces = piecesOf(draft, elements).filter((piece) => !options.skipLocked || isFree(piece));
  const start = union(pieces.map(({ box }) => box));
  if (!start) return 0;
  const onFloor = draft.header.floor !== null;
  const cells = gridCells(pieces, options.columns ?? Math.ceil(Math.sqrt(pieces.length)), onFloor);
  const { width, height } = union(cells)!;
  const placed = pieces.flatMap(({ ids }) => ids);
  const moving = new Set(withCargo(draft, placed).map(({ id }) => id));
  const inPlace = onFloor
    ? { x: snapToGrid(start.x), y: snapToGrid(start.y), width, height }
    : { x: start.x, y: start.y, width, height };
  const isInTheWay = (other: Element): boolean =>
    !moving.has(other.id) && other.kind !== 'arrow' && !contains(draft.boxOf(other), inPlace);
  // Beside a floor's content is outside its room.
  const { x, y } = !onFloor && draft.search(inPlace).some(isInTheWay) ? besideContent(draft, inPlace) : inPlace;
  moveEach(
    draft,
    pieces.map(({ ids, box }, i) => ({ ids, offset: [x + cells[i]!.x - box.x, y + cells[i]!.y - box.y] })),
  );
  return pieces.length;
}
