/** Lays out again what is on the board. Each diagram is laid out by itself and stays about where it was. */
import type { Draft } from '../board/draft';
import { byStacking, type Arrow, type Element } from '../board/records';
import type { Scene } from '../board/scene';
import { withContents } from '../board/operations/frames';
import { contains, union } from '../geometry/box';
import { isSolid } from '../geometry/obstacles';
import { LIMITS } from '../limits';
import { shapeOf } from '../shapes/table';
import { groupBy, Partition, total } from './collections';
import { checkCount, type Direction } from './diagram-spec';
import { directionOf } from './direction';
import { placePlans } from './place-plan';
import type { Plan } from './plan';
import { isHeld, Site } from './site';

export interface TidyOptions {
  /** These elements and what they frame. By default, the whole board. */
  ids?: readonly string[];
  /** By default, the way in which each diagram already runs. */
  direction?: Direction;
}

const isLink = (element: Element): element is Arrow => element.kind === 'arrow' && !!element.from && !!element.to;
const isJoined = (scene: Scene, { id }: Element): boolean => scene.arrowsOf(id).some(isLink);
const frameOf = (scene: Scene, { frame }: Element): Element | undefined => (frame ? scene.element(frame) : undefined);

/** The frames that hold some of a diagram. They are drawn anew; any other frame moves whole, as a picture. */
function framesToRedraw(scene: Scene, elements: readonly Element[]): Set<string> {
  const frames = new Set<string>();
  for (const element of elements) {
    if (element.part?.role === 'group') frames.add(element.id);
    else if (!isJoined(scene, element)) continue;
    for (let frame = frameOf(scene, element); frame; frame = frameOf(scene, frame)) frames.add(frame.id);
  }
  return frames;
}

/** The joined shape that a caption, badge or scribble lies on. */
function carrierOf(scene: Scene, element: Element): Element | undefined {
  if (element.part || isJoined(scene, element) || (isSolid(element) && element.kind !== 'text' && element.text))
    return undefined;
  const box = scene.boxOf(element);
  const carries = (other: Element): boolean => contains(scene.boxOf(other), box) && !contains(box, scene.boxOf(other));
  return scene.search(box).find((other) => isSolid(other) && carries(other) && isJoined(scene, other));
}

/** What moves as one: a group, a frame that is not redrawn, a story, a shape with what lies on it. */
function rigidPieces(scene: Scene, elements: readonly Element[], redrawn: Set<string>): Element[][] {
  const chosen = new Set(elements.map(({ id }) => id));
  const stories = new Set(elements.flatMap(({ part }) => (part?.role === 'panel' ? part.of : [])));
  const partition = new Partition<string>();
  for (const element of elements) {
    const { id, groups, frame, part } = element;
    const carrier = carrierOf(scene, element);
    if (groups?.length) partition.join(`group ${groups.at(-1)}`, id);
    if (frame && chosen.has(frame) && !redrawn.has(frame)) partition.join(frame, id);
    if (part && stories.has(part.of)) partition.join(`story ${part.of}`, id);
    if (carrier && chosen.has(carrier.id)) partition.join(carrier.id, id);
  }
  return [...groupBy(elements, ({ id }) => partition.leaderOf(id)).values()].map((piece) => {
    const inside = new Set(piece.map(({ id }) => id));
    return piece.sort((a, b) => Number(inside.has(a.frame ?? '')) - Number(inside.has(b.frame ?? '')));
  });
}

function planFor(scene: Scene, members: readonly Element[][], redrawn: Set<string>, direction?: Direction): Plan {
  const elements = members.flat();
  const arrows = [...new Set(elements.flatMap(({ id }) => scene.arrowsOf(id)))].filter(isLink).sort(byStacking);
  const title = members.find(
    (piece) =>
      piece.length === 1 && piece[0]!.part?.role === 'title' && !piece[0]!.frame && !isJoined(scene, piece[0]!),
  );
  const rest = members.filter((piece) => piece !== title);
  const { x, y } = union(elements.map((element) => scene.boxOf(element)))!;
  return {
    direction: direction ?? directionOf(scene, arrows),
    pieces: rest.filter(([first]) => !redrawn.has(first!.id)),
    frames: rest.flat().filter(({ id }) => redrawn.has(id)),
    arrows,
    title: title?.[0] ?? null,
    near: [x, y],
  };
}

/** Gives the number of shapes that were laid out. Locked elements stay, and so does whatever would drag one along. */
export function tidyLayout(draft: Draft, { ids, direction }: TidyOptions = {}): number {
  const scope = (ids ? withContents(draft, ids).sort(byStacking) : draft.elements()).filter(
    (element) => element.kind !== 'arrow' || !(element.from || element.to),
  );
  const redrawn = framesToRedraw(draft, scope);
  const pinned = new Set<string>();
  for (const element of scope) {
    if (!isHeld(draft, element)) continue;
    for (let each: Element | undefined = element; each; each = frameOf(draft, each)) pinned.add(each.id);
  }
  const frames = scope.filter(({ id }) => redrawn.has(id)).map((frame) => [frame]);
  const pieces = [
    ...frames,
    ...rigidPieces(
      draft,
      scope.filter(({ id }) => !redrawn.has(id)),
      redrawn,
    ),
  ].filter((piece) => !piece.some(({ id }) => pinned.has(id)));

  const partition = new Partition<string>();
  for (const piece of pieces) {
    for (const { id, frame, part } of piece) {
      partition.join(piece[0]!.id, id);
      if (frame) partition.join(frame, id);
      if (part) partition.join(`diagram ${part.of}`, id);
      for (const arrow of draft.arrowsOf(id).filter(isLink)) partition.join(arrow.from!.id, arrow.to!.id);
    }
  }
  const isDiagram = (section: readonly Element[][]): boolean =>
    section
      .flat()
      .some((element) => element.part?.role === 'node' || redrawn.has(element.id) || isJoined(draft, element));
  const sections = [...groupBy(pieces, ([first]) => partition.leaderOf(first!.id)).values()];
  const diagrams = sections.filter(isDiagram);
  const loose = sections.filter((section) => !isDiagram(section)).flat();
  const shapes = loose.filter((piece) => piece.some((each) => shapeOf(each).connectable && each.kind !== 'text'));

  // Beside a diagram, a loose shape is a note that someone put there, and it moves only if it lies on something.
  const site = new Site(draft, new Set(diagrams.flat(2).map(({ id }) => id)));
  const liesOnSomething = ([first, ...others]: Element[]): boolean =>
    others.length === 0 && !site.isClear(draft.boxOf(first!), first!.frame, -2, first!.id);
  const strays = ids || diagrams.length === 0 ? shapes : shapes.filter(liesOnSomething);
  const plans = [...diagrams, ...(strays.length ? [strays] : [])].map((section) =>
    planFor(draft, section, redrawn, direction),
  );
  for (const plan of plans) {
    checkCount('nodes', plan.pieces.length, LIMITS.diagramNodes);
    checkCount('edges', plan.arrows.length, LIMITS.diagramEdges);
  }
  placePlans(draft, plans);
  return total(plans, (plan) => plan.pieces.length);
}
