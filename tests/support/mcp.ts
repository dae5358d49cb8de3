/** MCP servers and clients for tests: always on a free port, with a scratch folder for the secrets. */
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect } from 'vitest';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'sideboard-test-'));

const PROTOCOLS = { old: 'legacy', new: { pin: '2026-07-28' } };

export const httpTransport = (url, token) =>
  new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization: `Bearer ${token}` } } });

/** The official client. With `follows` it lists the tools again when told to, and keeps them in `followed`. */
export async function connectClient(transport, { name = 'Test client', protocol = 'old', follows = false } = {}) {
  const onChanged = (_error, tools) => (agent.followed = tools?.map((tool) => tool.name));
  const client = new Client(
    { name, version: '1.0.0' },
    {
      versionNegotiation: { mode: PROTOCOLS[protocol] },
      ...(follows && { listChanged: { tools: { onChanged, debounceMs: 0 } } }),
    },
  );
  const agent = {
    client,
    transport,
    followed: null,
    names: async () => (await client.listTools()).tools.map((tool) => tool.name),
    call: async (tool, input = {}, options = {}) =>
      (await client.callTool({ name: tool, arguments: input }, options)).structuredContent,
    async must(tool, input) {
      const result = await agent.call(tool, input);
      expect(result, JSON.stringify(result).slice(0, 500)).toMatchObject({ ok: true });
      return result;
    },
  };
  await client.connect(transport);
  return agent;
}
