/** Applies what a skeleton states to an element that exists. All that it leaves unsaid stays. */
import * as z from 'zod';
import { differingFields, pickFields } from '../../board/change';
import type { Draft } from '../../board/draft';
import { newId } from '../../board/ids';
import { editElement } from '../../board/operations/edit';
import type { Arrow, Element, ElementFields } from '../../board/records';
import { unitOf } from '../../floor/units';
import { geometryThrough } from '../../formats/excalidraw/geometry';
import { routeOf } from '../../formats/excalidraw/read-shape';
import type { StyleReader } from '../../formats/excalidraw/read-style';
import { targetOf, type Side, type Source } from '../../formats/excalidraw/source';
import { KINDS } from '../../formats/excalidraw/vocabulary';
import { round } from '../../geometry/point';
import { routeArrows } from '../../geometry/routing';
import { shapeOf } from '../../shapes/table';
import { badInput, parseInput } from '../arguments';
import { properties, updateWithProperties } from '../elements/properties';

export interface Patch {
  element: Element;
  source: Source;
  /** The text element that is bound to it in the same call. */
  label?: Source;
  /** For an object on a floor, which skeletons have no word for. */
  seats?: unknown;
  /** The frame that the entry names, if not its present one. */
  frame?: unknown;
  /** Where it is in the call, such as "set[2]". */
  path: string;
}

export interface Patching {
  draft: Draft;
  styles: StyleReader;
  /** An element of the board, by its id or by the name that this call gave it. */
  find(id: string): Element | undefined;
  files: ReadonlyMap<Source, string>;
}

const boxSchema = z.object(properties);
const INTERCHANGEABLE: readonly unknown[] = ['rectangle', 'ellipse', 'diamond', 'sticky'];

export function patchElement(patching: Patching, { element: original, source, label, seats, path }: Patch): void {
  const { draft, styles, files } = patching;
  const element = draft.element(original.id);
  if (!element) return;
  // An export calls a sticky note or a clip a rectangle, and says what it is in its own data.
  const kind = source.customData?.sideboard?.exact?.kind ?? KINDS.get(source.type) ?? source.type;
  if (kind !== element.kind && !(INTERCHANGEABLE.includes(kind) && INTERCHANGEABLE.includes(element.kind))) {
    throw badInput(`${path}.kind`, `this ${element.kind} cannot become another kind.`, 'Remove it and add a new one.');
  }
  const stated = { ...styles.fields(source, element.kind, label), kind } as ElementFields;
  if (files.has(source) && 'file' in element) Object.assign(stated, { file: files.get(source) });
  if (source.groupIds) stated.groups = source.groupIds.length ? source.groupIds.map(groupId) : null;
  if (source.angle !== undefined && element.kind !== 'arrow')
    stated.geometry = { ...element.geometry, angle: source.angle };
  if (source.points && shapeOf(element).linear) stated.geometry = pathOf(draft, source);
  if (stated.geometry && element.kind === 'freedraw') Object.assign(stated, { pressures: null });
  const changed = differingFields(element, stated);
  if (changed.length) editElement(draft, element, pickFields(stated, changed) as ElementFields);

  if (element.kind === 'arrow') patchEnds(patching, draft.element(element.id) as Arrow, source, path);
  const isAttached = element.kind === 'arrow' && (element.from || element.to);
  if (!source.points && !isAttached) patchBox(draft, original, source, seats);
}

/** A group is only a name, and a stored name holds letters, digits and dashes. */
const groupId = (name: string): string => name.replace(/[^\w-]/g, '_').slice(0, 80) || newId();

function pathOf(draft: Draft, source: Source): Element['geometry'] {
  const unit = unitOf(draft);
  return geometryThrough(routeOf(source).map(([x, y]) => [x * unit, y * unit]));
}

/** Compared with the element as it was read, since its frame may have carried it elsewhere in this very call. */
function patchBox(draft: Draft, original: Element, source: Source, seats: unknown): void {
  const unit = unitOf(draft);
  const box = draft.header.floor ? draft.boxOf(original) : original.geometry;
  const ifChanged = (side: 'x' | 'y' | 'width' | 'height'): number | undefined => {
    const value = source[side] ?? undefined;
    return value === undefined || round(value) === round(box[side] / unit) ? undefined : value;
  };
  const changed = {
    x: ifChanged('x'),
    y: ifChanged('y'),
    width: ifChanged('width'),
    height: ifChanged('height'),
    seats,
  };
  if (Object.values(changed).some((value) => value !== undefined)) {
    updateWithProperties(draft, draft.element(original.id)!, parseInput(boxSchema, changed));
  }
}

function patchEnds({ draft, find }: Patching, arrow: Arrow, source: Source, path: string): void {
  const endOf = (side: Side, current: Arrow['from']): Arrow['from'] => {
    const target = targetOf(source, side);
    if (target === undefined) return source[side] === null || source[`${side}Binding`] === null ? null : current;
    const shape = find(target);
    if (!shape || !shapeOf(shape).connectable)
      throw badInput(`${path}.${side === 'start' ? 'from' : 'to'}`, 'this names no shape.');
    return shape.id === current?.id ? current : { id: shape.id, anchor: null };
  };
  const [from, to] = [endOf('start', arrow.from), endOf('end', arrow.to)];
  if (source.points && source.points.length > 2) draft.update(arrow.id, { manual: true });
  if (from === arrow.from && to === arrow.to) return;
  const drawn = draft.outlineOf(arrow);
  const straightened = !source.points && { geometry: geometryThrough([drawn[0]!, drawn.at(-1)!]), manual: false };
  draft.update(arrow.id, { from, to, frame: null, ...straightened });
  routeArrows(draft, [arrow.id]);
}
