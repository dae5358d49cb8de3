import { builtInKinds } from '../floor/built-in-rules';
import type { RuleKind, RuleKinds, RuleSpec } from './rule';

/** In the order in which violations are reported. */
export const RULE_KINDS = { ...builtInKinds } as RuleKinds;

export const kindOf = ({ kind }: RuleSpec): RuleKind<RuleSpec['params']> => RULE_KINDS[kind];
