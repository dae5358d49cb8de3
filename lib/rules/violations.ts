/**
 * The engine. A violation is identified by its rule and its elements, so two states of a board can be compared by
 * looking only at what an edit touched.
 */
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { LIMITS } from '../limits';
import { newRule, TOLERANCE, type Breach, type Rule, type RuleSpec, type Violation } from './rule';
import { membersOf, selectorsOf } from './selector';
import { kindOf, RULE_KINDS, suits } from './table';

/** A pile of objects breaks a rule once for each pair, so the count for one rule stops here. */
export const MOST_VIOLATIONS = 10 * LIMITS.listPage;

const KIND_ORDER = Object.keys(RULE_KINDS);

/** Built-in rules in the table's order, then the others from the oldest. */
export function rulesOf(scene: Scene): Rule[] {
  const rank = ({ source, kind }: Rule): number =>
    source === 'builtin' ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length;
  return scene
    .all('rule')
    .filter(({ kind }) => suits(kind, scene))
    .sort((a, b) => rank(a) - rank(b) || a.origin.createdAt - b.origin.createdAt || (a.id < b.id ? -1 : 1));
}

/** The rules as they are listed: the person's own, newest first, then the built-in ones. */
export function rulebookOf(scene: Scene): { authored: Rule[]; builtIn: Rule[] } {
  const rules = rulesOf(scene);
  const isBuiltIn = ({ source }: Rule): boolean => source === 'builtin';
  return { authored: rules.filter((rule) => !isBuiltIn(rule)).reverse(), builtIn: rules.filter(isBuiltIn) };
}

export const enabledRules = (scene: Scene): Rule[] => rulesOf(scene).filter(({ enabled }) => enabled);

export const statementOf = (rule: RuleSpec, scene: Scene): string => kindOf(rule).statement(rule.params, scene);

/** A forbidden edit is told in terms of `before`, since it may be what removes or renames the element. */
export function marginOf(violation: Violation, scene: Scene, before = scene): string {
  const kind = kindOf(violation.rule);
  return kind.margin(violation, violation.rule.params, kind.forbids ? before : scene);
}

const identityOf = ({ elements, aspect = '' }: Breach): string => `${elements.toSorted().join(' ')} ${aspect}`;

export const keyOf = (violation: Violation): string => `${violation.rule.id} ${identityOf(violation)}`;

export const isWaived = ({ waivers }: Rule, ids: readonly string[]): boolean =>
  waivers.some(({ element }) => ids.includes(element));

/** It can do nothing, because the elements that it names have been deleted. Undoing that wakes it. */
export function isDormant(spec: RuleSpec, scene: Scene): boolean {
  return Object.values(selectorsOf(spec)).some(
    ({ kinds, ids, label }) => !kinds.length && !label && ids.length > 0 && scene.elementsOf(ids).length === 0,
  );
}

/** Gathers one rule's breaches without the waived and the repeated. */
function gather(rule: Rule, batches: Iterable<readonly Breach[]>): Violation[] {
  const found = new Map<string, Violation>();
  for (const batch of batches) {
    for (const breach of batch) {
      if (!isWaived(rule, breach.elements)) found.set(identityOf(breach), { ...breach, rule });
      if (found.size >= MOST_VIOLATIONS) return [...found.values()];
    }
  }
  return [...found.values()];
}

function* lazily<From, To>(sources: Iterable<From>, convert: (source: From) => To): Iterable<To> {
  for (const source of sources) yield convert(source);
}

function violationsAmong(rule: Rule, scene: Scene, elements: () => readonly Element[]): Violation[] {
  const kind = kindOf(rule);
  if (kind.breaches) return gather(rule, [kind.breaches(rule.params, scene)]);
  if (!kind.breachesOf) return [];
  return gather(
    rule,
    lazily(elements(), (element) => kind.breachesOf!(element, rule.params, scene)),
  );
}

/** Every violation on the board. */
export function violationsOf(scene: Scene, rules: readonly Rule[] = enabledRules(scene)): Violation[] {
  // Every local breach names one of the rule's subjects, so no other element need be asked.
  return rules.flatMap((rule) => violationsAmong(rule, scene, () => membersOf(selectorsOf(rule).subject, scene)));
}

/** What a rule would flag if it were adopted now. */
export const flagsOf = (spec: RuleSpec, scene: Scene): Violation[] => violationsOf(scene, [newRule(spec, 'human')]);

/** These ids and their arrows, whose routes follow them. */
function withArrows(scene: Scene, ids: Iterable<string>): string[] {
  const all = new Set(ids);
  for (const id of [...all]) for (const arrow of scene.arrowsOf(id)) all.add(arrow.id);
  return [...all];
}

/** The ids whose local breaches of a rule may differ between two states. */
function focusOf(rule: Rule, before: Scene, after: Scene, edited: readonly string[]): Set<string> {
  const focus = new Set(edited);
  const kind = kindOf(rule);
  if (!kind.affects) return focus;
  for (const scene of [before, after]) {
    for (const element of scene.elementsOf(edited)) {
      for (const { id } of kind.affects(element, rule.params, scene)) focus.add(id);
    }
  }
  return focus;
}

function isConcerned(rule: Rule, before: Scene, after: Scene, edited: readonly string[]): boolean {
  const kind = kindOf(rule);
  return edited.some((id) => kind.concerns?.(before.element(id), after.element(id), rule.params) ?? true);
}

function worsened(now: readonly Breach[], earlier: () => readonly Breach[]): Breach[] {
  if (now.length === 0) return [];
  const excesses = new Map(earlier().map((breach) => [identityOf(breach), breach.excess]));
  return now.filter((breach) => breach.excess > (excesses.get(identityOf(breach)) ?? -Infinity) + TOLERANCE);
}

function newViolationsOf(rule: Rule, before: Scene, after: Scene, edited: readonly string[]): Violation[] {
  const kind = kindOf(rule);
  const { params } = rule;
  if (kind.forbids) {
    const forbidden = before
      .elementsOf(edited)
      .filter((was) => kind.forbids!(was, after.element(was.id), params, before));
    return gather(rule, [
      forbidden.map(({ id }) => ({ elements: [id], actual: 1, limit: 0, unit: 'count', excess: 1 })),
    ]);
  }
  if (kind.breaches) {
    if (!isConcerned(rule, before, after, edited)) return [];
    const now = kind.breaches(params, after);
    const earlier = now.length ? kind.breaches(params, before) : [];
    // A breach by the whole board, such as having no exit, already stood for each element that the edit leaves alone.
    const covered = earlier.some(({ elements }) => elements.length === 0) && new Set(edited);
    const isCovered = ({ elements }: Breach): boolean =>
      covered && elements.length > 0 && !elements.some((id) => covered.has(id));
    return gather(rule, [worsened(now, () => earlier).filter((breach) => !isCovered(breach))]);
  }
  const breachesIn = (scene: Scene, id: string): Breach[] => {
    const element = scene.element(id);
    return element ? kind.breachesOf!(element, params, scene) : [];
  };
  return gather(
    rule,
    lazily(focusOf(rule, before, after, edited), (id) => worsened(breachesIn(after, id), () => breachesIn(before, id))),
  );
}

/** The violations that an edit to the records `touched` adds or worsens. */
export function newViolations(
  before: Scene,
  after: Scene,
  touched: Iterable<string>,
  rules: readonly Rule[] = enabledRules(before),
): Violation[] {
  if (rules.length === 0) return [];
  const edited = withArrows(after, touched).filter((id) => before.element(id) ?? after.element(id));
  return edited.length ? rules.flatMap((rule) => newViolationsOf(rule, before, after, edited)) : [];
}

/**
 * The violations of `after`, from those of an earlier state with the same rules and the same room. `before` is null
 * where that state is gone, as when a board has advanced; a rule that would need it is then checked afresh.
 */
export function violationsAfter(
  known: readonly Violation[],
  before: Scene | null,
  after: Scene,
  touched: Iterable<string>,
): Violation[] {
  const edited = withArrows(after, touched);
  return enabledRules(after).flatMap((rule) => {
    const { breaches, affects } = kindOf(rule);
    if (!before && (breaches || affects)) return violationsOf(after, [rule]);
    const earlier = known.filter((violation) => violation.rule.id === rule.id);
    if (breaches) return isConcerned(rule, before!, after, edited) ? violationsOf(after, [rule]) : earlier;
    const focus = focusOf(rule, before ?? after, after, edited);
    const untouched = earlier.filter(({ elements }) => !elements.some((id) => focus.has(id)));
    return untouched.concat(violationsAmong(rule, after, () => after.elementsOf(focus)));
  });
}
