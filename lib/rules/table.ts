import type { Scene } from '../board/scene';
import { builtInKinds } from '../floor/built-in-rules';
import { areaKinds } from './kinds/areas';
import { contentKinds } from './kinds/content';
import { distanceKinds } from './kinds/distances';
import { keepingKinds } from './kinds/keeping';
import { wallKinds } from './kinds/walls';
import type { RuleKind, RuleKindName, RuleKinds, RuleSpec } from './rule';

/** In the order in which violations are reported. */
export const RULE_KINDS: RuleKinds = {
  ...builtInKinds,
  ...areaKinds,
  ...distanceKinds,
  ...wallKinds,
  ...contentKinds,
  ...keepingKinds,
};

export const kindOf = ({ kind }: RuleSpec): RuleKind<RuleSpec['params']> => RULE_KINDS[kind];

/** A stored rule can be of any kind, since it may have come from a file or from a later version. */
export const suits = (kind: RuleKindName, { header }: Scene): boolean =>
  Object.hasOwn(RULE_KINDS, kind) && (RULE_KINDS[kind].only ?? header.kind) === header.kind;

export const ruleKindsFor = (scene: Scene): RuleKindName[] =>
  (Object.keys(RULE_KINDS) as RuleKindName[]).filter((kind) => suits(kind, scene));
