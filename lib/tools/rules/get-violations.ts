import { describeViolation } from '../../rules/report';
import { violationsOf } from '../../rules/violations';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

export const getViolations = defineTool({
  name: 'get_violations',
  description:
    'Where the board breaks its rules now, each with the actual value, the limit and the margin. You may leave or ease these, but never add one or make one worse.',
  input: pagingInput,
  effect: 'read',
  quotesContent: true,
  run: (paging, { scene }) =>
    page('violations', violationsOf(scene), paging, (violation) => describeViolation(scene, violation)),
});
