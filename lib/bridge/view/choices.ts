/** An edit made in the view that clashed with one made elsewhere, kept until the person says which is to stand. */
import { pickFields, touchedIds, type Edits } from '../../board/change';
import type { Draft } from '../../board/draft';
import { HEADER_ID } from '../../board/ids';
import { nameOf } from '../../board/naming';
import { editElement } from '../../board/operations/edit';
import { newPin, PERSON, supportsOf, type DocumentRecord, type ElementFields, type Fields } from '../../board/records';
import type { Scene } from '../../board/scene';
import { LIMITS } from '../../limits';
import type { Clash } from '../merge';

/** The records that an edit touched, and those that they hang on, as the person left them. */
export type Versions = ReadonlyMap<string, DocumentRecord>;

export interface Choice extends Clash {
  /** A later clash on the same field takes an earlier one's place. */
  key: string;
  label: string;
  versions: Versions;
}

export function versionsIn(draft: Draft, edits: Edits): Versions {
  const versions = new Map<string, DocumentRecord>();
  const ids = new Set(touchedIds(edits));
  for (const id of ids) {
    const record = draft.get(id);
    if (!record) continue;
    versions.set(id, record);
    for (const support of supportsOf(record)) ids.add(support);
  }
  return versions;
}

export function choicesFor(clashes: readonly Clash[], versions: Versions, label: string): Choice[] {
  return clashes
    .filter(({ id }) => versions.has(id))
    .flatMap(({ id, fields }): Clash[] => (fields ? fields.map((name) => ({ id, fields: [name] })) : [{ id, fields }]))
    .map((clash) => ({ ...clash, key: `${clash.id} ${clash.fields}`, label, versions }));
}

export function keepMine(draft: Draft, { id, fields, versions }: Choice): void {
  const restore = (wanted: string): void => {
    const record = versions.get(wanted);
    if (!record) return;
    supportsOf(record).forEach(restore);
    if (draft.get(wanted)) return;
    const lostFrame = record.type === 'element' && record.frame && !draft.get(record.frame);
    draft.add(lostFrame ? { ...record, frame: null } : record);
  };
  restore(id);
  const mine = versions.get(id)!;
  // Where only what it was attached to was removed, the edit was to its ends.
  const values = pickFields(mine as Fields, fields ?? ('from' in mine ? ['from', 'to'] : []));
  const element = draft.element(id);
  if (element) editElement(draft, element, values as ElementFields);
  else draft.update(id, values);
}

const FIELD_NAMES: Record<string, string> = {
  geometry: 'place or size',
  index: 'stacking',
  from: 'start',
  to: 'end',
  ink: 'text colour',
};

function describeValue(record: DocumentRecord | undefined, field: string): string {
  if (field === 'geometry' && record?.type === 'element') {
    const { x, y, width, height } = record.geometry;
    return `${Math.round(width)} × ${Math.round(height)} at ${Math.round(x)}, ${Math.round(y)}`;
  }
  const value = (record as Record<string, unknown> | undefined)?.[field] ?? 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** `values` is null where the other side removed something. */
export function describeChoice(
  scene: Scene,
  choice: Choice,
): { question: string; values: { mine: string; theirs: string } | null } {
  const mine = choice.versions.get(choice.id)!;
  const name =
    mine.type === 'element' ? nameOf(scene.element(mine.id) ?? mine) : mine.id === HEADER_ID ? 'the board' : 'a pin';
  const [field] = choice.fields ?? [];
  if (!field || !scene.get(mine.id))
    return { question: `You edited ${name}, and it or what it joins was deleted elsewhere.`, values: null };
  const what = FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return {
    question: `The ${what} of ${name} was also changed elsewhere.`,
    values: { mine: describeValue(mine, field), theirs: describeValue(scene.get(mine.id), field) },
  };
}

/** For a view that is closing: what was deleted comes back, and a clashing value goes into a pin beside the other. */
export function keepBoth(draft: Draft, choice: Choice): void {
  const { question, values } = describeChoice(draft, choice);
  if (!values) keepMine(draft, choice);
  else if (draft.element(choice.id)) {
    const note = `${question} The inline board had: ${values.mine}`;
    draft.add(newPin(choice.id, note.slice(0, LIMITS.noteLength).toWellFormed(), PERSON));
  }
}
