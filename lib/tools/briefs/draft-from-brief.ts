import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import { draftFlow } from '../../brief/draft';
import { parseBrief } from '../../brief/parse';
import { hasBrief } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';

/** More ids than this would crowd the result; list_elements pages through them. */
const LISTED_IDS = 80;

export const draftFromBrief = defineTool({
  name: 'draft_from_brief',
  description:
    'Draw the brief as a connected flow, beside what is on the board, as one undo step. It reads commas, "then", arrows and lists as steps, "if … otherwise …" as a decision and "go back to …" as a loop, in many languages. Follow it with review_canvas.',
  addendum: standingRules,
  input: {},
  effect: 'write',
  quotesContent: true,
  gate: hasBrief,
  run(_input, { scene }) {
    const draft = new Draft(scene);
    const flow = parseBrief(scene.header.brief);
    const { id, steps } = draftFlow(draft, flow);
    return new Write('Draft from the brief', draft, {
      diagram_id: id,
      steps: steps.length,
      connectors: flow.links.length,
      ...(steps.length <= LISTED_IDS && { ids: steps }),
      ...(flow.remarks.length > 0 && { not_drawn: shorten(flow.remarks.join('. '), 200) }),
    });
  },
});
