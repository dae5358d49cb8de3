/** Violations as agents and exports see them. */
import { nameOf, plural } from '../board/naming';
import { refuse, type Details, type Refusal } from '../board/refusal';
import type { Scene } from '../board/scene';
import { unitOf } from '../floor/units';
import type { Violation } from './rule';
import { marginOf, statementOf } from './violations';

/** Fine enough that a value just short of its limit does not read as equal to it. */
export const precise = (value: number): number => Math.round(value * 10_000) / 10_000 || 0;

/** `scene` is the state that has the violation, and `before` the state from which an edit would lead there. */
export function describeViolation(scene: Scene, violation: Violation, before = scene): Details {
  const { rule, elements, related = [], actual, limit, unit } = violation;
  const scale = unit === 'length' ? unitOf(scene) : 1;
  return {
    rule_id: rule.id,
    rule: statementOf(rule, before),
    element_ids: [...elements, ...related],
    actual: precise(actual / scale),
    limit: precise(limit / scale),
    unit: unit !== 'length' ? unit : scene.header.floor ? 'm' : 'px',
    margin: marginOf(violation, scene, before),
  };
}

/** Which part of a plan is at fault. An agent does not know the ids of what it has only proposed to add. */
function offendingItem({ elements, related = [] }: Violation, before: Scene, after: Scene): Details {
  const id = [...elements, ...related].find((each) => before.element(each) !== after.element(each));
  if (!id) return {};
  const [was, now] = [before.element(id), after.element(id)];
  if (!now) return { offending_item: `Remove ${nameOf(was!)}` };
  const { x, y } = after.boxOf(now);
  const place = [x, y].map((value) => precise(value / unitOf(after))).join(', ');
  return { offending_item: `${was ? 'Put' : 'Add'} ${nameOf(now)} at ${place}` };
}

/** A refusal lists this many violations, and counts the rest. */
const VIOLATIONS_LISTED = 100;

export function refusalFor(violations: readonly Violation[], before: Scene, after: Scene): Refusal | null {
  const [first] = violations;
  if (!first) return null;
  const [statement, margin] = [statementOf(first.rule, before), marginOf(first, after, before)];
  const more = violations.length > 1 ? ` And ${plural(violations.length - 1, 'more violation')}.` : '';
  return refuse(
    'RULE_VIOLATION',
    `This would break a rule: ${statement} ${margin}${more}`,
    before.header.floor
      ? 'Change the plan so that it keeps the rule; explain_placement gives the nearest legal position. Only the person can waive a rule.'
      : 'Change the plan so that it keeps the rule; get_rulebook lists them all. Only the person can waive a rule.',
    {
      broken_rule: { id: first.rule.id, statement },
      margin,
      ...offendingItem(first, before, after),
      violations: violations
        .slice(0, VIOLATIONS_LISTED)
        .map((each) => ({ ...describeViolation(after, each, before), ...offendingItem(each, before, after) })),
      violation_count: violations.length,
    },
  );
}
