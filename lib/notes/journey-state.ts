import { storedValue } from '../db/values';

/** The journey being recorded. A step that was undone or deleted stays listed, and counts again if it comes back. */
export const journey = storedValue<{ board: string; steps: string[] } | null>('journey', null);
