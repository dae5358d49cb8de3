import { refuse } from '../../board/refusal';
import { draftBoard } from '../../db/boards';
import { id, title } from '../arguments';
import { describeBoard } from '../describe';
import { reachBoard } from '../reach';
import { defineTool, Write } from '../tool';

export const openBoard = defineTool({
  name: 'open_board',
  description:
    'Switch to the board with this id or, without an id, start a new blank board. Your later calls work on it.',
  input: { id: id.optional().describe('From list_boards.'), title: title.optional().describe('For a new board.') },
  effect: 'write',
  quotesContent: true,
  forViewers: true,
  async run(input, { caller }) {
    if (input.id) return { board: describeBoard((await reachBoard(caller, input.id)).board) };
    if (caller.share?.access === 'view') {
      return refuse('NOT_SHARED', 'This site may only view the board.', 'Ask the person to share it for editing.');
    }
    const draft = await draftBoard(input.title ? { title: input.title } : {});
    return new Write('Create board', draft, { board: { ...describeBoard(draft), revision: 1 } });
  },
  opensBoard: true,
});
