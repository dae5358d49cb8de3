// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

function fail(message) {
  console.error(message);
  process.exit(1);
}

// The build tools `require` ES modules, which came with these versions.
if (!process.features.require_module)
  fail(`Sideboard needs Node 20.19, 22.12 or later, and this is ${process.version}.`);

const folder = resolve(import.meta.dirname, '..', process.argv[2] ?? '.');
const stamp = join(folder, 'node_modules', '.installed-lock');
const wanted = createHash('sha256')
  .update(readFileSync(join(folder, 'package-lock.json')))
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error(`Installing the dependencies of ${folder}.`);
  const command = 'npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel error';
  const { status } = spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true });
  if (status !== 0) fail('The dependencies could not be installed. The first run needs to reach the npm registry.');
  writeFileSync(stamp, wanted);
}
