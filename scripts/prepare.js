// npm runs this before it packs the package or installs it from git, and also after any `npm install` in a checkout.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
// To install from git, npm first runs `npm install` in a clone, and then this script once more.
const inGitClone = Boolean(env._PACOTE_NO_PREPARE_);
const inCheckout = ['install', 'ci'].includes(env.npm_command) && env.INIT_CWD === process.cwd() && !isGlobal;

// That first install inherits --global, and so leaves a link to the clone, which npm then deletes, where the package
// is about to be unpacked.
if (inGitClone && isGlobal) {
  const modules = join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const place = join(modules, env.npm_package_name);
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === process.cwd()) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

// The output goes to stderr, since `npm pack` prints the tarball's name on stdout.
if (!inGitClone && !inCheckout) {
  const local = { ...env, npm_config_global: 'false', npm_config_location: 'project', npm_config_dry_run: 'false' };
  for (const name of ['npm_config_prefix', 'npm_config_local_prefix']) delete local[name];
  execSync('npm run build', { stdio: ['ignore', 2, 2], env: local });
}
