import { listBoards as listStoredBoards, type BoardListing } from '../../db/boards';
import type { CallerRow } from '../../db/rows';
import { describeBoard } from '../describe';
import { page, pagingInput } from '../paging';
import { mayReach } from '../reach';
import { defineTool } from '../tool';

type Listed = BoardListing & { id: string };

/**
 * The list that a caller is paging through, as its first page found it. So the boards are read once for all pages, and
 * one that changes meanwhile does not jump to a page that has been given already.
 */
const underWay = new WeakMap<CallerRow, Listed[]>();

async function boardsFor(caller: CallerRow): Promise<Listed[]> {
  return (await listStoredBoards()).flatMap((board) =>
    mayReach(caller, board.row) ? { id: board.row.id, ...board } : [],
  );
}

export const listBoards = defineTool({
  name: 'list_boards',
  description: 'List the boards that you may open, the latest changed first.',
  input: pagingInput,
  effect: 'read',
  quotesContent: true,
  async run(paging, { caller }) {
    const boards = (paging.cursor && underWay.get(caller)) || (await boardsFor(caller));
    const result = page('boards', boards, paging, ({ id, row, header }) => ({
      ...describeBoard({ document: id, header, revision: row.revision }),
      updated_at: new Date(row.updatedAt).toISOString(),
      ...(id === caller.board && { current: true }),
    }));
    if (result.next_cursor) underWay.set(caller, boards);
    else underWay.delete(caller);
    return result;
  },
});
