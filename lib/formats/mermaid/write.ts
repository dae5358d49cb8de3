/** A board or a selection as a Mermaid flowchart, one statement to a line. */
import { DEFAULT_STYLE } from '../../board/operations/create';
import type { Arrow, Arrowhead, Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { groupBy } from '../../layout/collections';
import { ARROW_COLOUR, FRAME_FILL } from '../../layout/diagram-elements';
import { directionOf } from '../../layout/direction';
import { TONES } from '../../render/colours';
import { SHAPES, shapeOf } from '../../shapes/table';
import type { VariantName } from '../../shapes/variants';
import { quoted, quotedLink } from './escape';
import { graphOf, type Edge, type Named } from './graph';
import { THICK_STROKE } from './notation';

export interface WrittenMermaid {
  text: string;
  /** What Mermaid cannot hold, and why, as sentences. */
  leftOut: string[];
}

type Brackets = readonly [open: string, close: string];

const INDENT = '  ';
const BRACKETS: Record<VariantName, Brackets> = {
  pill: ['([', '])'],
  cylinder: ['[(', ')]'],
  hexagon: ['{{', '}}'],
  parallelogram: ['[/', '/]'],
  trapezoid: ['[/', '\\]'],
  flag: ['>', ']'],
  subroutine: ['[[', ']]'],
  compartments: ['[', ']'],
};
const HEADS: Partial<Record<Arrowhead, string>> = {
  none: '',
  arrow: '>',
  triangle: '>',
  dot: 'o',
  'hollow-dot': 'o',
  cross: 'x',
};

function bracketsOf({ kind, variant, rounded }: Element): Brackets {
  if (kind === 'diamond') return ['{', '}'];
  if (kind === 'ellipse' || kind === 'round_table') return ['((', '))'];
  if (kind !== 'rectangle') return ['[', ']'];
  return variant ? BRACKETS[variant] : rounded ? ['(', ')'] : ['[', ']'];
}

function labelOf(element: Element): string {
  const unnamed = element.kind === 'image' || element.kind === 'clip' ? shapeOf(element).name : '';
  const text = element.text || (element.kind === 'clip' && element.source?.title) || unnamed;
  return quoted(text, element.heading && element.kind !== 'frame');
}

function declarationsOf(members: readonly Named[]): string[] {
  const ids = new Set(members.map(({ element }) => element.id));
  const inside = groupBy(members, ({ element: { frame } }) => (frame && ids.has(frame) ? frame : null));
  const within = (frame: string | null): string[] =>
    (inside.get(frame) ?? []).flatMap(({ name, element }) => {
      const [open, close] = bracketsOf(element);
      if (element.kind !== 'frame') return name + open + labelOf(element) + close;
      return [`subgraph ${name}[${labelOf(element)}]`, ...within(element.id).map((line) => INDENT + line), 'end'];
    });
  return within(null);
}

/** The marks at the tail and the tip, and whether Mermaid can draw the heads as they are. */
function headsOf({ startHead, endHead }: Arrow): { reversed: boolean; tail: string; tip: string; exact: boolean } {
  const reversed = endHead === 'none' && startHead !== 'none';
  const [back, front] = reversed ? [endHead, startHead] : [startHead, endHead];
  const tip = HEADS[front] ?? '>';
  // Mermaid has two heads only where they are alike.
  const tail = back === 'none' ? '' : tip.replace('>', '<');
  return { reversed, tail, tip, exact: front in HEADS && (back === 'none' || HEADS[back] === tip) };
}

function linkOf({ from, to, arrow }: Edge): string {
  const { reversed, tail, tip } = headsOf(arrow);
  const stroke = arrow.strokeWidth >= THICK_STROKE ? '=' : '-';
  const shaft = arrow.dash === 'solid' ? stroke.repeat(tip ? 2 : 3) : '-.-';
  const label = arrow.text.trim() ? `|${quoted(arrow.text)}|` : '';
  const [first, second] = reversed ? [to, from] : [from, to];
  return `${first.name} ${arrow.stroke ? tail + shaft + tip : '~~~'}${label} ${second.name}`;
}

/** Only colours that someone chose: those of a new shape, or of a new diagram's node, are left to Mermaid's theme. */
function cssOf({ kind, fill, stroke, ink, dash, strokeWidth }: Element): string {
  const blank = { ...DEFAULT_STYLE, ...SHAPES[kind].defaults };
  const generated = kind === 'frame' ? { ...blank, fill: FRAME_FILL } : kind === 'diamond' ? TONES.amber : TONES.blue;
  const usual = kind === 'text' || kind === 'sticky' ? [] : [blank, generated];
  const chosen = !usual.some((look) => look.fill === fill && look.stroke === stroke);
  const declarations =
    kind === 'arrow'
      ? [stroke && stroke !== blank.stroke && stroke !== ARROW_COLOUR && `stroke:${stroke}`]
      : [
          chosen && `fill:${fill ?? 'none'},stroke:${stroke ?? 'none'}`,
          kind !== 'sticky' && strokeWidth !== blank.strokeWidth && `stroke-width:${strokeWidth}px`,
          dash !== 'solid' && `stroke-dasharray:${dash === 'dotted' ? '2 4' : '6 4'}`,
        ];
  return [...declarations, ink && `color:${ink}`].filter(Boolean).join(',');
}

export function writeMermaid(scene: Scene, ids?: readonly string[]): WrittenMermaid {
  const { title, members, edges, leftOut } = graphOf(scene, ids);
  const statements = [
    ...declarationsOf(members),
    ...edges.map(linkOf),
    ...members.flatMap(({ name, element }) => {
      const [css, link] = [cssOf(element), element.link ?? (element.kind === 'clip' && element.source?.url)];
      return [css && `style ${name} ${css}`, link && `click ${name} ${quotedLink(link)}`];
    }),
    ...edges.map(({ arrow }, i) => cssOf(arrow) && `linkStyle ${i} ${cssOf(arrow)}`),
  ].filter(Boolean);
  // A YAML string: JSON's escapes are YAML's too, and they keep HTML and directives out of Mermaid's sight.
  const yaml = JSON.stringify(title).replace(/[<%`\u00a0]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const direction = directionOf(
    scene,
    edges.map(({ arrow }) => arrow),
  );
  const frontMatter = title ? ['---', `title: ${yaml}`, '---'] : [];
  for (const { arrow } of edges)
    if (!headsOf(arrow).exact) leftOut.add('An arrowhead was written as the nearest that a flowchart has');
  return {
    text: [...frontMatter, `flowchart ${direction}`, ...statements.map((line) => INDENT + line), ''].join('\n'),
    leftOut: leftOut.list(),
  };
}
