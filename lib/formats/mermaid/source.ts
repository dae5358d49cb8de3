/** Finds Mermaid in what people paste and save. It loads no parser, so a paste can be tested cheaply. */

export interface Block {
  text: string;
  /** How many lines of the whole input come before it. */
  linesBefore: number;
  /** Its fence never closes. */
  unclosed: boolean;
}

const OPENING_FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,}|:{3})[ \t]*\{?([\w-]*)/;
/** The heading of a chat's code box, which is often copied with the code. */
const BOX_HEADING = /^(?:[ \t]*(?:mermaid|copy(?: code)?|edit)?\n){1,8}/i;
/** How far into a text its diagram type is looked for. */
const HEAD_LENGTH = 20_000;

// prettier-ignore
const OTHER_TYPES = [
  'gantt', 'journey', 'timeline', 'kanban', 'quadrantChart', 'requirementDiagram', 'zenuml', 'C4[A-Z]\\w+', '\\w+-beta',
  'xychart', 'sankey', 'gitGraph(?: [A-Z]{2})?:?', 'pie(?: showData)?(?: title .*)?',
];
const HEADER = new RegExp(
  `^(?:${[
    String.raw`(?:flowchart(?:-elk)?|graph)(?:[ \t]+(?:TB|TD|BT|LR|RL)(?:[ \t;].*)?)?`,
    String.raw`(?:sequence|class|state|er)Diagram(?:-v2)?(?:[ \t]*;.*)?`,
    'mindmap',
    ...OTHER_TYPES,
  ].join('|')})$`,
);

/** Whether the first line after front matter, directives and comments declares a diagram, and more follows. */
function startsDiagram(text: string): boolean {
  const [first = '', rest] = text
    .trimStart()
    .slice(0, HEAD_LENGTH)
    .replace(/^---[ \t]*\n[^]*?\n[ \t]*---/, '')
    .replace(/^(?:\s*%%(?:\{[^]*?\}%%|.*))*\s*/, '')
    .trimEnd()
    .split('\n', 2);
  return HEADER.test(first) && (rest !== undefined || /;|--/.test(first));
}

/** Mermaid trips over spaces at the end of some statements, and text copied from a page is indented with no-break spaces. */
const tidied = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(BOX_HEADING, (heading) => heading.replace(/./g, ''));

/** The fenced blocks that are marked as Mermaid or begin like it. */
function fencedBlocks(text: string): Block[] {
  const lines = text.split('\n');
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [, fence, language = ''] = OPENING_FENCE.exec(lines[at]!) ?? [];
    const marked = /^(mermaid|mmd)$/i.test(language);
    if (!fence || (fence === ':::' && !marked)) continue;
    const bareFence = new RegExp(`^${fence}+$`);
    // Models also put the closing fence at the end of the last statement.
    const closes = (line: string): boolean =>
      marked && fence !== ':::' ? line.endsWith(fence) : bareFence.test(line.trim());
    const first = ++at;
    while (at < lines.length && !closes(lines[at]!)) at++;
    const last = lines[at]?.replaceAll(fence[0]!, '').trim() ? [lines[at]!.slice(0, -fence.length)] : [];
    const body = [...lines.slice(first, at), ...last].join('\n');
    if (marked || startsDiagram(body)) blocks.push({ text: body, linesBefore: first, unclosed: at === lines.length });
  }
  return blocks;
}

/** Front matter counts only on the very first line. */
function fromFirstWord({ text, linesBefore, unclosed }: Block): Block {
  const start = text.lastIndexOf('\n', text.search(/\S|$/) - 1) + 1;
  return { text: text.slice(start), linesBefore: linesBefore + text.slice(0, start).split('\n').length - 1, unclosed };
}

/** Each fenced diagram in the text, or else the text itself. */
export function blocksOf(input: string): Block[] {
  const text = tidied(input);
  const fenced = fencedBlocks(text);
  return (fenced.length ? fenced : [{ text, linesBefore: 0, unclosed: false }]).map(fromFirstWord);
}

/** Strict enough for a paste: prose that happens to begin with "graph" or "pie" is not a diagram. */
export function looksLikeMermaid(input: string): boolean {
  const text = tidied(input);
  return startsDiagram(text) || fencedBlocks(text).length > 0;
}
