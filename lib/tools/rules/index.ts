import type { Tool } from '../tool';

export const ruleTools: readonly Tool[] = [];
