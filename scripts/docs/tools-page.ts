import type { z } from 'zod';
import { boardIdInput } from '../../lib/tools/bridge/view-tools';
import * as gates from '../../lib/tools/gates';
import { listingOf } from '../../lib/tools/listing';
import { requestAccess } from '../../lib/tools/request-access';
import { TOOL_GROUPS } from '../../lib/tools/table';
import type { Gate, ToolSignature } from '../../lib/tools/tool';
import { code, plain, table } from './markdown';

type Schema = z.core.JSONSchema.JSONSchema;

const EFFECTS: Record<ToolSignature['effect'], string> = {
  read: 'Reads.',
  act: 'Acts without editing the board.',
  write: 'Writes.',
  destroy: 'Writes, and can remove what others made.',
};

const CONDITIONS: Record<keyof typeof gates, string> = {
  hasElement: 'the board has an element',
  hasTwoNodes: 'the board has two shapes',
  hasBrief: 'the board has a brief',
  isFloor: 'the board is a floor plan',
  isDiagram: 'the board is not a floor plan',
  canUndo: 'the caller has a step to undo',
  canRedo: 'the caller has a step to redo',
};

function conditionOf(gate: Gate): string {
  const [name] = Object.entries(gates).find(([, each]) => each === gate) ?? [];
  return name ? `Offered when ${CONDITIONS[name as keyof typeof gates]}.` : 'Offered when it has something to act on.';
}

const choicesOf = (schema: Schema): Schema[] => schema.anyOf ?? schema.oneOf ?? [];
const variantsOf = (schema: Schema): Schema[] => (choicesOf(schema).length ? choicesOf(schema) : [schema]);
const itemsOf = ({ items }: Schema): Schema[] => (typeof items === 'object' ? [items as Schema].flat() : []);

function rangeOf(least: number | undefined, most: number | undefined, unit = ''): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return '';
  const count = (value: number): string => value.toLocaleString('en');
  return ` (${least === undefined ? 'up' : count(least)} to ${count(most)}${unit})`;
}

function typeOf(schema: Schema): string {
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (choicesOf(schema).length) return [...new Set(choicesOf(schema).map(typeOf))].join(' or ');
  if (schema.type === 'array') {
    const items = itemsOf(schema).map((item) => ` of ${item.enum ? typeOf(item) : (item.type ?? 'values')}`);
    return `list${items.join('')}${rangeOf(schema.minItems, schema.maxItems)}`;
  }
  if (schema.type === 'string') return `string${rangeOf(undefined, schema.maxLength, ' characters')}`;
  return `${schema.type ?? 'any'}${rangeOf(schema.minimum, schema.maximum)}`;
}

/** A row for each field, and for the fields inside it. A field of several variants is listed once. */
function fieldsOf(schema: Schema, path: string): string[][] {
  const variants = variantsOf(schema);
  const names = new Set(variants.flatMap(({ properties = {} }) => Object.keys(properties)));
  const objects = variants.filter(({ properties }) => properties);
  return [
    ...variants.flatMap(itemsOf).flatMap((item) => fieldsOf(item, `${path}[]`)),
    ...[...names].flatMap((name) => {
      const forms = objects.map(({ properties }) => properties![name]).filter((form) => typeof form === 'object');
      const field = { anyOf: forms.flatMap(variantsOf) };
      const inner = path ? `${path}.${name}` : name;
      const mark = objects.every(({ required }) => required?.includes(name)) ? '' : '?';
      const notes = forms.flatMap((form) => [
        ...(form.description ? [plain(form.description)] : []),
        ...(form.default === undefined ? [] : [`Default: ${code(JSON.stringify(form.default))}.`]),
      ]);
      return [[code(inner + mark), typeOf(field), [...new Set(notes)].join(' ')], ...fieldsOf(field, inner)];
    }),
  ];
}

function sectionOf(tool: ToolSignature): string {
  const fields = fieldsOf(listingOf(tool).inputSchema, '');
  const facts = [
    EFFECTS[tool.effect],
    tool.gate && conditionOf(tool.gate),
    tool.routes && `Only on the route ${tool.routes.map(code).join(' or ')}.`,
    fields.length === 0 && 'No arguments.',
  ];
  return [
    `### ${tool.name}`,
    plain(tool.description),
    `*${facts.filter(Boolean).join(' ')}*`,
    ...(fields.length ? [table(['Argument', 'Type', 'Meaning'], fields)] : []),
  ].join('\n\n');
}

export function toolsPage(): string {
  const groups = Object.entries<readonly ToolSignature[]>({ 'Before a share': [requestAccess], ...TOOL_GROUPS });
  const index = groups.map(([title, tools]) => [title, tools.map(({ name }) => `[${name}](#${name})`).join(', ')]);

  return `# Tools

An agent gets the same tools through WebMCP, the MCP server, the built-in assistant and the console hook. \`npm run docs\` writes this page from their definitions in \`lib/tools\`.

${table(['Group', 'Tools'], index)}

## Calls and results

On a page's \`modelContext\` each name has the prefix \`sideboard_\`. Over MCP each tool also takes ${code(`${Object.keys(boardIdInput)[0]}?`)}. To try one, run this in the panel's console:

\`\`\`js
await __sideboardTools.execute('add_element', { kind: 'sticky', text: 'Hello' });
\`\`\`

${table(
  ['Outcome', 'Result'],
  [
    ['Done', '`{ ok: true, … }`, sent once it is stored. A write adds `revision`.'],
    ['Refused', '`{ ok: false, reason, message, next_step }`. Nothing has changed.'],
    ['Waiting for the person', '`{ ok: true, status: "pending", proposal_id }`'],
  ],
)}

\`?\` marks an optional argument, and an unknown argument is refused with \`BAD_INPUT\`. \`x\` and \`y\` are the top-left corner, in pixels on a diagram and in metres on a floor. A list comes with \`total\` and, if there is more, a \`next_cursor\` to pass as \`cursor\`.

${groups.map(([title, tools]) => [`## ${title}`, ...tools.map(sectionOf)].join('\n\n')).join('\n\n')}
`;
}
