/** What the extension's own pages may ask. */
import type { Result } from '../board/refusal';
import { deliver } from '../db/events';
import type { CallerRow } from '../db/rows';
import * as gates from '../tools/gates';
import { isOnRoute, type ToolListing } from '../tools/listing';
import { TOOLS } from '../tools/table';
import { trustedCaller } from './callers';
import { callTool, cancelCall, type Call } from './calls';
import { toolsFor } from './offers';
import { settle } from './settling';
import { refreshSite, revoke, share } from './shares';
import { undoForPerson } from './undo';

/** The agents that live in the panel. Demos and the tool runner use the console's; a floor's buttons, the optimiser's. */
export type PanelAgent = 'console' | 'assistant' | 'optimiser';

const callerOf = (agent: PanelAgent): Promise<CallerRow> =>
  trustedCaller(agent, { console: 'Console', assistant: 'Assistant', optimiser: 'Optimiser' }[agent]);

export const panelHandlers = {
  settle,
  share,
  revoke,
  refreshSite,
  undo: undoForPerson,

  /** Wakes the worker, which a broadcast does not. */
  touched: (document: string): void => deliver({ type: 'touched', document }),

  /** Each tool with the name of its gate, so that the console hook can list them without asking. */
  toolGates: (): [tool: string, gate: string | null][] =>
    [...TOOLS.values()]
      .filter((tool) => isOnRoute(tool, 'console'))
      .map(({ name, gate }) => [name, Object.entries(gates).find(([, each]) => each === gate)?.[0] ?? null]),

  listTools: async ({ agent, board }: { agent: PanelAgent; board: string }): Promise<ToolListing[]> =>
    toolsFor(await callerOf(agent), { board }),

  /** Also gives the agent's board and tools as they are after the call. */
  async callFromPanel(
    { agent, ...call }: Call & { agent: PanelAgent },
    _sender?: unknown,
    resent?: boolean,
  ): Promise<{ result: Result; board: string | null; tools: ToolListing[] }> {
    const caller = await callerOf(agent);
    const result = await callTool(caller, { ...call, resent });
    return { result, board: caller.board, tools: await toolsFor(caller, { fresh: true }).catch(() => []) };
  },

  cancelFromPanel: async ({ agent, id }: { agent: PanelAgent; id: string }): Promise<void> =>
    cancelCall(await callerOf(agent), id),
};
