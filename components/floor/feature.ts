import type { Feature } from '../shell/feature';

export const floorFeature: Feature = {};
