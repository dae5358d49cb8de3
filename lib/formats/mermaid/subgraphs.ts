import type { GroupSpec } from '../../layout/diagram-spec';
import { plainText } from './labels';
import { directionOf } from './notation';

interface Subgraph {
  id: string;
  title: string;
  labelType: string;
  /** The nodes and subgraphs directly inside. */
  nodes: string[];
  dir?: string | undefined;
}

/** The groups of a flowchart or an ER diagram, and the group of each member. */
export function groupsOf<S extends Subgraph>(
  subgraphs: readonly S[],
  fieldsOf: (subgraph: S) => GroupSpec['fields'],
): { groups: GroupSpec[]; groupOf: Map<string, string> } {
  const groupOf = new Map<string, string>();
  for (const { id, nodes } of subgraphs) {
    for (const member of nodes) if (member !== id && !groupOf.has(member)) groupOf.set(member, id);
  }
  const groups = subgraphs.map((subgraph) => ({
    id: subgraph.id,
    label: plainText(subgraph.title, subgraph.labelType === 'markdown'),
    parent: groupOf.get(subgraph.id),
    direction: subgraph.dir ? directionOf(subgraph.dir) : undefined,
    fields: fieldsOf(subgraph),
  }));
  return { groups, groupOf };
}
