import type { Tool } from '../tool';

export const floorTools: readonly Tool[] = [];
