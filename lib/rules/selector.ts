/** Which elements a rule is about. */
import { nameOf, shorten } from '../board/naming';
import type { Element, Kind } from '../board/records';
import type { Scene } from '../board/scene';
import { isSolid, TABLE_KINDS } from '../floor/catalogue';
import { SHAPES } from '../shapes/table';
import type { RuleSpec } from './rule';

/** Elements of these kinds, with these ids or with this text. With none given, everything. */
export interface Selector {
  kinds: Kind[];
  ids: string[];
  label: string | null;
}

export interface AnchorParams {
  fromKinds: Kind[];
  anchorId: string | null;
  anchorLabel: string | null;
}

export const selector = (parts: Partial<Selector> = {}): Selector => ({ kinds: [], ids: [], label: null, ...parts });

export const anchorOf = ({ fromKinds, anchorId, anchorLabel }: AnchorParams): Selector => ({
  kinds: fromKinds,
  ids: anchorId ? [anchorId] : [],
  label: anchorLabel,
});

export const asAnchor = ({ kinds, ids, label }: Selector): AnchorParams => ({
  fromKinds: kinds,
  anchorId: ids[0] ?? null,
  anchorLabel: label,
});

/** The two sides of a rule of any kind. A side that the kind lacks reads as everything. */
export function selectorsOf({ params }: RuleSpec): { subject: Selector; anchor: Selector } {
  const { kinds = [], ids = [], label = null, ...rest } = params as Partial<Selector & AnchorParams>;
  return { subject: { kinds, ids, label }, anchor: anchorOf({ ...asAnchor(selector()), ...rest }) };
}

export const isEverything = ({ kinds, ids, label }: Selector): boolean => !kinds.length && !ids.length && !label;

const folded = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();

/** A clip has none: a refusal would tell a shared site what a clip from elsewhere says. */
export const labelOf = (element: Element): string => (element.kind === 'clip' ? '' : folded(element.text));

export function selects(chosen: Selector, element: Element): boolean {
  const { kinds, ids, label } = chosen;
  if (kinds.includes(element.kind) || ids.includes(element.id)) return true;
  return label ? labelOf(element) === folded(label) : isEverything(chosen);
}

/** For rules about places, "everything" leaves out what takes up no room: arrows, exits, walkways and notes on a floor. */
export function selectsPlaced(chosen: Selector, element: Element, scene: Scene): boolean {
  if (!isEverything(chosen)) return selects(chosen, element);
  return scene.header.floor ? isSolid(element) : element.kind !== 'arrow';
}

const labelled = new WeakMap<readonly Element[], Map<string, Element[]>>();

/** One pass over the board serves every question about the same state of it. */
function withLabel(scene: Scene, label: string): Element[] {
  const elements = scene.elements();
  const known = labelled.get(elements) ?? new Map<string, Element[]>();
  labelled.set(elements, known);
  const wanted = folded(label);
  if (!known.has(wanted))
    known.set(
      wanted,
      elements.filter((element) => labelOf(element) === wanted),
    );
  return known.get(wanted)!;
}

export function membersOf(chosen: Selector, scene: Scene): readonly Element[] {
  if (isEverything(chosen)) return scene.elements();
  const { kinds, ids, label } = chosen;
  const ofKinds = kinds.flatMap((kind) => scene.all(kind));
  return [...new Set([...ofKinds, ...scene.elementsOf(ids), ...(label ? withLabel(scene, label) : [])])];
}

export const placedMembersOf = (chosen: Selector, scene: Scene): Element[] =>
  membersOf(chosen, scene).filter((element) => selectsPlaced(chosen, element, scene));

export function nameById(id: string | undefined, scene: Scene): string {
  const element = id === undefined ? undefined : scene.element(id);
  if (!element) return 'a deleted element';
  return labelOf(element) ? nameOf(element) : `${nameOf(element)} ${id}`;
}

const NAMES_SHOWN = 4;

export function listed(words: readonly string[], joiner = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

function kindNouns(kinds: readonly Kind[]): string[] {
  const allTables = TABLE_KINDS.every((kind) => kinds.includes(kind));
  const others = kinds.filter((kind) => !allTables || !TABLE_KINDS.some((table) => table === kind));
  return [...(allTables ? ['table'] : []), ...others.map((kind) => SHAPES[kind].name.toLowerCase())];
}

/** False for a list, such as "bars and booths". */
export const isOneThing = ({ kinds, ids }: Selector): boolean => kindNouns(kinds).length + ids.length <= 1;

const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** The names by which a sentence speaks of a selector's ids and label, each with what it stands for. */
export function namesIn({ ids, label }: Selector, scene: Scene): [name: string, named: Selector][] {
  const names = ids
    .slice(0, NAMES_SHOWN)
    .map((id): [string, Selector] => [nameById(id, scene), selector({ ids: [id] })]);
  const others = ids.slice(NAMES_SHOWN);
  if (others.length) names.push([`${others.length} more`, selector({ ids: others })]);
  if (label) names.push([`anything labelled “${shorten(label, 40)}”`, selector({ label })]);
  return names;
}

/** "bars and “Table 3”", or with `any`, "a bar or “Table 3”". */
export function phraseOf(chosen: Selector, scene: Scene, number: 'all' | 'any' = 'all'): string {
  if (isEverything(chosen)) return number === 'all' ? 'everything' : 'anything';
  const words = [
    ...kindNouns(chosen.kinds).map((noun) => (number === 'all' ? `${noun}s` : withArticle(noun))),
    ...namesIn(chosen, scene).map(([name]) => name),
  ];
  return listed(words, number === 'all' ? 'and' : 'or');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The name of a breach's offender, to start a sentence. */
export const offenderOf = ({ elements }: { elements: readonly string[] }, scene: Scene): string =>
  capitalised(nameById(elements[0], scene));
