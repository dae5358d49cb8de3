import type { Tool } from '../tool';
import { getPendingProposal } from './get-pending-proposal';
import { getRulebook } from './get-rulebook';
import { getViolations } from './get-violations';
import { proposeChanges } from './propose-changes';
import { proposeRule } from './propose-rule';
import { withdrawProposal } from './withdraw-proposal';

export const ruleTools: readonly Tool[] = [
  proposeChanges,
  getPendingProposal,
  withdrawProposal,
  getRulebook,
  getViolations,
  proposeRule,
];
