/** Turns one scene, or one library item, into records: it merges labels, mints ids and repairs references. */
import { newId, newRecordId } from '../../board/ids';
import { shorten } from '../../board/naming';
import type { Element, Pin } from '../../board/records';
import { Refused } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { grow, union } from '../../geometry/box';
import { boxGeometry } from '../../geometry/placement';
import { LIMITS } from '../../limits';
import { SHAPES, shapeOf } from '../../shapes/table';
import { floorObjects } from '../../shapes/floor-objects';
import type { Work } from '../../work';
import { nestsTooDeep } from '../faults';
import { attachArrow, withCourse } from './read-arrow';
import { kindOf, readShape, withExactFields, withFittedText } from './read-shape';
import type { StyleReader } from './read-style';
import { targetOf, type Side, type Source } from './source';

export interface PartOptions {
  /** The stored file of each image. */
  files?: ReadonlyMap<Source, string>;
  /** An agent's skeletons may name elements of the board, and an end that names nothing is refused. */
  onBoard?: boolean;
  /** In place of a fresh id. */
  idFor?(source: Source): string;
}

export interface Part {
  /** Bottom to top, with stand-in indexes. */
  elements: Element[];
  pins: Pin[];
  /** From the source's ids to ours. A label has the id of its shape. */
  ids: Map<string, string>;
}

const FRAME_MARGIN = 32;

export function* readPart(scene: Scene, all: readonly Source[], styles: StyleReader, options: PartOptions): Work<Part> {
  const { losses } = styles;
  const byId = new Map<string, Source>();
  for (const source of [...all.filter((each) => !each.standsIn), ...all.filter((each) => each.standsIn)]) {
    if (!byId.has(source.id!)) byId.set(source.id!, source);
    else if (!source.standsIn) losses.add('An element had the id of another, and was given its own');
  }
  const sources = all.filter(
    (source) =>
      !source.standsIn || (byId.get(source.id!) === source && !(options.onBoard && scene.element(source.id!))),
  );
  const labels = findLabels(sources, byId);
  const bound = new Set(labels.values());
  const names = new Map<string, string>();
  const renamed = (name: string): string => names.get(name) ?? names.set(name, newId()).get(name)!;

  const read = new Map<Source, Element>();
  for (const source of sources) {
    if (bound.has(source)) continue;
    yield;
    const element = readElement(scene, source, styles, labels.get(source));
    if (element.kind === 'text' && !element.text.trim()) {
      losses.add('An empty text was left out');
      continue;
    }
    if ((source.groupIds?.length ?? 0) > LIMITS.nesting) throw nestsTooDeep('group');
    element.id = options.idFor?.(source) ?? element.id;
    element.groups = source.groupIds?.length ? source.groupIds.map(renamed) : null;
    element.part &&= { ...element.part, of: renamed(element.part.of) };
    if ('file' in element) element.file = options.files?.get(source) ?? null;
    read.set(source, element);
  }
  for (const [shape, label] of labels) if (read.has(shape)) read.set(label, read.get(shape)!);
  const find = (id?: string | null): Element | undefined =>
    id ? (read.get(byId.get(id)!) ?? (options.onBoard ? scene.element(id) : undefined)) : undefined;

  const endOf = (arrow: Source, side: Side): Element | undefined => {
    const target = targetOf(arrow, side);
    const shape = find(target);
    if (target === undefined || (shape && shapeOf(shape).connectable)) return shape;
    if (options.onBoard && !arrow[`${side}Binding`]) {
      const message = `The ${side} of the arrow "${shorten(arrow.id!, 40)}" names "${shorten(target, 40)}", which is not a shape.`;
      throw new Refused('BAD_INPUT', message, 'Give the id of a shape in this call or on the board.', { field: side });
    }
    losses.add('An arrow was bound to something that is gone, so that end is loose');
    return undefined;
  };

  yield;
  const own = [...read].filter(([source]) => !bound.has(source));
  for (const [source, element] of own) fillFrame(source, element, find, scene);
  const elements = own.map(([source, element]) => {
    const wanted = source.frameId ?? source.customData?.sideboard?.frame;
    const frame = find(wanted);
    if (frame && frame !== element && shapeOf(frame).container) element.frame = frame.id;
    else if (wanted) losses.add('An element named a frame that is gone, and now lies in none');
    if (element.kind !== 'arrow') return element;
    const arrow = attachArrow(scene, element, source, endOf(source, 'start'), endOf(source, 'end'));
    return arrow.from || arrow.to ? { ...arrow, frame: null } : arrow;
  });
  yield;
  breakFrameCycles(elements);
  return {
    elements,
    pins: own.flatMap(([source, { id }]) =>
      (source.customData?.sideboard?.pins ?? []).map((pin): Pin => ({
        ...pin,
        type: 'pin',
        id: newRecordId(),
        element: id,
      })),
    ),
    ids: new Map([...byId].flatMap(([id, source]) => (read.has(source) ? [[id, read.get(source)!.id]] : []))),
  };
}

function readElement(scene: Scene, source: Source, styles: StyleReader, label?: Source): Element {
  const plain = readPlainly(source, styles, label);
  const exact = withExactFields(plain, source);
  const isMisplaced = exact.kind in floorObjects && !scene.header.floor;
  if (isMisplaced) styles.losses.add('A floor object became a plain shape, since this board is not a floor');
  return withFittedText(isMisplaced ? plain : exact, source, scene, label);
}

/** An element as Excalidraw's own fields describe it. */
export function readPlainly(source: Source, styles: StyleReader, label?: Source): Element {
  const element = readShape(source, kindOf(source)!, styles, label);
  return element.kind === 'arrow' ? withCourse(element) : element;
}

/** The text element bound to each shape. Either side may hold the link; a second text stays on its own. */
function findLabels(sources: readonly Source[], byId: ReadonlyMap<string, Source>): Map<Source, Source> {
  const labels = new Map<Source, Source>();
  const taken = new Set<Source>();
  const bind = (shape?: Source, text?: Source): void => {
    if (!shape || text?.type !== 'text' || labels.has(shape) || taken.has(text)) return;
    const kind = kindOf(shape)!;
    if (kind === 'text' || kind === 'frame' || !SHAPES[kind].textArea) return;
    labels.set(shape, text);
    taken.add(text);
  };
  for (const text of sources) if (text.containerId) bind(byId.get(text.containerId), text);
  for (const shape of sources) {
    for (const { id } of shape.boundElements ?? []) if (!byId.get(id)?.containerId) bind(shape, byId.get(id));
  }
  return labels;
}

/** A skeleton frame lists its children, and without a size of its own it is drawn around them. */
function fillFrame(source: Source, frame: Element, find: (id: string) => Element | undefined, scene: Scene): void {
  if (frame.kind !== 'frame') return;
  const children = (source.children ?? []).flatMap((id) => find(id) ?? []).filter((child) => child !== frame);
  // What is already on the board is never changed in place; it joins the frame when the frame is settled.
  for (const child of children) if (scene.element(child.id) !== child) child.frame = frame.id;
  const content = union(children.filter(({ kind }) => kind !== 'arrow').map((child) => scene.boxOf(child)));
  if (content && !(source.width && source.height)) frame.geometry = boxGeometry(grow(content, FRAME_MARGIN));
}

function breakFrameCycles(elements: readonly Element[]): void {
  const frames = new Map(elements.filter(({ kind }) => kind === 'frame').map((frame) => [frame.id, frame]));
  for (const frame of frames.values()) {
    let depth = 0;
    for (let outer = frames.get(frame.frame!); outer; outer = frames.get(outer.frame!)) {
      if (outer !== frame && ++depth < LIMITS.nesting) continue;
      frame.frame = null;
      break;
    }
  }
}
