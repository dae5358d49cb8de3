import { newRule, type Rule, type RuleSpec } from '../rules/rule';
import { capacity, circulation, egressDistance, egressPath } from './rules/occupancy';
import { exitClearance, minClearance, noOverlap, withinBounds } from './rules/spacing';
import { metres } from './units';

/** In the order in which violations are reported. */
export const builtInKinds = {
  within_bounds: withinBounds,
  no_overlap: noOverlap,
  exit_clearance: exitClearance,
  min_clearance: minClearance,
  egress_distance: egressDistance,
  egress_path: egressPath,
  circulation,
  capacity,
};

const BUILT_IN_RULES: Record<string, RuleSpec> = {
  bounds: { kind: 'within_bounds', params: {} },
  overlap: { kind: 'no_overlap', params: {} },
  exit: { kind: 'exit_clearance', params: { distance: metres(2) } },
  clearance: { kind: 'min_clearance', params: { distance: metres(0.9), kinds: [] } },
  egress: { kind: 'egress_distance', params: { distance: metres(25) } },
  egress_path: { kind: 'egress_path', params: {} },
  circulation: { kind: 'circulation', params: { ratio: 0.7 } },
  capacity: { kind: 'capacity', params: { limit: null } },
};

/** The rules that every floor starts with. */
export const builtInRules = (): Rule[] =>
  Object.entries(BUILT_IN_RULES).map(([name, spec]) => newRule(spec, 'builtin', {}, `builtin.${name}`));
