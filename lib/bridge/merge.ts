/** Lays edits that were made on an older state of a board over its present one. */
import { dequal } from 'dequal/lite';
import { differingFields, pickFields, withFields, type Edits, type Update } from '../board/change';
import { Draft } from '../board/draft';
import { fitted } from '../board/operations/create';
import { supportsOf, type DocumentRecord, type Element, type Fields, type Geometry } from '../board/records';
import type { Scene } from '../board/scene';
import { routeArrows } from '../geometry/routing';

export interface Clash {
  id: string;
  /** The fields that both sides changed. Null if the record, or one that it is attached to, was removed elsewhere. */
  fields: string[] | null;
}

export interface Merged {
  /** Everything that did not clash. */
  draft: Draft;
  clashes: Clash[];
}

export function mergeEdits(scene: Scene, edits: Edits): Merged {
  const clashes: Clash[] = [];
  const updated: Update[] = [];
  /** Changed on both sides in ways that agree, so sizes and routes must be worked out again. */
  const blended: string[] = [];
  for (const update of edits.updated) {
    const current = scene.get(update.id);
    if (!current) {
      clashes.push({ id: update.id, fields: null });
      continue;
    }
    const { after, contested } = mergeFields(current, update, scene);
    if (contested.length) clashes.push({ id: update.id, fields: contested });
    if (contested.length || differingFields(current, update.before).length) blended.push(update.id);
    updated.push({ ...update, after });
  }
  const draft = Draft.of(scene, { ...edits, updated });
  const lacksSupport = (record: DocumentRecord): boolean => supportsOf(record).some((id) => !draft.get(id));
  for (const record of edits.added) if (!draft.get(record.id)) clashes.push({ id: record.id, fields: null });
  for (const { id, after } of updated) {
    const current = draft.get(id);
    if (current && lacksSupport(withFields(current, after))) clashes.push({ id, fields: null });
  }
  for (const element of draft.elementsOf(blended)) draft.add(fitted(element, draft.typesetter));
  routeArrows(draft, new Set(blended.flatMap((id) => [id, ...draft.arrowsOf(id).map((arrow) => arrow.id)])));
  return { draft, clashes };
}

function mergeFields(current: DocumentRecord, update: Update, scene: Scene): { after: Fields; contested: string[] } {
  const { before, after } = update;
  const changedElsewhere = differingFields(current, before);
  const both = differingFields(current, after).filter((name) => changedElsewhere.includes(name));
  const free = pickFields(
    after,
    Object.keys(after).filter((name) => !both.includes(name)),
  );
  if (current.type !== 'element') return { after: free, contested: both };

  const [original, mine] = [withFields(current, before), withFields(withFields(current, before), after)];
  const contested = both.filter((name) => !followsFromOthers(name, original, mine, scene));
  if (!contested.includes('geometry')) return { after: free, contested };
  const geometry = mergeGeometry(original.geometry, mine.geometry, current.geometry);
  if (!geometry) return { after: free, contested };
  return { after: { ...free, geometry }, contested: contested.filter((name) => name !== 'geometry') };
}

/** An arrow's route and a shape's growth around its text are the app's doing, and nobody need choose between two. */
function followsFromOthers(name: string, original: Element, mine: Element, scene: Scene): boolean {
  if (original.kind === 'arrow' && mine.kind === 'arrow') {
    const sameEnds = original.from?.id === mine.from?.id && original.to?.id === mine.to?.id;
    const routed = !!mine.from && !!mine.to && !mine.manual && sameEnds;
    return routed && ['geometry', 'from', 'to', 'labelAt'].includes(name);
  }
  if (name !== 'geometry') return false;
  return dequal(fitted({ ...mine, geometry: original.geometry }, scene.typesetter).geometry, mine.geometry);
}

const GEOMETRY_PARTS = [['x', 'y'], ['width', 'height', 'points'], ['angle']] as const;

/** One side may move a shape while the other resizes or turns it. Null if both changed the same part. */
function mergeGeometry(original: Geometry, mine: Geometry, theirs: Geometry): Geometry | null {
  const merged = { ...theirs };
  for (const part of GEOMETRY_PARTS) {
    const differs = (a: Geometry, b: Geometry): boolean => part.some((name) => !dequal(a[name], b[name]));
    if (!differs(mine, original)) continue;
    if (differs(theirs, original) && differs(theirs, mine)) return null;
    for (const name of part) Object.assign(merged, { [name]: mine[name] });
  }
  return merged;
}
