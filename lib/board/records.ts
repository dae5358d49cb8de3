import type * as z from 'zod';
import type { actorSchema } from './field-schemas';
import { HEADER_ID, newRecordId } from './ids';
import type { geometrySchema, recordSchema, styleSchema } from './schemas';

/** Records are never changed in place: caches are keyed on their identity. */
export type DocumentRecord = z.infer<typeof recordSchema>;
export type RecordOf<Type extends DocumentRecord['type']> = Extract<DocumentRecord, { type: Type }>;

export type Header = RecordOf<'header'>;
export type Element = RecordOf<'element'>;
export type Pin = RecordOf<'pin'>;
export type Kind = Element['kind'];
export type ElementOf<K extends Kind> = Element & { kind: K };
export type Arrow = Extract<Element, { kind: 'arrow' }>;
export type Arrowhead = Arrow['endHead'];
export type Geometry = z.infer<typeof geometrySchema>;
export type Style = z.infer<typeof styleSchema>;
export type Actor = z.infer<typeof actorSchema>;

type FieldsOf<R> = R extends unknown ? Partial<Omit<R, 'type' | 'id'>> : never;
/** Some fields of one record. */
export type Fields = FieldsOf<DocumentRecord>;
export type ElementFields = FieldsOf<Element>;

export const PERSON: Actor = { kind: 'person', id: 'person', name: 'You' };

export function newHeader(fields: Partial<Header> = {}): Header {
  const defaults = {
    title: 'Untitled board',
    kind: 'diagram',
    brief: '',
    paper: null,
    mode: 'draw',
    floor: null,
  } as const;
  return { type: 'header', id: HEADER_ID, ...defaults, ...fields };
}

export function newPin(element: string, note: string, actor: Actor): Pin {
  return { type: 'pin', id: newRecordId(), element, note, actor, resolved: false, createdAt: Date.now() };
}

const NO_IDS: readonly string[] = [];

/** The elements that a record cannot exist without. */
export function supportsOf(record: DocumentRecord): readonly string[] {
  if (record.type === 'pin') return [record.element];
  if (record.type !== 'element' || record.kind !== 'arrow') return NO_IDS;
  return [record.from?.id, record.to?.id].filter((id) => id !== undefined);
}

/** Every element that a record names: its supports and its frame. */
export function referencesOf(record: DocumentRecord): readonly string[] {
  return record.type === 'element' && record.frame ? [...supportsOf(record), record.frame] : supportsOf(record);
}

export function byStacking(a: Element, b: Element): number {
  if (a.index !== b.index) return a.index < b.index ? -1 : 1;
  // Two writers can mint the same index at once.
  return a.id < b.id ? -1 : 1;
}
