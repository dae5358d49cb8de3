import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** A folder of public files that are not part of the project. Whatever needs it is skipped where it is absent. */
export const CORPUS = process.env.SIDEBOARD_CORPUS ?? resolve(import.meta.dirname, '../../../shared/corpus');
export const hasCorpus = existsSync(CORPUS);
