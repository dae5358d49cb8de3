/** Finds the elements in any of Excalidraw's kinds of JSON, and checks their form. */
import * as z from 'zod';
import { fieldParser } from '../../board/field-parser';
import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { finish, type Work } from '../../work';
import { damaged, otherKind, pastLimit } from '../faults';
import { isObject } from '../json';
import { Losses } from '../losses';
import { routeOf, kindOf } from './read-shape';
import { sourceSchema, type Source } from './source';

export interface Drawing {
  /** One for a scene, and one for each item of a library. Ids are only unique within one. */
  parts: Source[][];
  isLibrary: boolean;
  /** Data URLs, by file id. */
  files: Map<string, string>;
  title?: string;
  paper?: string;
  brief?: string;
  losses: Losses;
}

const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export function* readDrawing(json: unknown): Work<Drawing> {
  const file = Array.isArray(json) ? { elements: json } : isObject(json) ? json : {};
  if (typeof file.type === 'string' && !file.type.startsWith('excalidraw')) {
    throw otherKind(`This is JSON of the type “${shorten(file.type, 32)}”, not an Excalidraw drawing.`);
  }
  const library = file.libraryItems ?? file.library;
  const lists = Array.isArray(library)
    ? library.map((item: unknown) => (isObject(item) ? item.elements : item))
    : [file.elements];
  if (!lists.every((list) => Array.isArray(list))) {
    throw file.type
      ? damaged('This Excalidraw file has no list of elements.')
      : otherKind('This JSON is not an Excalidraw drawing: it has no list of elements.');
  }
  checkCount(lists);
  const losses = new Losses();
  for (const item of Array.isArray(library) ? library : []) {
    if (isObject(item) && item.name) losses.add('The name of a library item was left out');
  }
  const state = isObject(file.appState) ? file.appState : {};
  const own = isObject(file.sideboard) ? file.sideboard : {};
  const parts: Source[][] = [];
  for (const list of lists) parts.push(yield* readSources(list, losses));
  return {
    parts,
    isLibrary: Array.isArray(library),
    files: readFiles(file.files),
    title: stringOf(state.name),
    paper: own.paper === null ? undefined : stringOf(state.viewBackgroundColor),
    brief: stringOf(own.brief),
    losses,
  };
}

/** An agent's skeletons. With `field`, the name of the argument, one that is malformed is refused, not left out. */
export function readSkeletons(skeletons: readonly unknown[], files?: unknown, field?: string): Drawing {
  checkCount([skeletons]);
  const losses = new Losses();
  const parts = [finish(readSources(skeletons, losses, field))];
  return { parts, isLibrary: false, files: readFiles(files), losses };
}

function checkCount(lists: readonly (readonly unknown[])[]): void {
  const stands = (raw: unknown): boolean => !isObject(raw) || !(raw.isDeleted || raw.containerId);
  if (lists.reduce((sum, list) => sum + list.filter(stands).length, 0) > LIMITS.elementsPerBoard) {
    throw pastLimit(`The drawing passes the limit of ${LIMITS.elementsPerBoard} elements on a board.`);
  }
}

function readFiles(files: unknown): Map<string, string> {
  const entries = Object.entries(typeof files === 'object' && files !== null ? files : {});
  return new Map(
    entries.flatMap(([key, file]: [string, unknown]): [string, string][] => {
      const url = stringOf(isObject(file) ? file.dataURL : file);
      return url ? [[Array.isArray(files) && isObject(file) ? String(file.id) : key, url]] : [];
    }),
  );
}

/** Refuses with the field at fault, such as `elements[2].x`. */
export function parseSource(raw: unknown, path: string): Source {
  const { data, error } = sourceSchema.safeParse(raw);
  if (data) return data;
  const issue = error.issues[0]!;
  const field = issue.path.length ? `${path}.${z.core.toDotPath(issue.path)}` : path;
  const message = `${field}: ${issue.message.replace(/^Invalid input: /, '')}.`;
  throw new Refused('BAD_INPUT', message, `Correct ${field} and call again.`, { field });
}

function* readSources(list: readonly unknown[], losses: Losses, field?: string): Work<Source[]> {
  const sources: Source[] = [];
  const parseFields = fieldParser(sourceSchema);
  for (const [i, raw] of list.entries()) {
    yield;
    if (isObject(raw) && (raw.isDeleted === true || raw.type === 'selection')) continue;
    const source = (isObject(raw) && parseFields(raw)) || (field && parseSource(raw, `${field}[${i}]`));
    if (!source) losses.add('An element was left out: its type, position, points or text are malformed');
    else if (!kindOf(source)) losses.add(`An element of the unknown type “${shorten(source.type, 32)}” was left out`);
    else {
      source.id ??= `#${i}`;
      sources.push(...withOwnEnds(source));
    }
  }
  return sources;
}

/** In a skeleton, `start: { type: "ellipse" }` asks for a new shape at that end of the arrow. */
function withOwnEnds(arrow: Source): Source[] {
  const SIDE = 100;
  const shapes = (['start', 'end'] as const).flatMap((side): Source[] => {
    const shape = arrow[side]?.type ? sourceSchema.safeParse(arrow[side]).data : undefined;
    if (!shape || !kindOf(shape)) return [];
    const [x, y] = routeOf(arrow).at(side === 'start' ? 0 : -1)!;
    const [width, height] = [shape.width ?? SIDE, shape.height ?? (shape.type === 'text' ? 25 : SIDE)];
    const id = shape.id ?? `${arrow.id}.${side}`;
    arrow[side] = { id };
    const corner = { x: shape.x ?? (side === 'start' ? x - width : x), y: shape.y ?? y - height / 2 };
    return [{ ...shape, ...corner, id, width, height, standsIn: true }];
  });
  return [...shapes, arrow];
}
