import type { Arrowhead } from '../../board/records';
import type { DiagramSpec, Direction, EdgeSpec, GroupSpec, NodeSpec } from '../../layout/diagram-spec';
import type { VariantName } from '../../shapes/variants';
import { PICTURE_LEFT_OUT, plainText, startsBold } from './labels';
import { barAcross, directionOf, START, STOP, THICK_STROKE, type NodeLook } from './notation';
import type { Flowchart } from './parse';
import type { Losses } from '../losses';
import { classStyles, lineStyleOf, linkOf, styleOf } from './styles';
import { groupsOf } from './subgraphs';

const CIRCLE = { width: 84, height: 84 };
const variant = (name: VariantName): NodeLook => ({ fields: { variant: name } });

/** By each of Mermaid's names for a shape. */
const LOOKS = new Map(
  Object.entries<NodeLook>({
    'square rect proc process rectangle': { fields: { rounded: false } },
    'round rounded event': { fields: { rounded: true } },
    'stadium terminal pill': variant('pill'),
    'subroutine fr-rect subprocess subproc framed-rectangle': variant('subroutine'),
    'cylinder cyl db database datastore data-store h-cyl das horizontal-cylinder lin-cyl disk lined-cylinder':
      variant('cylinder'),
    'hexagon hex prepare': variant('hexagon'),
    'lean_right lean_left lean-r lean-l lean-right lean-left in-out out-in': variant('parallelogram'),
    'trapezoid inv_trapezoid inv-trapezoid trap-b trap-t priority manual trapezoid-bottom trapezoid-top':
      variant('trapezoid'),
    'odd rect_left_inv_arrow': variant('flag'),
    'diamond diam decision question': { shape: 'diamond', tone: 'amber' },
    'circle circ': { shape: 'ellipse', size: CIRCLE },
    'doublecircle dbl-circ double-circle': { shape: 'ellipse', size: CIRCLE, fields: { strokeWidth: THICK_STROKE } },
    'ellipse cloud': { shape: 'ellipse' },
    text: { shape: 'text' },
    'sm-circ start small-circle f-circ junction filled-circle': START,
    'fr-circ stop framed-circle': STOP,
  }).flatMap(([names, look]) => names.split(' ').map((name) => [name, look] as const)),
);

const HEADS: Record<string, Arrowhead> = { point: 'arrow', circle: 'dot', cross: 'cross', open: 'none' };
const STROKES: Record<string, EdgeSpec['fields']> = {
  dotted: { dash: 'dashed' },
  thick: { strokeWidth: THICK_STROKE },
  // Still an arrow, so that it steers a later tidy and goes out to Mermaid again.
  invisible: { stroke: null },
};

function nodesOf(chart: Flowchart, direction: Direction, skipped: Losses): NodeSpec[] {
  return [...chart.nodes.values()]
    .filter(({ id }) => !chart.subgraph(id))
    .map(({ id, text = id, labelType, type = 'square', classes, styles, link, icon, img }) => {
      const isBar = type === 'fork' || type === 'join';
      const look = isBar ? barAcross(direction) : LOOKS.get(type);
      if (!look) skipped.add(`The shape “${type}” is drawn as a rectangle`);
      if (icon || img) skipped.add(PICTURE_LEFT_OUT);
      // pele keeps only this class of a callback, and gives it to links too.
      const calls = classes.filter((name) => name === 'clickable').length > Number(!!link);
      const isMark = isBar || look === START || look === STOP;
      const fields = {
        ...look?.fields,
        ...(startsBold(text) && { heading: true }),
        ...styleOf([...classStyles(chart.classes, ['default', ...classes]), ...styles], skipped),
        ...linkOf({ link, tooltip: chart.tooltips.get(id), calls }, skipped),
      };
      return { tone: 'blue', ...look, id, label: isMark ? '' : plainText(text, labelType === 'markdown'), fields };
    });
}

function edgeOf(chart: Flowchart, edge: Flowchart['edges'][number], skipped: Losses): EdgeSpec {
  const { start, end, text, labelType, type = 'arrow_point', stroke = 'normal', style = [], classes } = edge;
  const head = HEADS[type.split('_').at(-1)!] ?? 'arrow';
  const declarations = [...(chart.defaultEdgeStyle ?? []), ...classStyles(chart.classes, classes), ...style];
  return {
    from: start,
    to: end,
    label: plainText(text, labelType === 'markdown'),
    fields: {
      startHead: type.startsWith('double') ? head : 'none',
      endHead: head,
      ...STROKES[stroke],
      ...(stroke !== 'invisible' && lineStyleOf(declarations, skipped)),
    },
  };
}

export function flowchartSpec(chart: Flowchart, skipped: Losses): DiagramSpec {
  const direction = directionOf(chart.direction);
  // `style` on a subgraph makes a node of the same id, which holds those styles.
  const fieldsOf = ({ id, classes }: Flowchart['subgraphs'][number]): GroupSpec['fields'] =>
    styleOf([...classStyles(chart.classes, classes), ...(chart.nodes.get(id)?.styles ?? [])], skipped);
  const { groups, groupOf } = groupsOf(chart.subgraphs, fieldsOf);
  return {
    direction,
    groups,
    nodes: nodesOf(chart, direction, skipped).map((node) => ({ ...node, group: groupOf.get(node.id) })),
    edges: chart.edges.map((edge) => edgeOf(chart, edge, skipped)),
  };
}
