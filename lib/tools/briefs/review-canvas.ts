import type { Details } from '../../board/refusal';
import { reviewBoard } from '../../brief/review';
import type { Finding, ToolCall } from '../../brief/review/finding';
import { hasBrief } from '../gates';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

function describeFix(fix: string | ToolCall[]): Details {
  if (typeof fix === 'string') return { fix };
  return { fix: `${[...new Set(fix.map(({ tool }) => tool))].join(', then ')}, as in calls`, calls: fix };
}

const describeFinding = ({ code, severity, message, term, elementIds, fix }: Finding): Details => ({
  code,
  severity,
  message,
  ...(term !== undefined && { term }),
  element_ids: elementIds,
  ...describeFix(fix()),
});

export const reviewCanvas = defineTool({
  name: 'review_canvas',
  description:
    'Check the board against the brief, and as a drawing: missing or misordered steps, loose ends, unlabelled shapes and exits, overlaps, arrows through boxes. Errors come first, and each finding’s fix says how to mend it; calls, if given, can be made as they are. A brief_gap gives the missing term and, as element_ids, the steps before and after the hole. It changes nothing.',
  input: pagingInput,
  effect: 'read',
  quotesContent: true,
  gate: hasBrief,
  run(paging, { scene }) {
    const { findings, ...overview } = reviewBoard(scene);
    return page('findings', findings, paging, describeFinding, overview);
  },
});
