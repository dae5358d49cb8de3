import * as z from 'zod';
import { defineTool } from '../tool';

const GUIDE = {
  start: `Sideboard is a whiteboard that you share with a person, who sees each write at once.
Begin with get_canvas_summary: it gives the brief, the selection and what the person changed since your last call.
For boxes and arrows use create_diagram, and let Sideboard place them. For a sequence of ideas use create_story. For Mermaid text use import_diagram. For small edits use add_element, update_element and connect_elements. For free-form pictures use create_view.
Every result is JSON. A refusal has ok: false, a reason and a next_step; follow it. More tools appear as the board gains elements or a brief.`,
  elements: `An element is { id, kind, x, y, width, height, text, locked?, frame? }. x and y are the top-left corner: pixels on a diagram, metres on a floor.
An arrow adds from and to, and its text is its label. Give ids, never points: Sideboard draws the route and keeps it attached.
A shape grows to fit its text. Leave x and y out to get a free place. Colours are CSS colours, or "none". Sideboard mints every id.
Lists come in pages: pass next_cursor back as cursor, or set limit (up to 1,000).`,
  skeletons: `create_view takes Excalidraw skeletons: { type, id?, x, y, width?, height?, label?: { text, fontSize? }, strokeColor?, backgroundColor? }.
An arrow binds with start: { id } and end: { id }; its points are relative to its x and y. Example:
[{"type":"rectangle","id":"a","x":0,"y":0,"label":{"text":"Order"}},{"type":"ellipse","id":"b","x":0,"y":160,"label":{"text":"Paid"}},{"type":"arrow","x":0,"y":0,"start":{"id":"a"},"end":{"id":"b"}}]
To change many elements, read_board and then update_board with expected_revision and a patch. If it is refused as stale, read what changed and keep the person's edits.`,
  drawing: `The board is often seen in a narrow side panel: prefer direction TB, 3 to 8 nodes and labels of a few words. Use LR for a process in a wide view.
Use at most three tones, each with a meaning: blue for input, green for outcome, amber for a decision, rose for a problem. Label the exits of a decision. Give a story one idea for each step.
Draw only what you know, and pin what is unverified with pin_element. With a brief set, finish with review_canvas and fix what it finds. Do not claim that the person has seen the board.`,
  approval: `Deleting asks the person first. The call waits up to 25 seconds, then gives status "pending"; get_pending_proposal tells the outcome.
On a floor, and on a diagram in Propose mode, every change to the elements is a proposal, and a board holds one at a time.
You cannot change a locked element or break a rule. Read the rules with get_rulebook; only the person changes them. undo_last takes back your own steps and keeps the person's edits.`,
} as const;

const TOPICS = Object.keys(GUIDE) as (keyof typeof GUIDE)[];

export const readMe = defineTool({
  name: 'read_me',
  description: 'How to work on a Sideboard whiteboard: which tool suits what, the element format, drawing advice.',
  input: {
    topic: z
      .string()
      .max(100)
      .optional()
      .describe(`One of ${TOPICS.join(', ')}. Any other word gives the overview.`),
  },
  effect: 'read',
  quotesContent: false,
  run({ topic: wanted }) {
    const topic = TOPICS.find((each) => each === wanted?.toLowerCase()) ?? 'start';
    return { topic, text: topic === 'start' ? `${GUIDE.start}\n${GUIDE.elements}` : GUIDE[topic], topics: TOPICS };
  },
});
