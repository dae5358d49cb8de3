import type { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import type { Element } from '../../board/records';
import { listed } from '../../rules/selector';

export const SEVERITIES = ['error', 'warn', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FINDING_KINDS = {
  brief_gap: { severity: 'error', title: 'Missing step' },
  out_of_order: { severity: 'error', title: 'Out of order' },
  orphan: { severity: 'warn', title: 'Not connected' },
  no_start: { severity: 'warn', title: 'No start' },
  no_end: { severity: 'warn', title: 'No end' },
  disconnected: { severity: 'warn', title: 'Separate part' },
  unreachable: { severity: 'warn', title: 'Unreachable loop' },
  decision_one_exit: { severity: 'warn', title: 'Decision with no choice' },
  decision_unlabeled: { severity: 'warn', title: 'Exits need labels' },
  wide_hub: { severity: 'warn', title: 'Stretched hub' },
  no_diagram: { severity: 'warn', title: 'Labels, but no diagram' },
  unlabeled: { severity: 'warn', title: 'Shape needs a label' },
  overlap: { severity: 'warn', title: 'Overlap' },
  text_overflow: { severity: 'warn', title: 'Text overflows' },
  arrow_through_box: { severity: 'warn', title: 'Arrow through a box' },
  score_link: { severity: 'warn', title: 'Arrow on decoration' },
  side_link: { severity: 'warn', title: 'Side arrow' },
  open_pins: { severity: 'info', title: 'Open pins' },
  no_steps: { severity: 'info', title: 'No steps to check' },
  empty: { severity: 'info', title: 'Empty board' },
} as const satisfies Record<string, { severity: Severity; title: string }>;

export type Code = keyof typeof FINDING_KINDS;

/** A mechanical fix. It holds only for the scene that was reviewed. */
export interface Repair {
  label: string;
  apply(draft: Draft): void;
}

export interface ToolCall {
  tool: string;
  input: object;
}

export interface Finding {
  /** The same from one review to the next while the fault stands. */
  id: string;
  code: Code;
  severity: Severity;
  message: string;
  elementIds: string[];
  /** The step of the brief that is missing or misplaced. */
  term?: string;
  /** How an agent mends it: advice, or the very calls. Worked out on demand, as most of a long list is never read. */
  fix(): string | ToolCall[];
  repair?: Repair;
}

type Particulars = Pick<Finding, 'message' | 'fix'> & Partial<Finding>;

export function finding(code: Code, elements: readonly Element[], particulars: Particulars): Finding {
  const elementIds = elements.map(({ id }) => id);
  const id = [code, ...elementIds.slice(0, 2)].join('-');
  // A message may open with the name of a kind.
  const message = particulars.message.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return { id, code, severity: FINDING_KINDS[code].severity, elementIds, ...particulars, message };
}

/** “Cart”, “Address” and 4 more. */
export function listOf(elements: readonly Element[]): string {
  const NAMED = 3;
  const names = elements.slice(0, NAMED).map(nameOf);
  return listed(elements.length > NAMED ? [...names, `${elements.length - NAMED} more`] : names);
}

/** A step that is missing is noted on the step after it; any other fault on the first element concerned. */
export const noteTarget = (code: string, elementIds: readonly string[]): string | undefined =>
  code === 'open_pins' ? undefined : elementIds.at(code === 'brief_gap' ? -1 : 0);

export const callTo = (tool: string, input: object): ToolCall => ({ tool, input });
