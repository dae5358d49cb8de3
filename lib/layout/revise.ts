/** Brings one element of a diagram up to date, field by field, leaving each field that someone has edited since. */
import type { Draft } from '../board/draft';
import { fitted } from '../board/operations/create';
import type { Element } from '../board/records';
import { coloursOf, sizedToText } from './diagram-elements';
import { Site } from './site';

export interface Revision {
  element: Element;
  /** The spec asked for something that an edit or a lock prevents. */
  overruled: boolean;
}

/** Which of its looks the spec says nothing about. Those stay. */
export interface Silence {
  kind?: boolean;
  colours?: boolean;
}

export function wasEdited(element: Element): boolean {
  const drawn = element.part?.drawn;
  return (
    !!drawn && (element.text !== drawn.text || element.kind !== drawn.kind || coloursOf(element) !== drawn.colours)
  );
}

/** `wanted` is the element as the spec would draw it now. */
export function revise(current: Element, wanted: Element, silence: Silence): Revision {
  const now = { text: current.text, kind: current.kind, colours: coloursOf(current) };
  const before = current.part!.drawn ?? { ...now, group: null };
  const asked = { ...wanted.part!.drawn! };
  if (silence.kind) asked.kind = before.kind;
  if (silence.colours) asked.colours = before.colours;
  const fields = (['text', 'kind', 'colours'] as const).filter((field) => asked[field] !== now[field]);
  const taken = current.locked ? [] : fields.filter((field) => now[field] === before[field]);
  const overruled = taken.length < fields.length;
  if (current.locked) return { element: current, overruled };
  const element = {
    ...current,
    ...(taken.includes('text') && { text: wanted.text }),
    ...(taken.includes('kind') && { kind: wanted.kind }),
    ...(taken.includes('colours') && { fill: wanted.fill, stroke: wanted.stroke }),
    part: { ...current.part!, drawn: asked },
  } as Element;
  return { element, overruled };
}

/** The element grown to its text from the same corner, wider or else taller; null if both would touch a neighbour. */
export function grownInPlace(draft: Draft, element: Element): Element | null {
  const taller = fitted(element, draft.typesetter);
  if (taller === element || element.part?.role !== 'node') return taller;
  const site = new Site(draft);
  const options = [sizedToText(element, draft.typesetter, element.geometry), taller];
  return options.find((option) => site.isClear(draft.boxOf(option), element.frame, 0, element.id)) ?? null;
}
