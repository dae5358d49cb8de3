import type { DiagramSpec, Direction, GroupSpec, NodeSpec } from '../../layout/diagram-spec';
import { checkedLength, plainText } from './labels';
import { barAcross, directionOf, NOTE, NOTE_LINK, START, STOP, type NodeLook } from './notation';
import type { StateDiagram } from './parse';
import type { Losses } from '../losses';
import { linkOf, styleOf } from './styles';

const CHOICE: NodeLook = { shape: 'diamond', tone: 'amber', size: { width: 36, height: 36 } };

/** The states that are a sign with no label. */
function markOf(shape: string | undefined, direction: Direction): NodeLook | undefined {
  if (shape === 'fork' || shape === 'join') return barAcross(direction);
  return shape === 'stateStart' ? START : shape === 'stateEnd' ? STOP : shape === 'choice' ? CHOICE : undefined;
}

export function stateSpec({ graph, direction: written, links }: StateDiagram, skipped: Losses): DiagramSpec {
  const direction = directionOf(written);
  const byId = new Map(graph.nodes.map((node) => [node.id, node]));
  const nodes: NodeSpec[] = [];
  const groups: GroupSpec[] = [];
  for (const { id, shape, label, description, isGroup, parentId, noteFor, dir, ...css } of graph.nodes) {
    if (shape === 'noteGroup') continue;
    const text = checkedLength([label, ...description].map((part) => plainText(part, true)).join('\n'));
    const style = styleOf([...css.cssCompiledStyles, ...css.cssStyles], skipped);
    const [link, tooltip] = [links.get(id)?.url, links.get(id)?.tooltip].map((each) => each?.replace(/^"|"$/g, ''));
    const fields = { ...style, ...linkOf({ link, tooltip }, skipped) };
    const mark = markOf(shape, direction);
    if (noteFor) nodes.push({ ...NOTE, id, label: text, group: byId.get(noteFor)?.parentId });
    else if (isGroup) {
      groups.push({
        id,
        label: text,
        parent: parentId,
        // pele reports TB where none is written.
        direction: dir && dir !== 'TB' ? directionOf(dir) : undefined,
        fields: shape === 'divider' ? { dash: 'dashed' } : fields,
      });
    } else if (mark) nodes.push({ ...mark, id, label: '', group: parentId, fields: { ...mark.fields, ...fields } });
    else {
      const heading = description.length > 0;
      nodes.push({ id, label: text, tone: 'blue', group: parentId, fields: { heading, ...fields } });
    }
  }
  const edges = graph.edges.map(({ start, end, label, pattern }) => ({
    from: start,
    to: end,
    label: plainText(label, true),
    fields: pattern ? NOTE_LINK : {},
  }));
  return { direction, nodes, groups, edges };
}
