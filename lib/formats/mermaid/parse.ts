/** Parses one diagram with pele, and turns its errors into refusals that name the line or the type. */
import { decodeHTMLStrict } from 'entities/decode';
import { detectType, parse, PeleError, register, type ParsedDiagramModel } from 'pele/core';
import classDiagram from 'pele/diagrams/class';
import er from 'pele/diagrams/er';
import flowchart from 'pele/diagrams/flowchart';
import mindmap from 'pele/diagrams/mindmap';
import sequence from 'pele/diagrams/sequence';
import state from 'pele/diagrams/state';
import { shorten } from '../../board/naming';
import { messageOf, Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { nestsTooDeep, pastLimit } from '../faults';
import type { Block } from './source';

register(flowchart, state, sequence, classDiagram, er, mindmap);

type Parsed<Diagram extends { parse(...parts: never[]): unknown }> = ReturnType<Diagram['parse']>;
export type Flowchart = Parsed<typeof flowchart>;
export type StateDiagram = Parsed<typeof state>;
export type Sequence = Parsed<typeof sequence>;
export type ClassDiagram = Parsed<typeof classDiagram>;
export type ErDiagram = Parsed<typeof er>;
export type MindMap = Parsed<typeof mindmap>;
export type Model = Flowchart | StateDiagram | Sequence | ClassDiagram | ErDiagram | MindMap;

const SUPPORTED = 'Use a flowchart, stateDiagram, sequenceDiagram, classDiagram, erDiagram or mindmap.';
const BLOCK_START = /^\s*(loop|alt|opt|par|par_over|critical|break|rect|box|subgraph)(\s|$)/;

/** Mermaid stumbles on an empty line above a mind map's root. A comment in its place keeps the line numbers. */
const withoutGapAboveRoot = (text: string): string =>
  text.replace(
    /^([ \t]*mindmap\n)((?:(?:[ \t]*%%.*)?\n)+)/m,
    (_all, header: string, gap: string) => header + gap.replace(/.*\n/g, '%% gap\n'),
  );

/** In these diagrams a semicolon ends the statement, unless it ends an entity in Mermaid's own spelling. */
const withOwnEntities = (text: string): string =>
  text.replace(/&#?(\w+);/g, (entity, name) => (decodeHTMLStrict(entity) === entity ? entity : `#${name};`));

const REPAIRS: Record<string, (text: string) => string> = {
  mindmap: withoutGapAboveRoot,
  sequence: withOwnEntities,
  state: withOwnEntities,
  class: withOwnEntities,
};

const read = (text: string): ParsedDiagramModel =>
  parse(REPAIRS[detectType(text) ?? '']?.(text) ?? text, {
    limit: LIMITS.mermaidLength,
    maxEdges: LIMITS.diagramEdges,
  });

/** The numbers of the lines that start a block which never ends. */
function openBlocks(lines: readonly string[]): number[] {
  const open: number[] = [];
  lines.forEach((line, i) => {
    if (BLOCK_START.test(line)) open.push(i + 1);
    else if (/^end;?$/.test(line.trim())) open.pop();
  });
  return open;
}

/** Why these lines cannot be read even with their blocks ended, or null if they can. */
function failureOf(lines: readonly string[]): string | null {
  try {
    read(lines.join('\n') + '\nend'.repeat(openBlocks(lines).length));
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

/** pele gives no line for a statement that parses but makes no sense. It ends the shortest start that fails alike. */
function lineOfFailure(lines: readonly string[], message: string): number {
  let [sound, failing] = [0, lines.length];
  while (failing - sound > 1) {
    const middle = (sound + failing) >> 1;
    if (failureOf(lines.slice(0, middle)) === message) failing = middle;
    else sound = middle;
  }
  return failing;
}

function unsupported({ text, linesBefore }: Block): Refused {
  const lines = text.split('\n');
  const type = detectType(text) ?? /^\s*(zenuml|\w+-beta)\b/.exec(text)?.[1];
  if (type) {
    // The word as the author wrote it, such as C4Context, where pele's own name for the type is a part of it.
    const name = new RegExp(`^[ \\t]*(${type}[\\w-]*)`, 'im').exec(text)?.[1] ?? type;
    return new Refused('BAD_INPUT', `Mermaid “${name}” diagrams cannot be imported.`, SUPPORTED, {
      diagram_type: name,
    });
  }
  const at = lines.findIndex((line) => line.trim() && !line.trimStart().startsWith('%%'));
  if (at < 0) return new Refused('BAD_INPUT', 'The Mermaid text is empty.', SUPPORTED);
  const line = linesBefore + at + 1;
  const message = `This is not Mermaid: line ${line}, “${shorten(lines[at]!, 40)}”, names no diagram type.`;
  return new Refused('BAD_INPUT', message, SUPPORTED, { line });
}

function causeOf({ message, line, column }: PeleError, { text, linesBefore }: Block): string {
  const lines = text.split('\n');
  const open = openBlocks(lines).at(-1);
  if (open && failureOf(lines) === null) return `The block that starts on line ${linesBefore + open} has no “end”.`;
  if (/got '(EOF|1)'$/.test(message)) return 'The text ends in the middle of a statement or block.';
  const rest = lines[line - 1]?.slice(column - 1) ?? '';
  const hint = /^\s*%%/.test(rest)
    ? ' A comment needs a line of its own.'
    : rest.startsWith('(')
      ? ' A label with brackets needs double quotes.'
      : '';
  return `It cannot be read from column ${column}.${hint}`;
}

function refusalFor(error: unknown, block: Block): Refused {
  const known = error instanceof PeleError ? error : null;
  if (known?.code === 'unsupported-diagram') return unsupported(block);
  if (known?.code === 'limit' || /^Edge limit exceeded/.test(messageOf(error))) {
    return /nested/.test(messageOf(error))
      ? nestsTooDeep('diagram')
      : pastLimit(`The diagram has more than the limit of ${LIMITS.diagramEdges} edges.`);
  }
  const lines = block.text.split('\n');
  const at = known?.line || lineOfFailure(lines, messageOf(error));
  const line = block.linesBefore + at;
  const cause = known?.line ? causeOf(known, block) : shorten(messageOf(error), 160);
  return new Refused(
    'BAD_INPUT',
    `Mermaid error on line ${line}, “${shorten(lines[at - 1] ?? '', 80)}”: ${cause}`,
    'Correct that line and try again. A label that holds brackets or other punctuation needs double quotes.',
    { line },
  );
}

export function parseBlock(block: Block): Model {
  try {
    // Only the six types above are registered.
    return read(block.text) as unknown as Model;
  } catch (error) {
    throw refusalFor(error, block);
  }
}
