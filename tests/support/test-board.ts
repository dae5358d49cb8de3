/** A stored board with a person and agents on it, through the real commit, guard and parking. */
import { expect } from 'vitest';
import { Board } from '@/lib/board/board';
import { Draft } from '@/lib/board/draft';
import { newId } from '@/lib/board/ids';
import { newHeader } from '@/lib/board/records';
import { commitAsPerson, createBoard } from '@/lib/db/boards';
import { pendingParked } from '@/lib/db/parked';
import { openDocument, Replica } from '@/lib/db/replica';
import { addCaller } from '@/lib/mediator/callers';
import { callTool } from '@/lib/mediator/calls';
import { toolsFor } from '@/lib/mediator/offers';
import { settle } from '@/lib/mediator/settling';
import { undoForPerson } from '@/lib/mediator/undo';
import { loadTypesetter } from '@/lib/platform/fonts';

/** A draft of an empty board that is not stored, for tests of pure code. */
export async function blankDraft(header = {}) {
  return new Draft(new Board('test', await loadTypesetter(), [newHeader(header)], 1));
}

export const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

export async function testBoard(header = {}) {
  const id = await createBoard(header);

  /** With `share`, such as `{ origin: 'https://a.test' }`, the agent is a shared site. */
  async function newAgent(share = null) {
    const name = share?.origin ?? newId();
    const fullShare = share && { board: id, access: 'edit', tabId: null, notes: false, ...share };
    const caller = await addCaller(
      newId(),
      share ? 'site' : 'console',
      { kind: 'agent', id: share ? `site:${name}` : name, name },
      fullShare,
    );
    caller.board = id;
    const call = (tool, input = {}, options = {}) => callTool(caller, { id: newId(), name: tool, input, ...options });
    return {
      caller,
      call,
      /** A call that must succeed. */
      async must(tool, input = {}) {
        const result = await call(tool, input);
        expect(result, JSON.stringify(result).slice(0, 500)).toMatchObject({ ok: true });
        return result;
      },
      tools: () => toolsFor(caller),
      /** The board that the agent is on, which tools such as open_board change. */
      scene: async () => (await openDocument(caller.board)).board,
    };
  }

  const scene = async () => (await openDocument(id)).board;
  const parked = async (document = id) => (await pendingParked()).filter((row) => row.document === document);
  return {
    id,
    agent: await newAgent(),
    newAgent,
    scene,
    parked,
    /** The board as a fresh process would read it. */
    stored: async () => (await new Replica(new Board(id, await loadTypesetter())).sync()).board,
    /** One step by the person. */
    async edit(build) {
      const draft = new Draft(await scene());
      const result = build(draft);
      await commitAsPerson(draft, 'Edit');
      return result;
    },
    undo: (target = 'undo') => undoForPerson({ id: newId(), document: id, target }),
    /** Waits until something is parked, then answers it. */
    async answer(accept, items = undefined, document = id) {
      await expect.poll(() => parked(document), { interval: 2, timeout: 20_000 }).not.toHaveLength(0);
      return settle({ id: (await parked(document))[0].id, accept, items });
    },
  };
}
