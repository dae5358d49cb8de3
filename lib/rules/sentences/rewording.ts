/** A rule's sentence always says what is enforced, so to reword it is to change the rule. */
import type { Scene } from '../../board/scene';
import { isRegionName, type Zone } from '../regions';
import type { RuleSpec } from '../rule';
import { statementOf } from '../violations';

/** A part of the room comes without its numbers, which would contradict any other part that is typed. */
export function sentenceToReword(spec: RuleSpec, scene: Scene): string {
  const statement = statementOf(spec, scene);
  return isRegionName((spec.params as Partial<Zone>).zoneName) ? statement.replace(/ \([^()]*\)\.$/, '.') : statement;
}
