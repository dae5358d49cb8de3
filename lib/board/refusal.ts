export type Reason =
  | 'BAD_INPUT'
  | 'NOT_FOUND'
  | 'NOT_SHARED'
  | 'NOT_AVAILABLE'
  | 'NOT_CONNECTED'
  | 'PERSON_ONLY'
  | 'LOCKED_OBJECT'
  | 'RULE_VIOLATION'
  | 'STALE_REVISION'
  | 'PROPOSAL_PENDING'
  | 'DECLINED'
  | 'CANCELLED'
  | 'NO_VALID_PLAN'
  | 'TOO_LARGE'
  | 'RATE_LIMITED'
  | 'FAILED';

export interface Refusal {
  ok: false;
  reason: Reason;
  message: string;
  next_step: string;
  [detail: string]: unknown;
}

export type Details = Record<string, unknown>;
export type Result = ({ ok: true } & Details) | Refusal;

export function refuse(reason: Reason, message: string, nextStep: string, details: Details = {}): Refusal {
  return { ok: false, reason, message, next_step: nextStep, ...details };
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;

/** Carries a refusal up from deep inside a tool or a reader. It is caught at the border and never reaches an agent. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(...parts: Parameters<typeof refuse>) {
    super(parts[1]);
    this.refusal = refuse(...parts);
  }
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'QuotaExceededError') return 'The disk is full.';
  // Dexie wraps the browser's error in one of its own, whose message says everything twice.
  return ('inner' in error && error.inner instanceof Error && messageOf(error.inner)) || error.message;
}
