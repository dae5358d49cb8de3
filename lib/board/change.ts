import { dequal } from 'dequal/lite';
import type { Actor, DocumentRecord, Fields } from './records';

export interface Update {
  id: string;
  before: Fields;
  after: Fields;
}

/** What differs between two states of a document. A record appears in one list at most. */
export interface Edits {
  added: DocumentRecord[];
  removed: DocumentRecord[];
  updated: Update[];
}

/** Marks a Change as taking back earlier steps. A redo is the undo of an undo. */
export interface Reversal {
  role: 'undo' | 'redo';
  revisions: number[];
  /** How many steps it takes back or restores, through any undos and redos between. */
  steps?: number;
  /** The proposal whose approval it takes back or restores. */
  proposal?: string;
}

export interface Change {
  /** Minted by the sender; a Change with a known id is not applied again. */
  id: string;
  document: string;
  actor: Actor;
  label: string;
  /** Shared by one agent's run of steps. */
  turn: string | null;
  reversal: Reversal | null;
  edits: Edits;
}

export const noEdits = (): Edits => ({ added: [], removed: [], updated: [] });

export const isEmpty = ({ added, removed, updated }: Edits): boolean =>
  added.length + removed.length + updated.length === 0;

export const touchedIds = ({ added, removed, updated }: Edits): string[] =>
  [...added, ...removed, ...updated].map(({ id }) => id);

/** Joins edits that touch different records. */
export function combine(parts: readonly Edits[]): Edits {
  return {
    added: parts.flatMap((part) => part.added),
    removed: parts.flatMap((part) => part.removed),
    updated: parts.flatMap((part) => part.updated),
  };
}

type Loose = Record<string, unknown>;

export const withFields = <R extends DocumentRecord>(record: R, fields: Fields): R => ({ ...record, ...fields });

/** The names of the fields whose value the record does not hold. */
export const differingFields = (record: DocumentRecord, fields: Fields): string[] =>
  Object.keys(fields).filter((name) => !dequal((record as Loose)[name], (fields as Loose)[name]));

export function pickFields(source: Fields, names: readonly string[]): Fields {
  const picked: Loose = {};
  for (const name of names) picked[name] = (source as Loose)[name];
  return picked;
}
