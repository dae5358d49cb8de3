import { refuse, type Details, type Refusal } from '../board/refusal';
import type { Scene } from '../board/scene';
import type { Rule } from '../rules/rule';
import { statementOf } from '../rules/violations';

export const describeBinding = (scene: Scene, rule: Rule | undefined): Details =>
  rule ? { binding_rule: { id: rule.id, statement: statementOf(rule, scene) } } : {};

export function noValidPlan(scene: Scene, problem: string, rule: Rule | undefined, details: Details = {}): Refusal {
  return refuse(
    'NO_VALID_PLAN',
    rule ? `${problem} The rule that binds: ${statementOf(rule, scene)}` : problem,
    rule
      ? 'Tell the person which rule binds. Only they can change or waive it.'
      : 'Tell the person, or call get_metrics and try another objective.',
    { ...describeBinding(scene, rule), ...details },
  );
}
