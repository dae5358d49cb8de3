import type { RuleKinds } from '../rules/rule';

export const builtInKinds: Partial<RuleKinds> = {};
