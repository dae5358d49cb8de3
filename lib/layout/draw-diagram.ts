import dagre from '@dagrejs/dagre';
import type { Draft } from '../board/draft';
import { newId } from '../board/ids';
import { fitted, newElement, proportioned } from '../board/operations/create';
import { connect } from '../board/operations/edit';
import { boxAt } from '../geometry/box';
import { besideContent } from '../geometry/free-space';
import { boxGeometry } from '../geometry/placement';
import { TONES } from '../render/colours';
import { checkSpec, type DiagramSpec } from './diagram-spec';

export interface DrawnDiagram {
  /** What `part.of` holds on each of its elements. */
  id: string;
  /** The element of each node and group. */
  ids: Map<string, string>;
  /** The arrow of each edge, in order; null for a hidden one. */
  arrows: (string | null)[];
  title: string | null;
}

/** Lays a graph out and adds it to the draft, in free space. Throws `Refused` before any edit if the spec is faulty. */
export function drawDiagram(draft: Draft, spec: DiagramSpec): DrawnDiagram {
  checkSpec(spec);
  const { nodes, edges = [], groups = [] } = spec;
  const of = newId();
  const graph = new dagre.graphlib.Graph({ compound: true }).setGraph({ rankdir: spec.direction ?? 'TB' });
  for (const { id } of groups) graph.setNode(id, { width: 80, height: 60 });
  for (const { id, parent } of groups) if (parent) graph.setParent(id, parent);
  const shapes = nodes.map(({ id, label, shape = 'rectangle', tone = 'blue', group, fields }) => {
    const part = { of, key: id, role: 'node' } as const;
    const element = proportioned(
      newElement(draft, shape, { text: label, part, ...TONES[tone], ...fields }),
      draft.typesetter,
    );
    graph.setNode(id, { ...element.geometry });
    if (group) graph.setParent(id, group);
    return element;
  });
  const nodeIds = new Set(nodes.map(({ id }) => id));
  for (const { from, to } of edges) if (nodeIds.has(from) && nodeIds.has(to)) graph.setEdge(from, to, {});
  dagre.layout(graph);
  const { x, y } = besideContent(draft, { width: graph.graph().width ?? 0, height: graph.graph().height ?? 0 });
  const frames = groups.map(({ id, label, fields }) =>
    newElement(draft, 'frame', { text: label, part: { of, key: id, role: 'group' }, ...fields }),
  );
  const ids = new Map([...frames, ...shapes].map(({ id, part }) => [part!.key, id]));
  for (const element of [...frames, ...shapes]) {
    const placed = graph.node(element.part!.key);
    const geometry = boxGeometry(boxAt([x + placed.x, y + 50 + placed.y], placed));
    draft.add({
      ...element,
      geometry,
      index: draft.nextIndex(),
      frame: ids.get(graph.parent(element.part!.key) ?? '') ?? null,
    });
  }
  const arrows = edges.map(({ from, to, label = '', hidden, fields }, i) =>
    hidden
      ? null
      : connect(draft, draft.element(ids.get(from)!)!, draft.element(ids.get(to)!)!, {
          text: label,
          part: { of, key: String(i), role: 'edge' },
          ...fields,
        }).id,
  );
  const geometry = boxGeometry({ x, y, width: 1, height: 1 });
  const title = spec.title
    ? draft.add(
        fitted(
          newElement(draft, 'text', { text: spec.title, geometry, part: { of, key: '', role: 'title' } }),
          draft.typesetter,
        ),
      ).id
    : null;
  return { id: of, ids, arrows, title };
}
