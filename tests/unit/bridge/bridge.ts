/** The real worker side and the real server in one process, joined by a real socket. */
import { rmSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { formatCode, newSecret } from '@/lib/bridge/pairing';
import { buildCatalogue } from '@/lib/bridge/server/catalogue';
import { Clients } from '@/lib/bridge/server/clients';
import { writePairing } from '@/lib/bridge/server/home';
import { serveOverHttp } from '@/lib/bridge/server/http';
import { Link, PATIENCE_MS } from '@/lib/bridge/server/link';
import { serveOverStdio } from '@/lib/bridge/server/stdio';
import { bridgeStatus } from '@/lib/bridge/state';
import { bridgeHandlers } from '@/lib/bridge/worker';
import { panelView } from '@/lib/db/values';
import { connectClient, freePort, httpTransport, scratchFolder } from '../../support/mcp';
import { testBoard } from '../../support/test-board';

/** Every socket that the worker has opened. */
export const workerSockets = [];
vi.stubGlobal(
  'WebSocket',
  class extends WebSocket {
    constructor(url) {
      super(url, { origin: 'chrome-extension://abcdefgh' });
      workerSockets.push(this.on('error', () => undefined));
    }
  },
);

export const catalogue = buildCatalogue();
export const TOKEN = newSecret();
export const until = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });
export const stateOfWorker = async () => (await bridgeStatus.get()).state;

export async function testBridge({ paired = true, patience = {} } = {}) {
  const home = scratchFolder();
  const pairing = { port: await freePort(), secret: newSecret() };
  const board = await testBoard();
  await panelView.set({ board: board.id, selection: [] });
  if (paired) writePairing(home, pairing);
  onTestFinished(async () => {
    await bridgeHandlers.unpairBridge();
    rmSync(home, { recursive: true });
  });

  /** Stands for one process. */
  function newServer({ allTools = false } = {}) {
    const link = new Link(home, null, { ...PATIENCE_MS, ...patience });
    const serving = { clients: new Clients(link, catalogue, allTools), version: '1.2.3', readView: async () => '<p>' };
    onTestFinished(() => link.close());
    const connect = async (transport, options) => {
      const agent = await connectClient(transport, options);
      onTestFinished(() => agent.client.close());
      return agent;
    };
    return {
      link,
      stdio(options) {
        const [up, down] = [new PassThrough(), new PassThrough()];
        void serveOverStdio(serving, up, down);
        return connect(new StdioServerTransport(down, up), options);
      },
      async http(access = {}, port = 0) {
        const server = await serveOverHttp(serving, port, {
          token: TOKEN,
          allowedOrigins: [],
          publicOrigin: null,
          ...access,
        });
        const stop = () => server.close().closeAllConnections();
        onTestFinished(stop);
        const url = `http://127.0.0.1:${server.address().port}/mcp`;
        return { url, stop, connect: (options) => connect(httpTransport(url, TOKEN), options) };
      },
    };
  }

  async function pair(server) {
    await bridgeHandlers.pairBridge(formatCode(pairing));
    await until(() => server.link.browser).toBeTruthy();
    return server;
  }
  return { home, pairing, board, newServer, pair, connected: (options) => pair(newServer(options)) };
}
