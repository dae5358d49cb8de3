/** Scripts that an agent could follow. Each works on a board of its own, by tool calls alone, and acts on their results. */
import type { Details } from '../board/refusal';
import { noteTarget, type Severity, type ToolCall } from './review/finding';

/** Runs a tool, and throws if it refuses. */
export type Call = <Reply = Details>(tool: string, input?: object) => Promise<Reply>;

interface ReportedFinding {
  code: string;
  severity: Severity;
  message: string;
  element_ids: string[];
  calls?: ToolCall[];
}

const review = async (call: Call): Promise<ReportedFinding[]> =>
  (await call<{ findings: ReportedFinding[] }>('review_canvas', { limit: 50 })).findings;

async function pin(call: Call, { code, element_ids, message }: ReportedFinding): Promise<string | undefined> {
  const id = noteTarget(code, element_ids);
  if (id) await call('pin_element', { id, note: message });
  return id;
}

/** Pins every step of the brief that review finds missing, and says what it found. */
export async function pinGaps(call: Call): Promise<string> {
  const gaps = (await review(call)).filter(({ code }) => code === 'brief_gap');
  for (const gap of gaps) await pin(call, gap);
  return gaps.map(({ message }) => message).join(' ') || 'Review found no gap.';
}

async function findTheGap(call: Call): Promise<string> {
  await call('open_board', { title: 'Find the gap' });
  await call('set_brief', { brief: 'Grocery checkout: cart, address, payment, success' });
  await call('create_diagram', {
    title: 'Grocery checkout',
    direction: 'TB',
    nodes: [
      { id: 'cart', label: 'Cart', shape: 'ellipse', tone: 'neutral' },
      { id: 'address', label: 'Address' },
      { id: 'success', label: 'Success', shape: 'ellipse', tone: 'green' },
    ],
    edges: [
      { from: 'cart', to: 'address' },
      { from: 'address', to: 'success' },
    ],
  });
  return pinGaps(call);
}

/** A hasty sketch: two boxes collide, an arrow points backwards, the exits say nothing and one idea hangs loose. */
const SKETCH = {
  brief: 'Support: new ticket, if urgent page on-call, otherwise add to queue, then resolve',
  shapes: [
    { kind: 'ellipse', text: 'New ticket', x: 70, y: 0 },
    { kind: 'diamond', text: 'Urgent?', x: 40, y: 130 },
    { kind: 'rectangle', text: 'Page on-call', x: 0, y: 290 },
    { kind: 'rectangle', text: 'Add to queue', x: 130, y: 320 },
    { kind: 'ellipse', text: 'Resolve', x: 60, y: 450 },
    { kind: 'rectangle', text: 'Send survey', x: 130, y: 570 },
  ],
  arrows: [
    [1, 0],
    [1, 2],
    [1, 3],
    [2, 4],
    [3, 4],
  ],
} as const;
const MOST_FIXES = 8;

async function tightenThisBoard(call: Call): Promise<string> {
  await call('open_board', { title: 'Tighten this board' });
  await call('set_brief', { brief: SKETCH.brief });
  const ids: string[] = [];
  for (const shape of SKETCH.shapes)
    ids.push((await call<{ element: { id: string } }>('add_element', shape)).element.id);
  for (const [from, to] of SKETCH.arrows) await call('connect_elements', { from: ids[from], to: ids[to] });

  let fixed = 0;
  for (; fixed < MOST_FIXES; fixed++) {
    const calls = (await review(call)).find((each) => each.calls)?.calls;
    if (!calls) break;
    for (const { tool, input } of calls) await call(tool, input);
  }
  await call('tidy_layout', { direction: 'TB' });
  const weakest = (await review(call)).find(({ severity }) => severity !== 'info');
  if (weakest) await call('select_element', { id: await pin(call, weakest) });
  return `Fixed ${fixed} findings.${weakest ? ` Left for you: ${weakest.message}` : ''}`;
}

async function howSideboardWorks(call: Call): Promise<string> {
  await call('open_board', { title: 'How Sideboard works' });
  const { ids } = await call<{ ids: Record<string, string> }>('create_diagram', {
    title: 'How Sideboard works',
    direction: 'TB',
    nodes: [
      { id: 'agent', label: 'An agent calls a tool', shape: 'ellipse', tone: 'neutral' },
      { id: 'guard', label: 'Within your rules?', shape: 'diamond', tone: 'amber' },
      { id: 'refused', label: 'Refused\nwith a reason', tone: 'rose' },
      { id: 'ask', label: 'You approve\nany deletion' },
      { id: 'board', label: 'One shared board,\nin this browser', tone: 'green' },
    ],
    edges: [
      { from: 'agent', to: 'guard' },
      { from: 'guard', to: 'ask', label: 'yes' },
      { from: 'guard', to: 'refused', label: 'no' },
      { from: 'ask', to: 'board' },
    ],
  });
  const note = 'An agent drew this with one call. “Undo agent’s turn” takes its work back and keeps yours.';
  await call('pin_element', { id: ids.board, note });
  return note;
}

/** Each gives a sentence on how it went. */
export const DEMO_SCRIPTS = {
  'find-the-gap': findTheGap,
  'tighten-this-board': tightenThisBoard,
  'how-sideboard-works': howSideboardWorks,
} satisfies Record<string, (call: Call) => Promise<string>>;

export type DemoId = keyof typeof DEMO_SCRIPTS;
