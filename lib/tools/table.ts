import { boardTools } from './boards';
import { bridgeTools } from './bridge';
import { briefTools } from './briefs';
import { diagramTools } from './diagrams';
import { elementTools } from './elements';
import { fileTools } from './files';
import { floorTools } from './floors';
import { pinTools } from './pins';
import { ruleTools } from './rules';
import type { Tool } from './tool';

/** WebMCP, MCP, the assistant, the console hook and the docs all derive from this table. */
export const TOOL_GROUPS: Record<string, readonly Tool[]> = {
  Boards: boardTools,
  Elements: elementTools,
  'Pins and notes': pinTools,
  Briefs: briefTools,
  Diagrams: diagramTools,
  Files: fileTools,
  'Proposals and rules': ruleTools,
  Floors: floorTools,
  'Inline board': bridgeTools,
};

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.values(TOOL_GROUPS).flatMap((tools) => tools.map((tool) => [tool.name, tool])),
);
