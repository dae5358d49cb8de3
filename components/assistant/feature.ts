import type { Feature } from '../shell/feature';

export const assistantFeature: Feature = {};
