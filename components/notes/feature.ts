import type { Feature } from '../shell/feature';

export const notesFeature: Feature = {};
