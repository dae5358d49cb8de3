import type { Feature } from '../shell/feature';

export const briefFeature: Feature = {};
