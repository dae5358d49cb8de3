export interface Prompt {
  title: string;
  text: string;
  /** Copying the prompt gives this brief to a board that has none. */
  brief?: string;
}

const HOUSE_STYLE =
  'Use Sideboard’s tools, and call read_me first. Let create_diagram place things, top to bottom. Give each node a heading of a few words and, below it, the facts. Use at most one accent tone.';

const CHECKOUT = 'Grocery checkout: cart, address, payment, success';
const SIDEBOARD =
  'How Sideboard works: an agent calls a tool, if it keeps the rules change the board, otherwise refuse with a reason';

export const PROMPTS: readonly Prompt[] = [
  {
    title: 'Map an announcement',
    brief: 'What this announcement claims',
    text: `Read the product announcement on the page that I have open. Draw a compact hub for the product with its four main claims as children. If it gives scores, add them as bars beside the diagram, with no arrows on them. Pin every claim that is unverified or not yet released. ${HOUSE_STYLE}`,
  },
  {
    title: 'Review a flow with a hole',
    brief: CHECKOUT,
    text: `On an empty board, with the brief "${CHECKOUT}", draw only cart, address and success as a flow. Call review_canvas, and pin each gap that it reports on the step after the hole. ${HOUSE_STYLE}`,
  },
  {
    title: 'Tighten my board',
    text: `Read my board and its brief; if there is no brief, write one from what you see. Call review_canvas and fix what it finds until no error or warning is left that you can mend. Keep my wording. Then select the weakest node and pin a note that says why. ${HOUSE_STYLE}`,
  },
  {
    title: 'Explain Sideboard',
    brief: SIDEBOARD,
    text: `Find out from read_me and your tool list how you and I share this board. With the brief "${SIDEBOARD}", draw it, add what the brief leaves out, and call review_canvas. ${HOUSE_STYLE}`,
  },
];
