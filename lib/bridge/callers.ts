/** The stored callers of MCP clients. */
import { shorten } from '../board/naming';
import { pendingParked } from '../db/parked';
import type { CallerRow } from '../db/rows';
import { allCallers, removeCaller, trustedCaller } from '../mediator/callers';
import type { ClientInfo } from './protocol';
import { callerIdOf } from './state';

const NAME_LENGTH = 40;

export const callerOf = (client: ClientInfo): Promise<CallerRow> =>
  trustedCaller('mcp', shorten(client.name, NAME_LENGTH), callerIdOf(client));

/** Apart from the model's, so that neither undoes the other's steps nor moves its current board. */
export const viewCallerOf = (client: ClientInfo): Promise<CallerRow> =>
  trustedCaller('mcp', `Inline board in ${shorten(client.name, NAME_LENGTH)}`, `${callerIdOf(client)}:view`);

/** Forgets the clients that last called before a time. `Infinity` forgets all, and withdraws what they parked. */
export async function forgetIdleClients(before: number): Promise<void> {
  const waiting = new Set(before === Infinity ? [] : (await pendingParked()).map(({ caller }) => caller));
  for (const { id, route, lastCallAt } of [...(await allCallers()).values()]) {
    if (route === 'mcp' && lastCallAt < before && !waiting.has(id)) await removeCaller(id);
  }
}
