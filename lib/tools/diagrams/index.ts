import type { Tool } from '../tool';

export const diagramTools: readonly Tool[] = [];
