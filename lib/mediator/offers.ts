import type { CallerRow } from '../db/rows';
import { peekDocument } from '../db/replica';
import { noteRows } from '../notes/rows';
import { isOffered, listingOf, type ToolListing } from '../tools/listing';
import { mayReach, reachBoard, visibleTo } from '../tools/reach';
import { TOOLS } from '../tools/table';
import { boardOf } from './calls';

/** The tools on offer to a caller, as its board stands now. `fresh` says that a call has just brought the board up to date. */
export async function toolsFor(
  caller: CallerRow,
  options: { board?: string; fresh?: boolean } = {},
): Promise<ToolListing[]> {
  const cached = options.fresh && caller.board ? peekDocument(caller.board) : undefined;
  const { board, row } =
    cached && mayReach(caller, cached.row)
      ? cached
      : await (options.board ? reachBoard(caller, options.board) : boardOf(caller));
  const state = { scene: visibleTo(caller, board), row: row!, caller, notes: await noteRows() };
  return [...TOOLS.values()].filter((tool) => isOffered(tool, state)).map((tool) => listingOf(tool, state));
}

/** Differs exactly when a tool has to be registered again. */
export function signatureOf(tools: readonly ToolListing[]): string {
  let hash = 0;
  for (const { description } of tools) {
    for (let i = 0; i < description.length; i++) hash = (Math.imul(hash, 31) + description.charCodeAt(i)) | 0;
  }
  return `${tools.length}:${hash}`;
}
