/** Streamable HTTP on loopback. It keeps no session that a restart could lose. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { LIMITS } from '../../limits';
import { LOOPBACK } from '../protocol';
import { nameIn, subscribesToTools, UNNAMED, type Client, type Incoming } from './clients';
import { hasToken, isAllowedOrigin, isOurHost, type HttpAccess } from './http-guard';
import { createServer, type Serving } from './mcp-server';

class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code = -32_000,
  ) {
    super(message);
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function readJson(request: IncomingMessage): Promise<Incoming> {
  const tooLarge = new HttpError(413, `An MCP message holds at most ${LIMITS.mcpMessageBytes} bytes.`);
  if (Number(request.headers['content-length']) > LIMITS.mcpMessageBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((size += chunk.length) > LIMITS.mcpMessageBytes) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
  } catch {
    throw new HttpError(400, 'The body is not JSON.', -32_700);
  }
}

/**
 * The old protocol names a client only in its first request, so the name goes into the session id that the client
 * sends back. The new one has no sessions: clients of one name are one, unless `?client=` names them apart.
 */
function identify(
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
  body: Incoming,
): { key: string; name: string } {
  const name = url.searchParams.get('client')?.slice(0, 80) || (nameIn(body) ?? UNNAMED);
  if (body.method === 'initialize') {
    const key = randomBytes(6).toString('base64url');
    response.setHeader('mcp-session-id', `${key}.${Buffer.from(name).toString('base64url')}`);
    return { key, name };
  }
  const [, key, encoded] = /^([\w-]{8})\.([\w-]{1,440})$/.exec(String(request.headers['mcp-session-id'])) ?? [];
  return key ? { key, name: Buffer.from(encoded!, 'base64url').toString() } : { key: `http:${name}`, name };
}

export async function serveOverHttp(serving: Serving, port: number, access: HttpAccess): Promise<Server> {
  const { clients } = serving;
  const asker = new AsyncLocalStorage<Client>();
  /** The old protocol cancels a call by a second request. */
  const running = new Map<string, AbortController>();
  const handler = createMcpHandler(({ era }) => {
    const client = asker.getStore()!;
    if (era === 'modern') return createServer(serving, () => client);
    const cancelled = (id: unknown): AbortSignal | undefined => running.get(`${client.info.key} ${id}`)?.signal;
    return createServer(serving, () => client, { listChanged: false, cancelled });
  });
  const serveMcp = toNodeHandler(handler);

  async function answerMcp(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const body = request.method === 'POST' ? await readJson(request) : {};
    const identity = identify(request, response, url, body);
    if (request.method === 'DELETE') {
      clients.forget(identity.key);
      return void response.writeHead(204).end();
    }
    if (request.method !== 'POST') {
      response.setHeader('allow', 'POST, DELETE');
      throw new HttpError(405, 'Send MCP messages with POST.');
    }
    const client = clients.meet({ ...identity, transport: 'http' });
    client.notify = () => handler.notify.toolsChanged();
    if (subscribesToTools(body)) response.on('close', client.subscribe());
    if (body.method === 'notifications/cancelled') running.get(`${identity.key} ${body.params?.requestId}`)?.abort();
    if (body.method === 'tools/call') {
      const [call, controller] = [`${identity.key} ${body.id}`, new AbortController()];
      running.set(call, controller);
      response.on('close', () => {
        controller.abort();
        if (running.get(call) === controller) running.delete(call);
      });
    }
    await asker.run(client, () => serveMcp(request, response, body));
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOurHost(request, access))
      throw new HttpError(403, 'This Host is not allowed. For a tunnel, use --public-origin.');
    if (!isAllowedOrigin(request, access))
      throw new HttpError(403, 'This Origin is not allowed. Add it with --allow-origin.');
    if (request.headers.origin) allowPage(request, response);
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    const url = new URL(request.url!, `http://${LOOPBACK}`);
    const trusted = hasToken(request, url.pathname, access);
    if (url.pathname === '/health') {
      const details = trusted && { version: serving.version, browser_connected: clients.link.browser !== null };
      return sendJson(response, 200, { ok: true, name: 'sideboard', ...details });
    }
    if (!/^\/mcp(\/|$)/.test(url.pathname)) throw new HttpError(404, 'There is only /mcp and /health.');
    if (trusted) return answerMcp(request, response, url);
    response.setHeader('www-authenticate', 'Bearer realm="sideboard"');
    throw new HttpError(
      401,
      'Send the header "Authorization: Bearer <token>". The server prints the token when it starts.',
    );
  }

  const server = createHttpServer((request, response) => {
    answer(request, response).catch((error: Error) => {
      if (response.headersSent) return response.destroy();
      const { status = 400, code = -32_600, message } = error as Partial<HttpError>;
      // The body may be unread, and large.
      response.setHeader('connection', 'close');
      sendJson(response, status, { jsonrpc: '2.0', id: null, error: { code, message } });
    });
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

function allowPage({ headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader('vary', 'origin');
  response.setHeader('access-control-allow-origin', headers.origin!);
  response.setHeader('access-control-allow-methods', 'GET, POST, DELETE');
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
  response.setHeader('access-control-expose-headers', 'mcp-session-id');
}
