import type { Reversal } from '../board/change';
import type { Item } from '../board/items';
import type { Actor } from '../board/records';
import type { Details, Result } from '../board/refusal';

export interface DocumentRow {
  id: string;
  kind: 'board' | 'notes';
  revision: number;
  createdAt: number;
  updatedAt: number;
  trashedAt: number | null;
  /** An actor's id. */
  createdBy: string;
  /** For each actor, the steps that still stand. Kept here so that gates need no query. */
  undoable: Record<string, number>;
  /** The undos that can be taken back, oldest first. */
  redoable: { revision: number; actor: string }[];
}

export interface BundleRow {
  /** An array as JSON, which is read several times faster than a structured clone, and into less memory. */
  records: string;
  /** Each clip's address and id, for the index. */
  clips: string[];
}

/** One entry of the history. Its edits are in a row of their own, so lists of steps stay cheap. */
export interface StepRow {
  document: string;
  revision: number;
  /** The Change's id. */
  id: string;
  actor: Actor;
  label: string;
  time: number;
  turn: string | null;
  reversal: Reversal | null;
  /** The actor's kind while the step can be undone. Null leaves it out of the index. */
  standing: Actor['kind'] | null;
}

export interface ChangeRow {
  document: string;
  revision: number;
  /** As JSON, for the same reason as a bundle. `editsOf` reads it. */
  edits: string;
  /** What the sender was told, for when it asks again. */
  result: Details;
}

export interface ParkedRow {
  id: string;
  /** The id of the call that parked it. */
  call: string;
  caller: string;
  document: string;
  kind: 'confirm' | 'proposal' | 'rule';
  actor: Actor;
  label: string;
  turn: string | null;
  reversal: Reversal | null;
  createdAt: number;
  items: Item[];
  status: 'pending' | 'accepted' | 'partly_accepted' | 'rejected' | 'withdrawn';
  /** It waits again because the person undid their approval. It gives way to a new proposal. */
  reopened?: boolean;
  /** The tool's own result fields, given to the caller on approval. */
  result: Details;
  /** The answer to the call, once settled. */
  outcome: Result | null;
}

export interface Share {
  origin: string;
  board: string;
  access: 'edit' | 'view';
  /** Null lasts until revoked. */
  tabId: number | null;
  /** Also gives the person's own notes on this origin. */
  notes: boolean;
}

export interface CallerRow {
  id: string;
  route: 'site' | 'console' | 'assistant' | 'optimiser' | 'mcp';
  actor: Actor;
  share: Share | null;
  /** Null until the first call, which takes the board in the panel. */
  board: string | null;
  /** The revision of `board` at its last call. */
  seen: number;
  turn: string;
  lastCallAt: number;
}

export interface FileRow {
  /** A hash of the original, so equal bytes are stored once. */
  id: string;
  original: Blob;
  /** A bitmap copy of an SVG, which the worker cannot decode. */
  raster: Blob | null;
  width: number;
  height: number;
  createdAt: number;
}

export interface ValueRow {
  key: string;
  value: unknown;
}
