/** The one way in for a rule that the person writes, edits or adopts. */
import { Draft } from '../board/draft';
import { Refused } from '../board/refusal';
import type { Scene } from '../board/scene';
import { LIMITS } from '../limits';
import { problemWith } from './params';
import { isSameRule, type Rule } from './rule';
import { ruleSchema } from './schema';

/** Throws `Refused` if the rule is malformed or of no use on this board. */
export function draftWithRule(scene: Scene, rule: Rule): Draft {
  const earlier = scene.all('rule').find(({ id }) => id === rule.id);
  // A rule whose elements have gone can still be waived.
  const unfit = earlier && isSameRule(earlier, rule) ? null : problemWith(rule, scene);
  const problem = unfit ?? ruleSchema.safeParse(rule).error?.issues[0]?.message;
  if (problem) throw new Refused('BAD_INPUT', problem, 'Adjust the rule.');
  if (!earlier && scene.count('rule') >= LIMITS.rulesPerBoard) {
    throw new Refused('TOO_LARGE', `A board holds at most ${LIMITS.rulesPerBoard} rules.`, 'Revoke one first.');
  }
  const draft = new Draft(scene);
  draft.add(rule);
  return draft;
}
