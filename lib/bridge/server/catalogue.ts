/** The tool table as MCP lists it. It is worked out at build time, so the server loads none of the tools' code. */
import { RESOURCE_URI_META_KEY } from '@modelcontextprotocol/ext-apps/server';
import type { Tool as McpTool } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { saveBoard } from '../../tools/bridge/save-board';
import { boardIdInput, callAsView, watchBoard } from '../../tools/bridge/view-tools';
import { isOnRoute, listingOf } from '../../tools/listing';
import { TOOLS } from '../../tools/table';
import type { ToolSignature } from '../../tools/tool';
import { VIEW_URI } from '../protocol';

/** A host that can shows the inline board for these. Small edits appear in the view that is already there. */
const SHOWN_INLINE = new Set([
  'open_board',
  'create_diagram',
  'create_story',
  'create_view',
  'update_board',
  'import_diagram',
  'draft_from_brief',
  'create_floor',
]);

const FOR_THE_VIEW: ToolSignature[] = [saveBoard, watchBoard, callAsView];

function metaOf(tool: ToolSignature): McpTool['_meta'] {
  if (FOR_THE_VIEW.includes(tool))
    return { ui: { visibility: ['app'] }, 'openai/visibility': 'private', 'openai/widgetAccessible': true };
  if (!SHOWN_INLINE.has(tool.name)) return undefined;
  const entry = tool.name === 'open_board' && { entrypoints: [{ type: 'global' }, { type: 'thread' }] };
  return {
    ui: { resourceUri: VIEW_URI, ...entry },
    [RESOURCE_URI_META_KEY]: VIEW_URI,
    'openai/outputTemplate': VIEW_URI,
    ...(entry && { 'openai/ui': entry }),
  };
}

export function buildCatalogue(): McpTool[] {
  const { properties: boardId } = z.toJSONSchema(z.object(boardIdInput));
  const tools = new Set([...[...TOOLS.values()].filter((tool) => isOnRoute(tool, 'mcp')), ...FOR_THE_VIEW]);
  return [...tools].map((tool) => {
    const { name, description, inputSchema, annotations } = listingOf(tool);
    return {
      name,
      description,
      inputSchema: {
        ...inputSchema,
        type: 'object',
        properties: { ...(inputSchema.properties as object), ...boardId },
      },
      annotations: { ...annotations, destructiveHint: annotations.consequentialHint, openWorldHint: false },
      _meta: metaOf(tool),
    } as McpTool;
  });
}
