import type { CallerRow } from '../db/rows';
import { peekDocument } from '../db/replica';
import { noteRows } from '../notes/rows';
import { descriptionOf, isOffered, listingOf, type ToolListing } from '../tools/listing';
import { mayReach, reachBoard, visibleTo } from '../tools/reach';
import { TOOLS } from '../tools/table';
import type { GateState, Tool } from '../tools/tool';
import { boardOf } from './calls';

interface OfferOptions {
  board?: string;
  /** A call has just brought the board up to date. */
  fresh?: boolean;
}

async function stateFor(caller: CallerRow, options: OfferOptions): Promise<GateState> {
  const cached = options.fresh && caller.board ? peekDocument(caller.board) : undefined;
  const { board, row } =
    cached && mayReach(caller, cached.row)
      ? cached
      : await (options.board ? reachBoard(caller, options.board) : boardOf(caller));
  return { scene: visibleTo(caller, board), row: row!, caller, notes: await noteRows() };
}

const offeredIn = (state: GateState): Tool[] => [...TOOLS.values()].filter((tool) => isOffered(tool, state));

/** The tools on offer to a caller, as its board stands now. */
export async function toolsFor(caller: CallerRow, options: OfferOptions = {}): Promise<ToolListing[]> {
  const state = await stateFor(caller, options);
  return offeredIn(state).map((tool) => listingOf(tool, state));
}

/** The signature of those tools. It needs none of their schemas, which a worker that has just started must work out. */
export async function signatureFor(caller: CallerRow, options: OfferOptions = {}): Promise<string> {
  const state = await stateFor(caller, options);
  return signatureOf(offeredIn(state).map((tool) => ({ description: descriptionOf(tool, state) })));
}

/** Differs exactly when a tool has to be registered again. */
export function signatureOf(tools: readonly { description: string }[]): string {
  let hash = 0;
  for (const { description } of tools) {
    for (let i = 0; i < description.length; i++) hash = (Math.imul(hash, 31) + description.charCodeAt(i)) | 0;
  }
  return `${tools.length}:${hash}`;
}
