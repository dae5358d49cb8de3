import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { clientConfigs } from '@/lib/bridge/client-configs';
import { formatCode, newSecret, parseCode, proveToHub } from '@/lib/bridge/pairing';
import { bearerToken } from '@/lib/bridge/server/home';
import { COMMAND_LINE } from '@/lib/bridge/server/link';
import { bridgeHandlers, startBridge } from '@/lib/bridge/worker';
import { LIMITS } from '@/lib/limits';
import { stateOfWorker, testBridge, TOKEN, until, workerSockets } from './bridge';

const LIST = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });

async function post(url, headers = {}, body = LIST, method = 'POST') {
  const standard = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const all = Object.entries({ ...standard, authorization: `Bearer ${TOKEN}`, ...headers }).filter(
    ([, value]) => value,
  );
  const [response] = await once(request(url, { method, headers: Object.fromEntries(all) }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('over HTTP', () => {
  const serve = async (access) => (await (await testBridge({ paired: false })).newServer().http(access)).url;

  test.each([
    ['the right token', {}, 200],
    ['no token', { authorization: null }, 401],
    ['a wrong token', { authorization: `Bearer ${newSecret()}` }, 401],
    ['the start of the token', { authorization: `Bearer ${TOKEN.slice(0, -1)}` }, 401],
    ['a foreign Origin', { origin: 'https://evil.test' }, 403],
    ['an Origin of null', { origin: 'null' }, 403],
    ['a page on another local port', { origin: 'http://localhost:3000' }, 403],
    ['an allowed Origin', { origin: 'http://localhost:6274' }, 200],
    ['another spelling of it', { origin: 'http://127.0.0.1:6274' }, 200],
    ['a foreign Host', { host: 'evil.test' }, 403],
    ['a Host that only starts like ours', { host: '127.0.0.1.evil.test' }, 403],
  ])('%s gets %j', async (_name, headers, status) => {
    const reply = await post(await serve({ allowedOrigins: ['http://localhost:6274'] }), headers);
    expect(reply.status).toBe(status);
    expect(reply.body.includes('add_element')).toBe(status === 200);
  });

  test('a public origin admits its Host, and only then may the token be in the path', async () => {
    const tunnel = { host: 'tunnel.test', authorization: null };
    const url = await serve({ publicOrigin: 'https://tunnel.test' });
    expect((await post(`${url}/${TOKEN}`, tunnel)).status).toBe(200);
    expect((await post(`${url}/${newSecret()}`, tunnel)).status).toBe(401);
    expect((await post(url, tunnel)).status).toBe(401);
    expect((await post(`${await serve()}/${TOKEN}`, { authorization: null })).status).toBe(401);
  });

  test('/health says more only to the token’s holder, and an allowed page gets its preflight', async () => {
    const url = await serve({ allowedOrigins: ['https://app.test'] });
    const health = async (headers) => JSON.parse((await post(new URL('/health', url), headers, '', 'GET')).body);
    expect(await health({ authorization: null })).toEqual({ ok: true, name: 'sideboard' });
    expect(await health()).toMatchObject({ version: '1.2.3', browser_connected: false });
    expect(await health({ host: 'evil.test' })).toHaveProperty('error');
    const preflight = await post(url, { origin: 'https://app.test', authorization: null }, '', 'OPTIONS');
    expect(preflight).toMatchObject({ status: 204, headers: { 'access-control-allow-origin': 'https://app.test' } });
  });

  test('a broken or oversized body is refused by name, and the server goes on', async () => {
    const url = await serve();
    for (const body of ['{', '', 'null', '7', '[]', '{"method":"initialize","params":{"clientInfo":7}}'])
      expect((await post(url, {}, body)).status, body).toBe(400);
    const huge = await post(url, { 'content-length': String(LIMITS.mcpMessageBytes + 1) });
    expect(huge).toMatchObject({ status: 413, body: expect.stringContaining(String(LIMITS.mcpMessageBytes)) });
    expect((await post(url)).status).toBe(200);
  });
});

describe('the socket to the worker', () => {
  function dial({ port }, options) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/`, options);
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(String(data))));
    onTestFinished(() => socket.terminate());
    return { socket, heard, closed: new Promise((resolve) => socket.on('close', resolve)) };
  }

  test('is not opened until the person pairs', async () => {
    const { newServer } = await testBridge({ patience: { dial: 300 } });
    const before = workerSockets.length;
    startBridge();
    const { result } = await newServer().link.request(COMMAND_LINE, { name: 'list_boards', input: {} });
    expect(result).toMatchObject({ reason: 'NOT_CONNECTED' });
    expect(workerSockets).toHaveLength(before);
  });

  test.each([{ origin: 'https://evil.test' }, { origin: 'null' }, { headers: { host: 'evil.test' } }])(
    'refuses %j',
    async (options) => {
      const { pairing, connected } = await testBridge();
      await connected();
      const [error] = await once(dial(pairing, options).socket, 'error');
      expect(error.message).toContain('403');
    },
  );

  test('gives a process without the code a random number and nothing else', async () => {
    const { pairing, connected, board } = await testBridge();
    const { link } = await connected();
    const guessing = dial(pairing);
    expect(await proveToHub(guessing.socket, { ...pairing, secret: newSecret() }, { role: 'process' }, () => {})).toBe(
      false,
    );
    const hasty = dial(pairing);
    await once(hasty.socket, 'open');
    const call = { name: 'add_element', input: { kind: 'text' } };
    hasty.socket.send(JSON.stringify({ type: 'request', id: 'a', browser: link.browser, client: COMMAND_LINE, call }));
    expect(await hasty.closed).toBe(4001);
    for (const { heard } of [guessing, hasty]) expect(heard).toEqual([{ nonce: expect.any(String) }]);
    expect((await board.scene()).count('element')).toBe(0);
  });

  test('the worker obeys no server that cannot prove the code, even one that echoes its proof', async () => {
    const { pairing, board } = await testBridge();
    const server = createServer((_request, response) => response.end()).listen(pairing.port, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    const heard = [];
    const left = new Promise((resolve) =>
      new WebSocketServer({ server }).on('connection', (socket) => {
        socket.on('close', resolve).send(JSON.stringify({ nonce: newSecret() }));
        socket.on('message', (data) => {
          heard.push(String(data));
          socket.send(JSON.stringify({ proof: JSON.parse(String(data)).proof }));
          const call = { name: 'add_element', input: { kind: 'text' } };
          socket.send(JSON.stringify({ type: 'request', id: 'a', client: COMMAND_LINE, call }));
        });
      }),
    );
    await bridgeHandlers.pairBridge(formatCode(pairing));
    await left;
    expect(heard).toHaveLength(1);
    expect(heard[0]).not.toContain(pairing.secret);
    expect((await board.scene()).count('element')).toBe(0);
  });

  test('the worker says when its code is wrong', async () => {
    const { pairing, newServer } = await testBridge();
    const { link } = newServer();
    await bridgeHandlers.pairBridge(formatCode({ ...pairing, secret: newSecret() }));
    await until(stateOfWorker).toBe('wrongCode');
    expect(link.browser).toBeNull();
  });

  test('a second browser is turned away while the first is connected', async () => {
    const { pairing, connected } = await testBridge();
    const { link } = await connected();
    const first = link.browser;
    const second = dial(pairing);
    await proveToHub(second.socket, pairing, { role: 'browser', id: 'second' }, () => {});
    expect(await second.closed).toBe(4002);
    expect(link.browser).toBe(first);
  });

  test('a port that another program holds is named', async () => {
    const { pairing, newServer } = await testBridge();
    const server = createServer((_request, response) => response.end());
    await once(server.listen(pairing.port, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const [why] = await once(newServer().link, 'blocked');
    expect(why).toMatchObject({
      message: expect.stringContaining(`${pairing.port}`),
      next_step: expect.stringContaining('--port'),
    });
  });
});

describe('secrets and configuration', () => {
  test('a code survives careless copying, and anything else is refused', async () => {
    const pairing = { port: 7000, secret: newSecret() };
    const code = formatCode(pairing);
    expect(parseCode(`\uFEFF Code: "${code.slice(0, 20)}\r\n${code.slice(20).toUpperCase()}"\n`)).toEqual(pairing);
    for (const bad of ['', code.slice(0, -1), code.replace('7000', '99999'), code.replace('7000', '0080')])
      await expect(bridgeHandlers.pairBridge(bad)).rejects.toThrow('not a pairing code');
  });

  test('only their owner can read the files, and the token lasts', async () => {
    const { home } = await testBridge();
    expect(bearerToken(home)).toBe(bearerToken(home));
    for (const name of ['pairing', 'token']) expect(statSync(join(home, name)).mode & 0o077).toBe(0);
  });

  test('a path stays one word in a copied command', () => {
    const path = `/opt/Zoë's $HOME "x" \`y\`/node`;
    const configs = clientConfigs({ command: path, args: ['a b', 'mcp'], env: {}, plugin: '', http: null });
    const textFor = (name) => configs.find((config) => config.name === name).text;
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${textFor('Codex')}`], { encoding: 'utf8' });
    expect(words.trim().split('\n')).toEqual(['codex', 'mcp', 'add', 'sideboard', '--', path, 'a b', 'mcp']);
    expect(JSON.parse(textFor('Cursor'))).toEqual({
      mcpServers: { sideboard: { command: path, args: ['a b', 'mcp'] } },
    });
  });
});
