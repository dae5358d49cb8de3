// Runs before anything is installed, so it uses Node alone.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(import.meta.dirname, '..', process.argv[2] ?? '.');
const stamp = join(folder, 'node_modules', '.installed-lock');
const wanted = createHash('sha256')
  .update(readFileSync(join(folder, 'package-lock.json')))
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  execSync('npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund', {
    cwd: folder,
    stdio: 'inherit',
  });
  writeFileSync(stamp, wanted);
}
