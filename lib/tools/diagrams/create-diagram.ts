import * as z from 'zod';
import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { checkCount } from '../../layout/diagram-spec';
import { drawDiagram, elementsOfDiagram, updateDiagram } from '../../layout/draw-diagram';
import { LIMITS } from '../../limits';
import { badInput, id, text, title } from '../arguments';
import { findEnd } from '../elements/connect-elements';
import { isDiagram } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { direction, tone } from './arguments';

const node = z.strictObject({
  id: id.describe('Your own name for it, used in edges.'),
  label: text.optional().describe('Needed, unless element_id is given.'),
  tone: tone.optional(),
  shape: z.enum(['rectangle', 'ellipse', 'diamond', 'sticky']).optional(),
  group: id.optional().describe('The id of the group that holds it.'),
  element_id: id.optional().describe('An element on the board, such as a clip, to use as this node.'),
});
const edge = z.strictObject({ from: id.describe('The id of a node or group.'), to: id, label: text.optional() });
const group = z.strictObject({ id, label: text, parent: id.optional() });

/** Counts before it reads the items, so that a huge list is refused at once, and as too large. */
const listOf = <Item extends z.ZodType>(field: string, item: Item, limit: number): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((list) => {
    if (Array.isArray(list)) checkCount(field, list.length, limit);
    return list;
  }, z.array(item).max(limit));

function checkNodes(scene: Scene, nodes: readonly z.infer<typeof node>[]): void {
  if (nodes.length === 0) throw badInput('nodes', 'give at least one node.');
  const used = new Set<string>();
  nodes.forEach(({ label, element_id }, i) => {
    if (element_id === undefined) {
      if (label === undefined) throw badInput(`nodes[${i}].label`, 'expected a string.');
      return;
    }
    const field = `nodes[${i}].element_id`;
    if (used.has(findEnd(scene, element_id, field).id))
      throw badInput(field, `"${element_id}" is already another node.`);
    used.add(element_id);
  });
}

function checkDiagram(scene: Scene, wanted: string): void {
  const elements = elementsOfDiagram(scene, wanted);
  if (elements.length > 0 && !elements.some(({ part }) => part!.role === 'panel')) return;
  const message = `diagram_id: this board has no diagram "${shorten(wanted, 40)}".`;
  throw new Refused('NOT_FOUND', message, 'Call read_board for each element’s diagram_id, or leave it out.', {
    field: 'diagram_id',
  });
}

export const createDiagram = defineTool({
  name: 'create_diagram',
  description:
    'Draw boxes and arrows beside what is there. Say what connects to what: Sideboard sizes, places and routes it all, and draws groups as frames. Gives diagram_id, and ids from your node ids to element ids. To change the diagram, send all of it again with diagram_id: nodes stay where they are, the person’s edits and deletions are kept, and removing what you left out asks first. Then tidy_layout lays it out afresh.',
  addendum: standingRules,
  input: {
    title,
    direction: direction.optional().describe('By default TB, top to bottom, which suits a narrow panel.'),
    nodes: listOf('nodes', node, LIMITS.diagramNodes),
    edges: listOf('edges', edge, LIMITS.diagramEdges).optional(),
    groups: listOf('groups', group, LIMITS.diagramNodes).optional(),
    diagram_id: id.optional().describe('From an earlier call, to update that diagram by node id.'),
  },
  effect: 'destroy',
  quotesContent: false,
  gate: isDiagram,
  run({ diagram_id, nodes, ...rest }, { scene }) {
    checkNodes(scene, nodes);
    if (diagram_id) checkDiagram(scene, diagram_id);
    const spec = {
      ...rest,
      nodes: nodes.map(({ element_id, label = '', ...own }) => ({ ...own, label, element: element_id })),
    };
    const draft = new Draft(scene);
    const drawn = diagram_id ? updateDiagram(draft, diagram_id, spec) : drawDiagram(draft, spec);
    const result = {
      diagram_id: drawn.id,
      ids: Object.fromEntries(drawn.ids),
      ...(drawn.kept.length > 0 && { kept: drawn.kept }),
      ...(drawn.deleted.length > 0 && { deleted: drawn.deleted }),
      ...(drawn.kept.length + drawn.deleted.length > 0 && {
        note: 'Elements in kept were edited on the board and stay so; update_element changes one. Nodes in deleted stay deleted; a new id draws one again.',
      }),
    };
    return new Write(`${diagram_id ? 'Update' : 'Draw'} “${shorten(rest.title, 32)}”`, draft, result, {
      preview: result,
    });
  },
});
