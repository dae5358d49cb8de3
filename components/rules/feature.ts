import type { Feature } from '../shell/feature';

export const rulesFeature: Feature = {};
