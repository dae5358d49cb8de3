import type { Tool } from '../tool';
import { getBrief } from './get-brief';
import { setBrief } from './set-brief';

export const briefTools: readonly Tool[] = [getBrief, setBrief];
