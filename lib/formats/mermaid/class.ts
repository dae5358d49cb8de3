import type { Arrowhead } from '../../board/records';
import type { DiagramSpec, EdgeSpec, NodeSpec } from '../../layout/diagram-spec';
import type { Typesetter } from '../../render/typesetter';
import { compartmentNode } from './compartments';
import { checkedLength, literalText, plainText, withGenerics } from './labels';
import { directionOf, NOTE, NOTE_LINK } from './notation';
import type { ClassDiagram } from './parse';
import type { Losses } from '../losses';
import { classStyles, linkOf, styleOf } from './styles';

type Member = NonNullable<ReturnType<ClassDiagram['classes']['get']>>['members'][number];

/** In the order of Mermaid's numbers: aggregation, extension, composition, dependency, lollipop. */
const HEADS: Arrowhead[] = ['hollow-diamond', 'hollow-triangle', 'diamond', 'arrow', 'hollow-dot'];
const DOTTED_LINE = 1;
const CLASSIFIERS: Record<string, string> = { $: ' {static}', '*': ' {abstract}' };

/** Notes and namespaces have ids of their own, which a class may also have. No class name holds a space. */
const noteId = (id: string): string => `note ${id}`;
const namespaceId = (id: string | undefined): string | undefined => id && `namespace ${id}`;

function edgeOf({ id1, id2, relation, title, ...ends }: ClassDiagram['relations'][number]): EdgeSpec {
  const [first, second] = [ends.relationTitle1, ends.relationTitle2].map((end) => (end === 'none' ? '' : end));
  // An arrow has one label, so the multiplicities join it.
  const counts = first && second ? `${first} to ${second}` : first ? `${first} ${id1}` : second && `${second} ${id2}`;
  const headOf = (end: number | 'none'): Arrowhead => (end === 'none' ? end : (HEADS[end] ?? 'none'));
  return {
    from: id1,
    to: id2,
    label: checkedLength([plainText(title), literalText(counts ?? '')].filter(Boolean).join('\n')),
    fields: {
      startHead: headOf(relation.type1),
      endHead: headOf(relation.type2),
      dash: relation.lineType === DOTTED_LINE ? 'dashed' : 'solid',
    },
  };
}

function rowOf(member: Member): string {
  const shown = member.getDisplayDetails().displayText;
  // Mermaid pairs the tildes of nested generics wrongly, and leaves some over.
  const row = shown.includes('~', 1) ? withGenerics(shown.replace(/[<>]/g, '~')) : shown;
  return literalText(row) + (CLASSIFIERS[member.classifier] ?? '');
}

export function classSpec(diagram: ClassDiagram, typesetter: Typesetter, skipped: Losses): DiagramSpec {
  const classes = [...diagram.classes.values()].map((each): NodeSpec => {
    const name = plainText(each.label) + (each.type && `<${literalText(each.type)}>`);
    const heading = [name, ...each.annotations.map((annotation) => `«${literalText(annotation)}»`)];
    const declarations = [...classStyles(diagram.styleClasses, each.cssClasses.split(' ')), ...each.styles];
    const click = { link: each.link, tooltip: each.tooltip, calls: each.haveCallback };
    const style = { ...styleOf(declarations, skipped), ...linkOf(click, skipped) };
    const node = compartmentNode(
      typesetter,
      each.id,
      [heading, each.members.map(rowOf), each.methods.map(rowOf)],
      style,
    );
    return { ...node, group: namespaceId(each.parent) };
  });
  const notes = [...diagram.notes.values()];
  return {
    direction: directionOf(diagram.direction),
    nodes: [
      ...classes,
      ...diagram.interfaces.map(({ id, label }): NodeSpec => ({
        id,
        label: plainText(label),
        shape: 'text',
        fields: { fontSize: 14 },
      })),
      ...notes.map(({ id, text, parent }) => ({
        ...NOTE,
        id: noteId(id),
        label: plainText(text),
        group: namespaceId(parent),
      })),
    ],
    edges: [
      ...diagram.relations.map(edgeOf),
      ...notes.flatMap((note) =>
        note.class && diagram.classes.has(note.class)
          ? { from: noteId(note.id), to: note.class, fields: NOTE_LINK }
          : [],
      ),
    ],
    groups: [...diagram.namespaces.values()].map(({ id, label, parent }) => ({
      id: namespaceId(id)!,
      label: plainText(label),
      parent: namespaceId(parent),
    })),
  };
}
