/**
 * The package, installed outside the checkout. The copy that is packed takes the build that is already made, unless
 * SIDEBOARD_FULL_INSTALL is set: then it installs its own dependencies and builds, which takes minutes.
 */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../support/mcp';
import { sideboardCommand } from '../support/mcp-command';

const FULL = !!process.env.SIDEBOARD_FULL_INSTALL;
const root = resolve(import.meta.dirname, '../..');
const scratch = scratchFolder();
const source = join(scratch, 'source');
// Without what `npm test` tells its scripts about the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_|global_)?prefix$/.test(name)),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();

beforeAll(async () => {
  for (const name of readdirSync(root)) {
    if (!['node_modules', '.git', '.output', '.wxt', 'tests'].includes(name))
      cpSync(join(root, name), join(source, name), { recursive: true });
  }
  if (!FULL) {
    const { devDependencies: _unused, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    manifest.scripts.build = 'node take-build.cjs';
    writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
    writeFileSync(
      join(source, 'take-build.cjs'),
      `require('fs').cpSync(${JSON.stringify(join(root, '.output'))}, '.output', { recursive: true })`,
    );
    rmSync(join(source, 'package-lock.json'));
  }
  await run(source, 'git', 'init', '-q');
  await run(source, 'git', 'add', '-A');
  await run(
    source,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@test.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'Test',
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.for([
  ['the tarball', async () => join(source, (await run(source, 'npm', 'pack')).split('\n').at(-1))],
  ['a git URL', async () => `git+file://${source}`],
])(
  'installed from %s, the command serves MCP and opens the browser',
  { timeout: FULL ? 900_000 : 120_000 },
  async ([name, specOf], { onTestFinished }) => {
    const prefix = join(scratch, name);
    mkdirSync(prefix);
    await run(
      prefix,
      'npm',
      'install',
      '--global',
      '--prefix',
      prefix,
      '--prefer-offline',
      '--no-audit',
      await specOf(),
    );
    const installed = join(prefix, 'lib/node_modules/sideboard');
    expect(existsSync(join(installed, 'node_modules'))).toBe(false);

    const sideboard = sideboardCommand(join(prefix, 'home'), join(prefix, 'bin/sideboard'));
    onTestFinished(sideboard.stop);
    const { client, names, call } = await sideboard.stdio();
    expect(await names()).toContain('create_diagram');
    expect(await call('list_boards')).toMatchObject({ reason: 'NOT_CONNECTED' });
    const [view] = (await client.listResources()).resources;
    expect((await client.readResource(view)).contents[0].text).toMatch(/^<!doctype html>/);

    const plugin = join(installed, 'plugin/sideboard');
    const manifest = JSON.parse(readFileSync(join(plugin, '.codex-plugin/plugin.json'), 'utf8'));
    expect(manifest.version).toBe(client.getServerVersion().version);
    expect(existsSync(join(plugin, manifest.mcpServers))).toBe(true);
    const skill = readFileSync(join(plugin, manifest.skills, 'draw-on-sideboard/SKILL.md'), 'utf8');
    const mentioned = skill.match(/(?<=`)[a-z]+_[a-z_]+(?=`)/g).filter((word) => !/_(id|step)$/.test(word));
    expect(await names()).toEqual(expect.arrayContaining(mentioned));

    // With no display, it takes its headless tour of the extension, and ends.
    const opened = await sideboard.run([], { cwd: prefix, env: { DISPLAY: '', WAYLAND_DISPLAY: '', TMPDIR: scratch } });
    expect(opened).toMatchObject({ code: 0, stdout: expect.stringContaining('.png') });
  },
);
