import type { Tool } from '../tool';
import { draftFromBrief } from './draft-from-brief';
import { getBrief } from './get-brief';
import { reviewCanvas } from './review-canvas';
import { setBrief } from './set-brief';

export const briefTools: readonly Tool[] = [getBrief, setBrief, draftFromBrief, reviewCanvas];
