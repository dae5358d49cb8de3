/** One process's way to the browser. It runs the hub if nobody does, and takes over when the one who did exits. */
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { messageOf, type Refusal } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { formatCode, hubAddress, proveToHub, type Pairing, type Socket } from '../pairing';
import type { Answer, Cancel, ClientInfo, FromProcess, Launch, Offer, Request, ToolCall, ToProcess } from '../protocol';
import { readPairing } from './home';
import { MAX_PAYLOAD, startHub } from './hub';
import { CANCELLED, NO_BROWSER, NOT_PAIRED, OUTCOME_UNKNOWN, portBlocked, TOO_LARGE } from './refusals';

export const PATIENCE_MS = {
  /** A running worker dials every second. */
  dial: 3_000,
  /** A stopped one is started by its alarm within 30 seconds. */
  restart: 35_000,
  /** For an answer from a browser that is connected. */
  answer: 120_000,
};
const RETRY_MS = { takeover: 20, blocked: 1_000 };
/** The first few may be only a hub on its way out, or one that has yet to read a new code. */
const FAILURES_TO_BLOCK = 5;

export const COMMAND_LINE: ClientInfo = { key: 'command', name: 'Command line', transport: 'command', follows: false };

interface Pending {
  request: Omit<Request, 'browser'>;
  /** The browser that may already have run it. */
  sentTo: string | null;
  timer?: NodeJS.Timeout;
  finish(answer: Answer): void;
}

export class Link extends EventEmitter<{ browser: []; blocked: [why: Refusal]; offer: [key: string, offer: Offer] }> {
  /** The id of the connected browser. */
  browser: string | null = null;
  private pairing: Pairing | null = null;
  private readonly pairingTimer: NodeJS.Timeout;
  private socket: WebSocket | null = null;
  private life = new AbortController();
  private obstacle: Refusal | null = null;
  private lostAt = -Infinity;
  private clients: ClientInfo[] = [];
  private readonly pending = new Map<string, Pending>();
  /** Cancellations that could not be sent. */
  private readonly cancels: Cancel[] = [];

  constructor(
    private readonly home: string,
    private readonly launch: Launch | null = null,
    private readonly patience = PATIENCE_MS,
  ) {
    super();
    this.followPairing();
    // `watchFile` would miss a write that comes before its first look.
    this.pairingTimer = setInterval(this.followPairing, 500);
  }

  setClients(clients: ClientInfo[]): void {
    this.clients = clients;
    this.send({ type: 'roster', clients, launch: this.launch });
  }

  /** Never rejects. */
  request(client: ClientInfo, call: ToolCall | null, signal?: AbortSignal): Promise<Answer> {
    if (!this.pairing) this.followPairing();
    if (!this.pairing) return Promise.resolve({ result: this.notConnected() });
    return new Promise((resolve) => {
      const id = randomUUID();
      const cancel = (): void => this.cancel(pending);
      const pending: Pending = {
        request: { type: 'request', id, client, call },
        sentTo: null,
        finish: (answer) => {
          clearTimeout(pending.timer);
          signal?.removeEventListener('abort', cancel);
          this.pending.delete(id);
          resolve(answer);
        },
      };
      this.pending.set(id, pending);
      if (signal?.aborted) return cancel();
      signal?.addEventListener('abort', cancel);
      this.dispatch(pending);
    });
  }

  /** Withdraws what still waits, since nobody is left to hear the answer. */
  async close(): Promise<void> {
    clearInterval(this.pairingTimer);
    for (const pending of this.pending.values()) this.cancel(pending);
    const { socket } = this;
    // The hub answers a ping after it has passed on all that came before.
    if (socket)
      await Promise.race([
        new Promise((resolve) => socket.once('pong', resolve).ping()),
        pause(500, null, { ref: false }),
      ]);
    this.life.abort();
  }

  notConnected(): Refusal {
    return this.obstacle ?? (this.pairing ? NO_BROWSER : NOT_PAIRED);
  }

  /** Pairing can happen, or change, while the server runs. */
  private readonly followPairing = (): void => {
    const pairing = readPairing(this.home);
    if ((pairing && formatCode(pairing)) === (this.pairing && formatCode(this.pairing))) return;
    this.life.abort();
    this.life = new AbortController();
    this.pairing = pairing;
    this.obstacle = null;
    if (pairing) void this.keepConnected(pairing, this.life.signal);
  };

  private async keepConnected(pairing: Pairing, signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted;) {
      try {
        const stopHub = await startHub(pairing);
        const proved = !signal.aborted && (await this.converse(pairing, signal));
        stopHub?.();
        failures = proved ? 0 : failures + 1;
        if (failures > FAILURES_TO_BLOCK && !signal.aborted) this.block(portBlocked(pairing.port));
      } catch (error) {
        failures = Infinity;
        this.block(portBlocked(pairing.port, messageOf(error)));
      }
      await pause(Math.min(RETRY_MS.takeover * 2 ** failures, RETRY_MS.blocked), null, { signal }).catch(() => null);
    }
  }

  private block(obstacle: Refusal): void {
    if (!this.obstacle) this.emit('blocked', obstacle);
    this.obstacle = obstacle;
  }

  /** One connection from start to end. Gives whether the hub proved itself. */
  private async converse(pairing: Pairing, signal: AbortSignal): Promise<boolean> {
    const socket = new WebSocket(`ws://${hubAddress(pairing)}/`, { maxPayload: MAX_PAYLOAD });
    const end = (): void => socket.terminate();
    const closed = new Promise((resolve) => socket.on('error', end).on('close', resolve));
    signal.addEventListener('abort', end);
    const proved = await proveToHub<ToProcess>(socket as unknown as Socket, pairing, { role: 'process' }, (message) =>
      this.receive(message),
    );
    if (proved) {
      this.socket = socket;
      this.obstacle = null;
      this.setClients(this.clients);
    }
    await closed;
    signal.removeEventListener('abort', end);
    if (this.socket === socket) {
      this.socket = null;
      this.setBrowser(null);
    }
    return proved;
  }

  private receive(message: ToProcess): void {
    if (message.type === 'reply') this.pending.get(message.id)?.finish(message.answer);
    else if (message.type === 'offer') this.emit('offer', message.key, message.offer);
    else this.setBrowser(message.id);
  }

  private setBrowser(id: string | null): void {
    if (!id && !this.browser) return;
    this.browser = id;
    if (id) for (const cancel of this.cancels.splice(0)) this.send(cancel);
    else this.lostAt = Date.now();
    for (const pending of this.pending.values()) this.dispatch(pending);
    this.emit('browser');
  }

  /** Sends a request, or holds it for a browser that is expected back. */
  private dispatch(pending: Pending): void {
    clearTimeout(pending.timer);
    const { browser, patience } = this;
    const giveUp = (): void => pending.finish({ result: pending.sentTo ? OUTCOME_UNKNOWN : this.notConnected() });
    if (!browser) {
      pending.timer = setTimeout(giveUp, Math.max(patience.dial, this.lostAt + patience.restart - Date.now()));
      return;
    }
    if (pending.sentTo && pending.sentTo !== browser) return giveUp();
    const text = JSON.stringify({ ...pending.request, browser } satisfies Request);
    if (Buffer.byteLength(text) > LIMITS.mcpMessageBytes) return pending.finish({ result: TOO_LARGE });
    pending.sentTo = browser;
    pending.timer = setTimeout(giveUp, patience.answer);
    this.socket!.send(text);
  }

  private cancel({ request: { id, client }, sentTo, finish }: Pending): void {
    finish({ result: CANCELLED });
    if (!sentTo) return;
    const cancel: Cancel = { type: 'cancel', id, client, browser: sentTo };
    if (this.browser) this.send(cancel);
    else this.cancels.push(cancel);
  }

  private send(message: FromProcess): void {
    this.socket?.send(JSON.stringify(message));
  }
}
