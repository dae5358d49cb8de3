/** News between the worker and every open view. For rows that merely changed, use Dexie's `liveQuery`. */
import type { Edits } from '../board/change';
import type { Actor } from '../board/records';
import type { DocumentRow, StepRow } from './rows';

export interface Committed {
  row: DocumentRow;
  step: StepRow;
  /** Null in the news of a large step. Whoever holds the document reads it from the history, which costs less. */
  edits: Edits | null;
}

export interface CallReport {
  actor: Actor;
  document: string | null;
  tool: string;
  /** JSON, cut short. */
  input: string;
  /** JSON, cut short. */
  result: string;
  /** "ok", "pending" or a refusal's reason. */
  outcome: string;
  message: string;
  time: number;
}

export type BoardEvent =
  | ({ type: 'commit' } & Committed)
  /** A view changed a document, perhaps while the worker slept. */
  | { type: 'touched'; document: string }
  /** An image's bytes were replaced, so copies of it must go. */
  | { type: 'file'; id: string }
  | { type: 'select'; document: string; ids: string[] }
  | ({ type: 'call' } & CallReport);

type Listener = (event: BoardEvent) => void;

const listeners = new Set<Listener>();
let channel: BroadcastChannel | undefined;

function openChannel(): BroadcastChannel {
  channel ??= Object.assign(new BroadcastChannel('sideboard'), {
    onmessage: ({ data }: MessageEvent<BoardEvent>) => deliver(data),
  });
  return channel;
}

/** Tells this context only. */
export function deliver(event: BoardEvent): void {
  for (const listener of listeners) listener(event);
}

export function announce(event: BoardEvent): void {
  openChannel().postMessage(event);
  deliver(event);
}

export function listen(listener: Listener, signal?: AbortSignal): void {
  openChannel();
  listeners.add(listener);
  signal?.addEventListener('abort', () => listeners.delete(listener));
}
