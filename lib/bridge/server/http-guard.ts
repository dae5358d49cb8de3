/** Who may speak to the HTTP server. */
import type { IncomingMessage } from 'node:http';
import { isSameSecret } from '../pairing';

export interface HttpAccess {
  token: string;
  /** Web origins whose pages may call, such as an inspector's. */
  allowedOrigins: readonly string[];
  /** The address of the person's own HTTPS tunnel. */
  publicOrigin: string | null;
}

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

/** Gives loopback's three spellings as one. */
function normalised(origin: string): string | null {
  if (!URL.canParse(origin)) return null;
  const { protocol, hostname, port } = new URL(origin);
  return `${protocol}//${LOOPBACK_NAMES.includes(hostname) ? 'localhost' : hostname}:${port}`;
}

/** A page on a name that was pointed at this machine arrives with that name as its Host. */
export function isOurHost({ headers, socket }: IncomingMessage, { publicOrigin }: HttpAccess): boolean {
  const ours = LOOPBACK_NAMES.map((name) => `${name}:${socket.localPort}`);
  return [...ours, ...(publicOrigin ? [new URL(publicOrigin).host] : [])].includes(headers.host?.toLowerCase() ?? '');
}

/** Programs send no Origin, and pages always do. */
export function isAllowedOrigin({ headers: { origin }, socket }: IncomingMessage, access: HttpAccess): boolean {
  if (origin === undefined) return true;
  const allowed = [`http://localhost:${socket.localPort}`, ...access.allowedOrigins, access.publicOrigin];
  return allowed.some((each) => each && normalised(each) === normalised(origin));
}

/** ChatGPT can send no header of one's own choice, so behind a tunnel the token may also end the path. */
export function hasToken({ headers }: IncomingMessage, path: string, { token, publicOrigin }: HttpAccess): boolean {
  const [, bearer] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  return isSameSecret(bearer, token) || (publicOrigin !== null && isSameSecret(path, `/mcp/${token}`));
}
