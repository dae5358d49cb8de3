import { randomBytes } from 'node:crypto';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { Readable, Writable } from 'node:stream';
import { LIMITS } from '../../limits';
import { nameIn, subscribesToTools, UNNAMED, type Client, type Incoming } from './clients';
import { createServer, type Serving } from './mcp-server';

/** Serves one client. Resolves when it has gone. */
export function serveOverStdio(serving: Serving, input?: Readable, output?: Writable): Promise<void> {
  const key = randomBytes(6).toString('base64url');
  const subscriptions = new Map<unknown, () => void>();
  let client: Client;
  let notify: () => void;
  let isOldProtocol = false;

  const transport = new StdioServerTransport(input, output, { maxBufferSize: LIMITS.mcpMessageBytes });
  serveStdio(
    () => {
      const server = createServer(serving, () => client);
      notify = () => void server.sendToolListChanged().catch(report);
      return server;
    },
    { transport, onerror: report },
  );

  // The SDK answers subscriptions itself and shows them to no handler, so they are read off the wire.
  const { onmessage: deliver, onclose: closeServer } = transport;
  transport.onmessage = (message) => {
    const incoming = message as Incoming;
    client ??= Object.assign(serving.clients.meet({ key, name: nameIn(incoming) ?? UNNAMED, transport: 'stdio' }), {
      notify: () => notify(),
    });
    isOldProtocol ||= incoming.method === 'initialize';
    if (isOldProtocol) client.observeOldProtocol(incoming);
    else if (subscribesToTools(incoming)) subscriptions.set(incoming.id, client.subscribe());
    else if (incoming.method === 'notifications/cancelled') {
      subscriptions.get(incoming.params?.requestId)?.();
      subscriptions.delete(incoming.params?.requestId);
    }
    deliver!(message);
  };
  return new Promise((resolve) => {
    transport.onclose = () => {
      closeServer!();
      resolve();
    };
  });
}

/** Standard output belongs to the protocol. */
const report = ({ message }: Error): void => console.error(`sideboard: ${message}`);
