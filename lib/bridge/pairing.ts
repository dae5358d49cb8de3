/** The pairing code, and the handshake in which each side proves that it holds the code without sending it. */
import { LOOPBACK, PROTOCOL_VERSION, TURNED_AWAY } from './protocol';

export interface Pairing {
  port: number;
  secret: string;
}

/** A browser's `id` stays the same across restarts. A process has none. */
export type Party = { role: 'browser'; id: string } | { role: 'process' };

/** What the browser's WebSocket and that of `ws` have in common. */
export type Socket = Pick<
  WebSocket,
  'readyState' | 'CLOSED' | 'send' | 'close' | 'addEventListener' | 'removeEventListener'
>;

const HANDSHAKE_MS = 10_000;

const hex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newSecret = (): string => hex(crypto.getRandomValues(new Uint8Array(20)));

export const isPort = (port: number): boolean => Number.isInteger(port) && port >= 1024 && port <= 65_535;

export const formatCode = ({ port, secret }: Pairing): string => `sb-${port}-${secret}`;

/** Takes the code from whatever was copied with it, and joins one that a terminal wrapped. */
export function parseCode(text: string): Pairing | null {
  const [, port, secret] = /sb-(\d{4,5})-([\da-f]{40})/.exec(text.replace(/\s/g, '').toLowerCase()) ?? [];
  return secret && isPort(Number(port)) ? { port: Number(port), secret } : null;
}

export const hubAddress = ({ port }: Pairing): string => `${LOOPBACK}:${port}`;

/** The port is signed too, so a program on another port cannot pass a handshake through to the real hub. */
async function proofOf({ port, secret }: Pairing, ...claims: unknown[]): Promise<string> {
  const bytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', bytes(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  return hex(new Uint8Array(await crypto.subtle.sign('HMAC', key, bytes(JSON.stringify([port, ...claims])))));
}

/** Takes as long wherever the two differ. */
export function isSameSecret(given: unknown, wanted: string): boolean {
  if (typeof given !== 'string' || given.length !== wanted.length) return false;
  let difference = 0;
  for (let i = 0; i < wanted.length; i++) difference |= given.charCodeAt(i) ^ wanted.charCodeAt(i);
  return difference === 0;
}

/** Null if the socket closes, stays silent or sends something else than a JSON object. */
function nextMessage(socket: Socket): Promise<Record<string, unknown> | null> {
  // It can close while a proof is being worked out, and then has no event left to give.
  if (socket.readyState === socket.CLOSED) return Promise.resolve(null);
  return new Promise((resolve) => {
    const finish = (event?: Event): void => {
      clearTimeout(timer);
      socket.removeEventListener('message', finish);
      socket.removeEventListener('close', finish);
      try {
        resolve({ ...JSON.parse((event as MessageEvent<string>).data) });
      } catch {
        resolve(null);
      }
    };
    const timer = setTimeout(finish, HANDSHAKE_MS);
    socket.addEventListener('message', finish);
    socket.addEventListener('close', finish);
  });
}

function exchange(socket: Socket, message: object): ReturnType<typeof nextMessage> {
  socket.send(JSON.stringify(message));
  return nextMessage(socket);
}

/**
 * The dialling side. `onMessage` hears nothing until the hub has proved itself; if it does not, the socket is closed.
 * Gives whether it did.
 */
export async function proveToHub<Message>(
  socket: Socket,
  pairing: Pairing,
  party: Party,
  onMessage: (message: Message) => void,
): Promise<boolean> {
  const challenge = await nextMessage(socket);
  if (typeof challenge?.nonce === 'string') {
    const nonce = newSecret();
    const [proof, wanted] = await Promise.all([
      proofOf(pairing, party, challenge.nonce, nonce),
      proofOf(pairing, 'hub', challenge.nonce, nonce),
    ]);
    const answer = await exchange(socket, { version: PROTOCOL_VERSION, party, nonce, proof });
    if (isSameSecret(answer?.proof, wanted)) {
      socket.addEventListener('message', ({ data }) => onMessage(JSON.parse(data)));
      socket.send('{}');
      return true;
    }
  }
  socket.close();
  return false;
}

/** The hub's side. Whoever fails is given a random number and nothing else. */
export async function challenge(socket: Socket, pairing: Pairing): Promise<Party | null> {
  const nonce = newSecret();
  const answer = await exchange(socket, { nonce });
  if (!answer || !isSameSecret(answer.proof, await proofOf(pairing, answer.party, nonce, answer.nonce))) {
    socket.close(TURNED_AWAY.wrongCode);
  } else if (answer.version !== PROTOCOL_VERSION) socket.close(TURNED_AWAY.otherVersion);
  else if (await exchange(socket, { proof: await proofOf(pairing, 'hub', nonce, answer.nonce) }))
    return answer.party as Party;
  else socket.close();
  return null;
}
