import type { Feature } from '../shell/feature';

export const mcpFeature: Feature = {};
