import { listBoards as listStoredBoards } from '../../db/boards';
import { describeBoard } from '../describe';
import { page, pagingInput } from '../paging';
import { mayReach } from '../reach';
import { defineTool } from '../tool';

export const listBoards = defineTool({
  name: 'list_boards',
  description: 'List the boards that you may open, the latest changed first.',
  input: pagingInput,
  effect: 'read',
  quotesContent: true,
  async run(paging, { caller }) {
    const boards = (await listStoredBoards()).filter(({ row }) => mayReach(caller, row));
    return page(
      'boards',
      boards.map((board) => ({ id: board.row.id, ...board })),
      paging,
      ({ row, header }) => ({
        ...describeBoard({ document: row.id, header, revision: row.revision }),
        updated_at: new Date(row.updatedAt).toISOString(),
        ...(row.id === caller.board && { current: true }),
      }),
    );
  },
});
