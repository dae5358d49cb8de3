/** The refusals that every file reader gives. */
import { Refused } from '../board/refusal';
import { LIMITS } from '../limits';

export const damaged = (problem: string): Refused =>
  new Refused('BAD_INPUT', problem, 'Save or copy it again from where it came from.');

export const cutShort = (what: string): Refused => damaged(`The ${what} is cut short: its end is missing.`);

export const otherKind = (problem: string): Refused =>
  new Refused(
    'BAD_INPUT',
    problem,
    'Sideboard reads Excalidraw scenes and libraries, Mermaid text, floor plans and its own backups.',
  );

export const pastLimit = (problem: string): Refused =>
  new Refused('TOO_LARGE', problem, 'Split it into smaller parts.');

export const nestsTooDeep = (what: string): Refused =>
  pastLimit(`The ${what} passes the nesting limit of ${LIMITS.nesting}.`);

export function checkRoom(elements: number): void {
  if (elements > LIMITS.elementsPerBoard)
    throw pastLimit(`The board would pass the limit of ${LIMITS.elementsPerBoard} elements.`);
}

export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw pastLimit(`The ${what} is larger than the limit of ${limit / 2 ** 20} MiB.`);
}
