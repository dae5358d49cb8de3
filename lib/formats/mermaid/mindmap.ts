/** A mind map as a tree on both sides of its root, with one colour for each main branch. */
import type { Element, ElementFields } from '../../board/records';
import { centreOf, rightOf } from '../../geometry/box';
import { anchorPoint, lineGeometry } from '../../geometry/placement';
import { between, type Point } from '../../geometry/point';
import { total } from '../../layout/collections';
import { checkCount } from '../../layout/diagram-spec';
import { LIMITS } from '../../limits';
import { TONES } from '../../render/colours';
import { nestsTooDeep } from '../faults';
import { PICTURE_LEFT_OUT, plainText } from './labels';
import type { MindMap } from './parse';
import type { Sheet } from './sheet';
import type { Losses } from '../losses';

type Topic = MindMap['nodes'][number];

interface Branch {
  element: Element;
  children: Branch[];
  /** The height that it and all below it need. */
  span: number;
}

const LAYER = { line: 0, topic: 1 };
const COLUMN_GAP = 56;
const ROW_GAP = 12;
const WIDEST_TEXT = 220;
const BRANCH_TONES = [TONES.blue, TONES.green, TONES.amber, TONES.rose];

/** In the order of Mermaid's numbers: plain, rounded, square, circle, cloud, bang, hexagon. */
const LOOKS: { round?: true; fields?: ElementFields }[] = [
  {},
  { fields: { variant: 'pill' } },
  { fields: { rounded: false } },
  { round: true },
  { round: true, fields: { dash: 'dashed' } },
  { round: true, fields: { strokeWidth: 3 } },
  { fields: { variant: 'hexagon' } },
];

const spanOf = (branches: readonly Branch[]): number => total(branches, ({ span }) => span + ROW_GAP) - ROW_GAP;

function measure(sheet: Sheet, topic: Topic, depth: number, skipped: Losses): Branch {
  if (depth > LIMITS.nesting) throw nestsTooDeep('diagram');
  const text = plainText(topic.descr.replace(/^"`([^]*)`"$/, '$1'), true);
  if (topic.icon) skipped.add(PICTURE_LEFT_OUT);
  const { round, fields } = LOOKS[topic.type] ?? {};
  const style = { font: 'sans', fontSize: [20, 16][depth] ?? 14, heading: depth < 2 && !text.includes('\n') } as const;
  const block = sheet.draft.typesetter.layout(text, style, round ? 0.6 * WIDEST_TEXT : WIDEST_TEXT);
  const stretch = round ? Math.SQRT2 : 1;
  const size = { width: Math.ceil((block.width + 36) * stretch), height: Math.ceil((block.height + 18) * stretch) };
  const tone = topic.isRoot ? TONES.neutral : BRANCH_TONES[(topic.section ?? 0) % BRANCH_TONES.length];
  const look = { text, ...style, ...tone, ...fields } as ElementFields;
  const element = sheet.make(round ? 'ellipse' : 'rectangle', size, look, ['node', `topic${topic.id}`]);
  const children = topic.children.map((child) => measure(sheet, child, depth + 1, skipped));
  return { element, children, span: Math.max(element.geometry.height, spanOf(children)) };
}

function join(sheet: Sheet, parent: Element, child: Element, side: 1 | -1): void {
  const anchors: [Point, Point] = [
    [(1 + side) / 2, 0.5],
    [(1 - side) / 2, 0.5],
  ];
  const [start, end] = [anchorPoint(parent.geometry, anchors[0]), anchorPoint(child.geometry, anchors[1])];
  const bend = (across: number, down: number): Point => [between(start, end, across)[0], between(start, end, down)[1]];
  const fields: ElementFields = {
    geometry: lineGeometry([start, bend(0.3, 0.16), bend(0.7, 0.84), end]),
    from: { id: parent.id, anchor: anchors[0] },
    to: { id: child.id, anchor: anchors[1] },
    route: 'curved',
    endHead: 'none',
    stroke: child.stroke,
  };
  sheet.put(LAYER.line, sheet.make('arrow', child.geometry, fields, ['edge', child.part!.key]));
}

function place(sheet: Sheet, parent: Element, branches: readonly Branch[], side: 1 | -1): void {
  const fan = spanOf(branches);
  // A tall fan gets more room, so that its outer lines do not graze the topics between.
  const gap = Math.min(3 * COLUMN_GAP, COLUMN_GAP + fan / 12);
  let top = centreOf(parent.geometry)[1] - fan / 2;
  for (const { element, children, span } of branches) {
    const { width, height } = element.geometry;
    const x = side > 0 ? rightOf(parent.geometry) + gap : parent.geometry.x - gap - width;
    const placed = sheet.put(LAYER.topic, element, [Math.round(x), top + (span - height) / 2]);
    join(sheet, parent, placed, side);
    place(sheet, placed, children, side);
    top += span + ROW_GAP;
  }
}

export function drawMindMap(sheet: Sheet, { nodes }: MindMap, skipped: Losses): void {
  checkCount('nodes', nodes.length, LIMITS.diagramNodes);
  const { element, children } = measure(sheet, nodes[0]!, 0, skipped);
  const root = sheet.put(LAYER.topic, element);
  const half = spanOf(children) / 2;
  let [onRight, height] = [0, 0];
  while (onRight < children.length && height + children[onRight]!.span / 2 <= half) {
    height += children[onRight++]!.span + ROW_GAP;
  }
  place(sheet, root, children.slice(0, onRight), 1);
  place(sheet, root, children.slice(onRight), -1);
}
