/** A production build of a page around the real Excalidraw package, served on loopback. See `page.js` for its API. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';

const root = import.meta.dirname;
const outDir = join(root, 'node_modules/.cache/page');
const SOURCES = ['package-lock.json', 'index.html', 'page.js', 'vite.config.js'];

function buildOnce() {
  execFileSync(process.execPath, [join(root, '../../scripts/install.js'), 'tests/peer']);
  const stamp = join(outDir, 'sources.sha256');
  const wanted = SOURCES.reduce(
    (hash, file) => hash.update(readFileSync(join(root, file))),
    createHash('sha256'),
  ).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // In a process of its own, because a test run's NODE_ENV would select the development builds.
  const vite = join(root, '../../node_modules/vite/bin/vite.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, [vite, 'build', '--outDir', outDir, '--emptyOutDir'], { cwd: root, env });
  cpSync(join(root, 'node_modules/@excalidraw/excalidraw/dist/prod/fonts'), join(outDir, 'fonts'), { recursive: true });
  writeFileSync(stamp, wanted);
}

export async function servePeer(): Promise<{ url: string; close(): Promise<void> }> {
  buildOnce();
  const server = await preview({ root, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
