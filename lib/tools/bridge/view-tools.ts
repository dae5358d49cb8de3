/**
 * The inline view's plumbing. These two are outside the table: neither is a step on a board, and one that waits for
 * news must not hold up its caller's next call or fill the activity log.
 */
import * as z from 'zod';
import type { BoardNews } from '../../bridge/protocol';
import { LIMITS } from '../../limits';
import { id } from '../arguments';
import type { ToolSignature } from '../tool';

/** Over MCP, every tool also takes this. */
export const boardIdInput = {
  board_id: id.optional().describe('Work on this board for this call. Default: your current board.'),
};

export const watchBoard = {
  name: 'watch_board',
  description:
    'For the inline board only; a model uses read_board. Gives the stored records, or the steps since a revision.',
  input: z.strictObject({
    since: z.number().int().min(0).optional().describe('The revision that the view holds.'),
    wait: z.boolean().optional().describe('Wait up to 10 seconds for a change.'),
    parked: z.array(id).max(LIMITS.listPage).optional().describe('Parked writes to report on, once answered.'),
    file: id.optional().describe('An image to send as well.'),
  }),
  effect: 'read',
  quotesContent: true,
} satisfies ToolSignature;

export type Watch = z.infer<typeof watchBoard.input>;

export type Watched = BoardNews & {
  canUndo: boolean;
  canRedo: boolean;
  settled: { id: string; refusal: string | null }[];
  /** A data URL. */
  image: string | null;
};

export const callAsView = {
  name: 'call_as_view',
  description:
    'For the inline board only. Undoes or redoes an edit made there, imports, sets the paper, or exports the board that it shows.',
  input: z.strictObject({
    id: id.describe('Minted by the view. A call with a known id is not applied again.'),
    name: z
      .enum(['undo_last', 'redo_last', 'import_diagram', 'set_background', 'export_board', 'export_png'])
      .describe('The tool to call.'),
    input: z.record(z.string(), z.unknown()).describe('Its arguments.'),
  }),
  effect: 'write',
  quotesContent: true,
} satisfies ToolSignature;
