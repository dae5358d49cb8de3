/**
 * What travels over the loopback socket.
 *
 *   MCP client ── process ──┐
 *   MCP client ── process ──┼── hub ── the extension's worker
 *   sideboard export ───────┘
 *
 * Whichever process holds the port runs the hub, and dials it like the others. The hub keeps nothing that matters:
 * each process holds its own unanswered requests and sends them again, under the same ids, after any break.
 */
import type { Edits } from '../board/change';
import type { DocumentRecord } from '../board/records';
import type { Details, Result } from '../board/refusal';

/** Raised when a message changes its meaning. */
export const PROTOCOL_VERSION = 1;
export const LOOPBACK = '127.0.0.1';

/** Close codes. */
export const TURNED_AWAY = { wrongCode: 4001, otherBrowser: 4002, otherVersion: 4003 } as const;

export interface ClientInfo {
  /** Tells apart two clients of one name. Each has its own current board and its own undo. */
  key: string;
  name: string;
  transport: 'stdio' | 'http' | 'command';
  /** It lists the tools again when told that they changed. */
  follows: boolean;
}

/** How a client starts or reaches the server on this machine. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  plugin: string;
  http: { url: string; token: string } | null;
}

export interface Roster {
  type: 'roster';
  clients: ClientInfo[];
  launch: Launch | null;
}

export interface ToolCall {
  name: string;
  input: Details;
  /** Also send the board's records, for an inline view. */
  withSnapshot?: boolean;
}

export interface Request {
  type: 'request';
  /** The same when the request is sent again. */
  id: string;
  /** The one browser that may run it. */
  browser: string;
  client: ClientInfo;
  /** Null asks for the tools on offer. */
  call: ToolCall | null;
}

export type Cancel = Omit<Request, 'type' | 'call'> & { type: 'cancel' };

/** The descriptions of the tools on offer, by name. */
export type Offer = Record<string, string>;

/** A board as a whole, or the steps since the revision that the asker holds. */
export type BoardNews = { board: string; revision: number } & ({ records: DocumentRecord[] } | { steps: Edits[] });

export interface Answer {
  result: Result;
  /** The board that the call worked on. */
  board?: string;
  snapshot?: BoardNews;
}

export type FromProcess = Roster | Request | Cancel;

export type FromWorker =
  | { type: 'reply'; id: string; answer: Answer }
  | { type: 'offer'; key: string; offer: Offer }
  /** Traffic on the socket keeps the worker running. */
  | { type: 'ping' };

/** `id` names a browser profile, and is null while none is connected. */
export type ToProcess = Exclude<FromWorker, { type: 'ping' }> | { type: 'browser'; id: string | null };

/** Where a tool result tells the inline view which board to show. */
export const VIEW_META_KEY = 'sideboard/view';
export type ViewMeta = Omit<Answer, 'result'>;

export const VIEW_URI = 'ui://sideboard/board.html';
