/** Tools as every route lists them. */
import * as z from 'zod';
import type { CallerRow } from '../db/rows';
import type { GateState, Tool, ToolSignature } from './tool';

export interface ToolListing {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean; consequentialHint: boolean };
}

const schemas = new WeakMap<ToolSignature, ToolListing['inputSchema']>();

function schemaOf(tool: ToolSignature): ToolListing['inputSchema'] {
  if (!schemas.has(tool)) {
    const { $schema: _dialect, ...schema } = z.toJSONSchema(tool.input, { io: 'input' });
    schemas.set(tool, schema);
  }
  return schemas.get(tool)!;
}

export const descriptionOf = (tool: ToolSignature, state?: GateState): string =>
  tool.description + ((state && tool.addendum?.(state.scene)) ?? '');

export function listingOf(tool: ToolSignature, state?: GateState): ToolListing {
  return {
    name: tool.name,
    description: descriptionOf(tool, state),
    inputSchema: schemaOf(tool),
    annotations: {
      readOnlyHint: tool.effect === 'read',
      untrustedContentHint: tool.quotesContent,
      consequentialHint: tool.effect === 'destroy',
    },
  };
}

export const isOnRoute = (tool: Tool, route: CallerRow['route']): boolean => tool.routes?.includes(route) ?? true;

export const isPermitted = (tool: Tool, { share }: CallerRow): boolean =>
  share?.access !== 'view' || (tool.forViewers ?? tool.effect === 'read');

export const isOffered = (tool: Tool, state: GateState): boolean =>
  isOnRoute(tool, state.caller.route) && isPermitted(tool, state.caller) && (tool.gate?.isOpen(state) ?? true);
