import type { Draft } from '../../board/draft';
import type { Details } from '../../board/refusal';
import type { Rule } from '../../rules/rule';

/** What an objective comes up with. */
export interface Plan {
  /** Null if nothing can be done. */
  draft: Draft | null;
  /** What it does, or why it can do nothing. */
  summary: string;
  /** The rule that stopped it from doing more. */
  binding?: Rule;
  notes?: string[];
  figures?: Details;
}
