/** What the worker keeps about the MCP server. Only the worker writes these; the panel watches them. */
import { storedValue } from '../db/values';
import type { Pairing } from './pairing';
import type { ClientInfo, Launch } from './protocol';

export type BridgeState = 'off' | 'waiting' | 'connected' | 'wrongCode' | 'otherBrowser' | 'otherVersion';

export const storedPairing = storedValue<(Pairing & { browserId: string }) | null>('mcp-pairing', null);

export const bridgeStatus = storedValue<{ state: BridgeState; clients: ClientInfo[] }>('mcp-status', {
  state: 'off',
  clients: [],
});

/** As the server last gave it. */
export const knownLaunch = storedValue<Launch | null>('mcp-launch', null);

/** The worker holds this Web Lock for as long as it is paired and running. */
export const BRIDGE_LOCK = 'sideboard-bridge';

export const callerIdOf = ({ key }: Pick<ClientInfo, 'key'>): string => `mcp:${key}`;
