/** The server's two secrets, each a file that only its owner can read. It stores nothing else. */
import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatCode, newSecret, parseCode, type Pairing } from '../pairing';

export const homeFolder = (): string => resolve(process.env.SIDEBOARD_HOME || join(homedir(), '.sideboard'));

const pairingFile = (home: string): string => join(home, 'pairing');

const hasCode = (error: unknown, code: string): boolean => (error as NodeJS.ErrnoException).code === code;

function read(file: string): string | null {
  try {
    return readFileSync(file, 'utf8').trim();
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return null;
    throw error;
  }
}

/** Other processes see the file whole or not at all. `place` decides whether one that exists is replaced. */
function store(home: string, file: string, text: string, place: typeof renameSync): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `${text}\n`, { mode: 0o600 });
  try {
    place(draft, file);
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export const readPairing = (home: string): Pairing | null => parseCode(read(pairingFile(home)) ?? '');

export const writePairing = (home: string, pairing: Pairing): void =>
  store(home, pairingFile(home), formatCode(pairing), renameSync);

/** The bearer token for HTTP, made on first use. */
export function bearerToken(home: string): string {
  const file = join(home, 'token');
  if (read(file) === null) store(home, file, newSecret(), linkSync);
  const token = read(file)!;
  if (!/^[\w.~-]{16,}$/.test(token))
    throw new Error(`${file} must hold 16 or more letters and digits. Delete it to get a new token.`);
  return token;
}
