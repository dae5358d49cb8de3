/** Rewrites the pages of docs/ that derive from the code. */
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { licencesPage } from './licences-page';

const root = resolve(import.meta.dirname, '../..');
// Through Vite, since the tools import fonts.
const { module } = await runnerImport<typeof import('./tools-page')>(resolve(import.meta.dirname, 'tools-page.ts'), {
  root,
  resolve: { alias: { '@': root } },
});
writeFileSync(resolve(root, 'docs/tools.md'), module.toolsPage());
writeFileSync(resolve(root, 'docs/licences.md'), licencesPage());
