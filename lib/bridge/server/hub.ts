/** Holds the port, and passes messages between the one browser and any number of processes. */
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS } from '../../limits';
import { challenge, hubAddress, type Pairing, type Socket } from '../pairing';
import { LOOPBACK, TURNED_AWAY, type FromProcess, type FromWorker, type Roster, type ToProcess } from '../protocol';

/** Room for the ids around a message of the largest size. */
export const MAX_PAYLOAD = LIMITS.mcpMessageBytes + 2 ** 16;
/** More than a handshake needs. */
const UNPROVEN_BYTES = 4_096;

/** A web page always states its origin, and cannot state an extension's. */
const mayKnock = ({ headers: { host, origin } }: IncomingMessage, pairing: Pairing): boolean =>
  host === hubAddress(pairing) && (origin === undefined || /^(chrome|moz)-extension:\/\/[\w-]+$/.test(origin));

/** Gives a function that stops it, or null if the port is taken. */
export async function startHub(pairing: Pairing): Promise<(() => void) | null> {
  const hub = new Hub();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_PAYLOAD });
  const server = createServer((request, response) => {
    response.writeHead(mayKnock(request, pairing) ? 204 : 403, { connection: 'close' }).end();
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!mayKnock(request, pairing)) return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    sockets.handleUpgrade(request, stream, head, async (socket) => {
      socket.on('error', () => socket.terminate());
      // What follows the last word of the handshake can arrive with it, before this function goes on.
      const early: string[] = [];
      const hold = (data: unknown): number => early.push(String(data));
      const limit = (): unknown => early.length < 2 && request.socket.bytesRead > UNPROVEN_BYTES && socket.terminate();
      socket.on('message', hold);
      stream.on('data', limit);
      const party = await challenge(socket as unknown as Socket, pairing);
      if (!party || socket.readyState !== socket.OPEN) return;
      stream.off('data', limit);
      socket.off('message', hold);
      const receive = party.role === 'browser' ? hub.addBrowser(socket, party.id) : hub.addProcess(socket);
      const take = (data: unknown): void => {
        try {
          receive(String(data));
        } catch {
          // One party's nonsense must not end the hub for the others.
          socket.terminate();
        }
      };
      early.slice(2).forEach(take);
      socket.on('message', take);
    });
  });
  try {
    await once(server.listen(pairing.port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
  return () => {
    server.close();
    server.closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
  };
}

class Hub {
  private browser: { socket: WebSocket; id: string } | null = null;
  private readonly rosters = new Map<WebSocket, Roster | null>();
  private readonly askers = new Map<string, WebSocket>();

  addBrowser(socket: WebSocket, id: string): (text: string) => void {
    if (this.browser && this.browser.id !== id) {
      socket.close(TURNED_AWAY.otherBrowser);
      return () => undefined;
    }
    // The same browser again: its worker restarted before the old socket was seen to close.
    this.browser?.socket.terminate();
    this.setBrowser({ socket, id });
    socket.on('close', () => this.browser?.socket === socket && this.setBrowser(null));
    return (text) => {
      const message: FromWorker = JSON.parse(text);
      if (message.type === 'offer') for (const each of this.rosters.keys()) each.send(text);
      if (message.type !== 'reply') return;
      this.askers.get(message.id)?.send(text);
      this.askers.delete(message.id);
    };
  }

  addProcess(socket: WebSocket): (text: string) => void {
    this.rosters.set(socket, null);
    this.announceBrowser(socket);
    socket.on('close', () => {
      this.rosters.delete(socket);
      this.sendRoster();
    });
    return (text) => {
      const message: FromProcess = JSON.parse(text);
      if (message.type === 'roster') {
        this.rosters.set(socket, message);
        return this.sendRoster();
      }
      // A request for one browser must not reach another that took its place a moment ago.
      if (message.browser !== this.browser?.id) return;
      if (message.type === 'request') this.askers.set(message.id, socket);
      this.browser?.socket.send(text);
    };
  }

  private setBrowser(browser: Hub['browser']): void {
    this.browser = browser;
    this.askers.clear();
    this.sendRoster();
    for (const socket of this.rosters.keys()) this.announceBrowser(socket);
  }

  private announceBrowser(socket: WebSocket): void {
    socket.send(JSON.stringify({ type: 'browser', id: this.browser?.id ?? null } satisfies ToProcess));
  }

  private sendRoster(): void {
    const rosters = [...this.rosters.values()].filter((roster) => !!roster);
    const launch = (rosters.find((roster) => roster.launch?.http) ?? rosters.at(-1))?.launch ?? null;
    const roster: Roster = { type: 'roster', clients: rosters.flatMap(({ clients }) => clients), launch };
    this.browser?.socket.send(JSON.stringify(roster));
  }
}
