import type { Feature } from '../shell/feature';

export const diagramsFeature: Feature = {};
