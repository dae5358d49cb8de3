import { refuse } from '../../board/refusal';
import { withdrawParked } from '../../db/parked';
import { id } from '../arguments';
import { defineTool } from '../tool';

export const withdrawProposal = defineTool({
  name: 'withdraw_proposal',
  description:
    'Take back what you have waiting for the person on this board: a proposal, a drafted rule or a request to delete. Items that they have already accepted stay.',
  input: { id: id.optional().describe('One proposal_id. Without it, everything of yours that is waiting.') },
  effect: 'write',
  quotesContent: false,
  async run(input, { scene, caller }) {
    const withdrawn = await withdrawParked(
      (row) => row.caller === caller.id && (input.id ? row.id === input.id : row.document === scene.document),
    );
    if (withdrawn > 0) return { status: 'withdrawn', withdrawn };
    return refuse(
      'NOT_FOUND',
      'Nothing of yours is waiting for the person.',
      'Call get_pending_proposal for its outcome.',
    );
  },
});
