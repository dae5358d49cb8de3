import * as z from 'zod';
import { PLANNING_NOTE } from '../../floor/catalogue';
import { describeRule } from '../../rules/params';
import { rulebookOf } from '../../rules/violations';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

export const getRulebook = defineTool({
  name: 'get_rulebook',
  description:
    'The rules that every change of yours must keep: the person’s own, newest first, then a floor’s built-in ones. You can read them and draft one with propose_rule; only the person changes them.',
  input: { include_disabled: z.boolean().optional().describe('Also list rules that are waived.'), ...pagingInput },
  effect: 'read',
  quotesContent: true,
  run({ include_disabled, ...paging }, { scene }) {
    const { authored, builtIn } = rulebookOf(scene);
    const ordered = [...authored, ...builtIn].filter(({ enabled }) => enabled || include_disabled);
    return page(
      'rules',
      ordered,
      paging,
      (rule) => describeRule(scene, rule),
      scene.header.floor ? { note: PLANNING_NOTE } : {},
    );
  },
});
