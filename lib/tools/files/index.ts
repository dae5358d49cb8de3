import type { Tool } from '../tool';

export const fileTools: readonly Tool[] = [];
