/** Packs the two builds into `.output/packages`. */
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';

type Files = Record<string, Uint8Array>;

const root = resolve(import.meta.dirname, '..');
const outDir = join(root, '.output/packages');

/** All that `npm run build:firefox` reads. Mozilla's reviewers rebuild minified code from its source. */
const SOURCES = [
  ...['assets', 'components', 'entrypoints', 'lib', 'modules', 'public', 'scripts', 'stores'],
  ...['LICENSE', 'package.json', 'package-lock.json', 'tsconfig.json', 'wxt.config.ts'],
];

function pathsUnder(folder: string, path: string): string[] {
  if (!statSync(join(folder, path)).isDirectory()) return [path];
  return readdirSync(join(folder, path))
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => pathsUnder(folder, posix.join(path, name)));
}

const read = (folder: string, paths = ['.']): Files =>
  Object.fromEntries(
    paths.flatMap((path) => pathsUnder(folder, path)).map((path) => [path, readFileSync(join(folder, path))]),
  );

const chrome = read(join(root, '.output/chrome-mv3'));
// A store gives the extension its id, and refuses a manifest that brings a key.
const { key: _key, ...storeManifest } = JSON.parse(String(chrome['manifest.json']));

const packages: Record<string, Files> = {
  chrome: { ...chrome, 'manifest.json': strToU8(JSON.stringify(storeManifest)) },
  unpacked: chrome,
  firefox: read(join(root, '.output/firefox-mv3')),
  sources: read(root, SOURCES),
};

rmSync(outDir, { recursive: true, force: true });
mkdirSync(outDir);
for (const [kind, files] of Object.entries(packages)) {
  const path = join(outDir, `sideboard-${storeManifest.version}-${kind}.zip`);
  const zip = zipSync(files);
  writeFileSync(path, zip);
  console.log(`${path} (${Math.round(zip.length / 1000)} kB)`);
}
