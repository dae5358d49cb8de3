import { Draft } from '../../board/draft';
import { editsOf, type Item } from '../../board/items';
import { refuse, type Details } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { db } from '../../db/database';
import { pendingParked } from '../../db/parked';
import type { CallerRow, ParkedRow } from '../../db/rows';
import { describeRule } from '../../rules/params';
import { rulesOf } from '../../rules/violations';
import { id } from '../arguments';
import { describeElement } from '../describe';
import { page, pagingInput } from '../paging';
import { reachBoard, visibleTo } from '../reach';
import { defineTool } from '../tool';

/** The board's proposal, else the caller's latest request that waits, else its latest of all. */
async function currentRow(document: string, caller: CallerRow): Promise<ParkedRow | undefined> {
  const waiting = (await pendingParked()).filter((row) => row.document === document);
  const open = waiting.find(({ kind }) => kind === 'proposal') ?? waiting.findLast((row) => row.caller === caller.id);
  if (open) return open;
  let latest: ParkedRow | undefined;
  await db.parked.where({ document }).each((row) => {
    if (row.caller === caller.id && row.createdAt >= (latest?.createdAt ?? 0)) latest = row;
  });
  return latest;
}

/**
 * Parked items hold whole records, so none is described directly. They are applied to the board, which is then seen
 * as the caller may see it. What has been removed, and what the person refused of another agent, is not there to see.
 */
function itemDescriber(board: Scene, row: ParkedRow, caller: CallerRow): (item: Item) => Details {
  const maySeeRefused = !caller.share || row.caller === caller.id;
  const isWaiting = ({ status }: Item): boolean => status === 'pending' && row.status === 'pending';
  const shown = row.items.filter((item) => item.status !== 'accepted' && (maySeeRefused || isWaiting(item)));
  const now = visibleTo(caller, board);
  const proposed = visibleTo(caller, Draft.of(board, editsOf(shown)));
  return (item) => {
    const scene = item.op === 'remove' ? now : proposed;
    const record = scene.get(item.id);
    return {
      id: item.id,
      op: item.op,
      status: item.status === 'pending' ? row.status : item.status,
      element: record?.type === 'element' ? describeElement(scene, record) : null,
      ...(record?.type === 'rule' &&
        item.status !== 'accepted' && { rule: { ...describeRule(scene, record), enabled: false } }),
      ...(item.needs.length > 0 && { needs: item.needs }),
    };
  };
}

export const getPendingProposal = defineTool({
  name: 'get_pending_proposal',
  description:
    'What became of a proposal, a drafted rule or a request to delete: pending, accepted, partly_accepted, rejected, withdrawn or none. Gives each item with its element as it would be, and any rule that a rejection became.',
  input: {
    id: id.optional().describe('A proposal_id. Without it, the one waiting on this board, else your latest.'),
    ...pagingInput,
  },
  effect: 'read',
  quotesContent: true,
  async run({ id: wanted, ...paging }, { replica, caller }) {
    const row = await (wanted ? db.parked.get(wanted) : currentRow(replica.id, caller));
    if (!row && !wanted) return { status: 'none', items: [], total: 0 };
    const reached = row && (await reachBoard(caller, row.document).catch(() => null));
    const isOwn = row?.caller === caller.id;
    // Of what others have parked, a share may know only the proposals, which hold up its own.
    if (!row || !reached || (caller.share && !isOwn && row.kind !== 'proposal')) {
      return refuse('NOT_FOUND', 'No proposal with that id is open to you.', 'Leave id out for the latest one.');
    }
    const scene = visibleTo(caller, reached.board);
    const rules = rulesOf(scene).filter(({ origin }) => origin.proposal === row.id);
    const { outcome } = row;
    return page('items', row.items, paging, itemDescriber(reached.board, row, caller), {
      status: row.status,
      proposal_id: row.id,
      kind: row.kind,
      yours: isOwn,
      // A label can name what has since been removed.
      ...((!caller.share || (isOwn && row.status === 'pending')) && { summary: row.label }),
      ...(isOwn && outcome?.ok === false && row.status === 'rejected' && { rejected_as: outcome.reason }),
      ...(rules.length > 0 && { rules: rules.map((rule) => describeRule(scene, rule)) }),
    });
  },
});
