import type { Arrowhead } from '../../board/records';
import type { DiagramSpec, EdgeSpec } from '../../layout/diagram-spec';
import type { Typesetter } from '../../render/typesetter';
import { compartmentNode } from './compartments';
import { literalText, plainText, withGenerics } from './labels';
import { directionOf } from './notation';
import type { ErDiagram } from './parse';
import type { Losses } from '../losses';
import { classStyles, styleOf } from './styles';
import { groupsOf } from './subgraphs';

type Relationship = ErDiagram['relationships'][number];

const HEADS: Record<Relationship['relSpec']['cardA'], Arrowhead> = {
  ONLY_ONE: 'bar',
  ZERO_OR_ONE: 'zero-or-one',
  ONE_OR_MORE: 'one-or-many',
  ZERO_OR_MORE: 'zero-or-many',
  MD_PARENT: 'diamond',
};

export function erSpec(diagram: ErDiagram, typesetter: Typesetter, skipped: Losses): DiagramSpec {
  const { groups, groupOf } = groupsOf(diagram.subgraphs, ({ classes, cssStyles }) =>
    styleOf([...classStyles(diagram.classes, classes), ...cssStyles], skipped),
  );
  const groupIds = new Set(groups.map(({ id }) => id));
  const entities = [...diagram.entities].filter(([name]) => !groupIds.has(name));
  const nodes = entities.map(([name, { label, alias, attributes, cssClasses, cssStyles }]) => {
    const rows = attributes.map(({ type, name: field, keys, comment }) => {
      const row = literalText(`${field}: ${withGenerics(type)}`);
      return row + (keys.length ? ` (${keys.join(', ')})` : '') + (comment && ` – ${plainText(comment)}`);
    });
    const style = styleOf([...classStyles(diagram.classes, cssClasses.split(' ')), ...cssStyles], skipped);
    const node = compartmentNode(typesetter, name, [[plainText(alias || label, true)], rows], style);
    return { ...node, group: groupOf.get(name) };
  });
  const names = new Map([...diagram.entities].map(([name, { id }]) => [id, name]));
  // Mermaid names each cardinality after the entity at the other end.
  const edges = diagram.relationships.map(({ entityA, entityB, roleA, relSpec }): EdgeSpec => ({
    from: names.get(entityA) ?? entityA,
    to: names.get(entityB) ?? entityB,
    label: plainText(roleA),
    fields: {
      startHead: HEADS[relSpec.cardB],
      endHead: HEADS[relSpec.cardA],
      dash: relSpec.relType === 'IDENTIFYING' ? 'solid' : 'dashed',
    },
  }));
  return { direction: directionOf(diagram.direction), nodes, edges, groups };
}
