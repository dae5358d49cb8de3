/** Finds out which packages a build bundles, and puts their licence texts beside it. */
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

export const NOTICES = 'THIRD-PARTY-LICENCES.txt';

const root = resolve(import.meta.dirname, '..');
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);
const HEADING = new RegExp(`^${RULE}\\n(\\S+) \\S+\\nLicence: (.+)$`, 'gm');

export interface BundledPackage {
  name: string;
  licence: string;
}

/** Adds to `files` every source of which something is left in the bundle: code, styles and fonts. */
export const recordBundled = (files: Set<string>): Plugin => ({
  name: 'record-bundled',
  generateBundle(_options, bundle) {
    for (const output of Object.values(bundle)) {
      const sources =
        output.type === 'asset'
          ? output.originalFileNames
          : output.moduleIds.filter((id) => output.modules[id]!.renderedLength > 0);
      for (const source of sources) files.add(source);
    }
  },
});

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim());
  const terms =
    texts.join('\n\n') ||
    `By ${author?.name ?? author ?? 'its authors'}. It has no licence file; other packages here give the same terms.`;
  return `${RULE}\n${name} ${version}\nLicence: ${license}\n\n${terms}\n`;
}

export function writeLicences(files: Iterable<string>, outDir: string): void {
  const folders = new Set(
    [...files].flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace('\0', ''))?.[0] ?? []),
  );
  const notices = new Set([...folders].map((folder) => noticeOf(resolve(root, folder))));
  const intro = 'Sideboard bundles parts of these packages. Its own licence is in LICENSE.\n';
  writeFileSync(join(outDir, NOTICES), [intro, ...[...notices].sort()].join('\n'));
  copyFileSync(join(root, 'LICENSE'), join(outDir, 'LICENSE'));
}

export const packagesIn = (outDir: string): BundledPackage[] =>
  [...readFileSync(join(outDir, NOTICES), 'utf8').matchAll(HEADING)].map(([, name, licence]) => ({
    name: name!,
    licence: licence!,
  }));
