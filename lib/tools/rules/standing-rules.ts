import type { Scene } from '../../board/scene';
import type { Rule } from '../../rules/rule';
import { phraseOf, selector } from '../../rules/selector';
import { enabledRules, isDormant, statementOf } from '../../rules/violations';

/** Every placing tool repeats the list, so a long one is cut. */
const RULES_LISTED = 30;

function lineFor(rule: Rule, scene: Scene): string {
  const ids = scene.elementsOf(rule.waivers.map(({ element }) => element)).map(({ id }) => id);
  return `- ${statementOf(rule, scene)}${ids.length ? ` Waived for ${phraseOf(selector({ ids }), scene)}.` : ''}`;
}

/** Follows the description of every tool that places things. A floor's built-in rules are left to get_rulebook. */
export function standingRules(scene: Scene): string {
  const rules = enabledRules(scene).filter((rule) => rule.source !== 'builtin' && !isDormant(rule, scene));
  if (rules.length === 0) return '';
  const lines = rules.slice(0, RULES_LISTED).map((rule) => lineFor(rule, scene));
  if (rules.length > lines.length) lines.push(`- And ${rules.length - lines.length} more, in get_rulebook.`);
  return `\nStanding rules (${rules.length}), set by the person. A call that breaks one is refused:\n${lines.join('\n')}`;
}
