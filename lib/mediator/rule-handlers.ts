/** What the person does to the rulebook. The router lets only the extension's own pages reach these. */
import { Draft } from '../board/draft';
import { commitAsPerson } from '../db/boards';
import { openDocument } from '../db/replica';
import type { Rule } from '../rules/rule';
import { draftWithRule } from '../rules/rulebook';

export const ruleHandlers = {
  /** Adds the rule, or replaces the one with its id. */
  async saveRule({ document, rule, label }: { document: string; rule: Rule; label: string }): Promise<void> {
    await commitAsPerson(draftWithRule((await openDocument(document)).board, rule), label);
  },

  async revokeRule({ document, id }: { document: string; id: string }): Promise<void> {
    const draft = new Draft((await openDocument(document)).board);
    const rule = draft.all('rule').find((each) => each.id === id);
    if (rule?.source === 'builtin') throw new Error('A built-in rule can be waived, but not revoked.');
    if (rule) draft.remove(id);
    await commitAsPerson(draft, 'Revoke a rule');
  },
};
