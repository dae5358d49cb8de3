/** A board or a selection as nodes, edges and subgraphs, under names and in an order that edits do not disturb. */
import type { Arrow, Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { shapeOf } from '../../shapes/table';
import { Losses } from '../losses';
import { elementsToWrite, standInsOf } from '../written-elements';

export interface Named {
  name: string;
  element: Element;
}

export interface Edge {
  from: Named;
  to: Named;
  arrow: Arrow;
}

export interface Graph {
  title: string | null;
  /** Nodes and subgraphs. */
  members: Named[];
  edges: Edge[];
  leftOut: Losses;
}

const PLAIN_NAME = /^[A-Za-z][A-Za-z\d_]{0,79}$/;
/** What Mermaid's lexer takes for a keyword, a direction or the head of a link. */
const RESERVED =
  /^(end|graph|flowchart|swimlane|subgraph|style|linkStyle|class|classDef|click|call|href|default|interpolate|accTitle|accDescr|[vox])$|direction$/;

/** Puts n2 before n10. It asks no locale, so every machine gives the same order. */
const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, '0')) + ` ${name}`;

function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ item }) => item);
}

/** The id that it had in the Mermaid or the spec that made it, if that is free; else one made from its own id. */
function named(elements: readonly Element[]): Named[] {
  const taken = new Set<string>();
  return elements.map((element) => {
    const key = element.part?.key ?? '';
    let name =
      PLAIN_NAME.test(key) && !RESERVED.test(key) && !taken.has(key) ? key : `n_${element.id.replaceAll('-', '_')}`;
    while (taken.has(name) || RESERVED.test(name)) name += '_';
    taken.add(name);
    return { name, element };
  });
}

export function graphOf(scene: Scene, ids?: readonly string[]): Graph {
  const elements = elementsToWrite(scene, ids);
  const leftOut = new Losses();

  const titles = elements.filter(({ part, id }) => part?.role === 'title' && scene.arrowsOf(id).length === 0);
  const title = titles.length === 1 ? titles[0] : undefined;
  const shapes = elements.filter((element) => {
    const { id, kind } = element;
    if (kind === 'arrow' || element === title) return false;
    const connected = scene.arrowsOf(id).length > 0;
    const isDrawing = shapeOf(element).linear || kind === 'freedraw';
    if (kind === 'image')
      leftOut.add(`An image was ${connected ? 'written as a plain node' : 'left out'}: Mermaid holds no pictures`);
    else if (isDrawing && !connected)
      leftOut.add(`A ${kind === 'line' ? 'line' : 'pen stroke'} was left out: Mermaid has no free drawing`);
    return connected || !(isDrawing || kind === 'image');
  });
  const standIns = standInsOf(shapes);
  standIns.forEach(() => leftOut.add('A grouped shape was merged into the labelled shape of its group'));
  const members = named(shapes.filter(({ id }) => !standIns.has(id)));
  const byId = new Map(members.map((member) => [member.element.id, member]));

  const edges = elements.flatMap((arrow): Edge[] => {
    if (arrow.kind !== 'arrow') return [];
    const [from, to] = [arrow.from, arrow.to].map((end) => end && byId.get(standIns.get(end.id)?.id ?? end.id));
    if (from && to) return [{ from, to, arrow }];
    leftOut.add(
      `An arrow was left out: ${arrow.from && arrow.to ? 'an end is outside the selection' : 'it is not attached at both ends'}`,
    );
    return [];
  });
  const written = new Set(elements.map(({ id }) => id));
  for (const pin of scene.all('pin')) if (written.has(pin.element)) leftOut.add('A pin was left out: Mermaid has none');
  return {
    title: title?.text ?? null,
    members: sortedBy(members, ({ name }) => sortKey(name)),
    edges: sortedBy(edges, ({ from, to, arrow }) =>
      [sortKey(from.name), sortKey(to.name), arrow.text, arrow.id].join('\0'),
    ),
    leftOut,
  };
}
