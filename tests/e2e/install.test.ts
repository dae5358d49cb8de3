/** The package, installed outside the checkout as users install it. */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { version } from '../../package.json';
import { scratchFolder } from '../support/mcp';
import { sideboardCommand } from '../support/mcp-command';

const root = resolve(import.meta.dirname, '../..');
const scratch = scratchFolder();
// Without what `npm test` tells its scripts about the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_|global_)?prefix$/.test(name)),
);
const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 });

/** What `npm pack` wrote, as the first step of `npm run zip`. */
const tarball = () => join(root, `.output/sideboard-${version}.tgz`);

/** A repository of the sources as they are now, committed or not. npm fetches its dependencies and builds it. */
async function gitUrl() {
  const source = join(scratch, 'source');
  for (const name of readdirSync(root)) {
    if (!['node_modules', '.git', '.output', '.wxt', 'tests'].includes(name))
      cpSync(join(root, name), join(source, name), { recursive: true });
  }
  const settings = ['user.name=test', 'user.email=test@test.invalid', 'commit.gpgsign=false'];
  await run(source, 'git', 'init', '-q');
  await run(source, 'git', 'add', '-A');
  await run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Test');
  return `git+file://${source}`;
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.for([
  ['the tarball', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command serves MCP and opens the browser',
  { timeout: 600_000 },
  async ([name, specOf], { onTestFinished }) => {
    const prefix = join(scratch, name);
    mkdirSync(prefix);
    await run(prefix, 'npm', 'install', '-g', '--prefix', prefix, '--prefer-offline', '--no-audit', await specOf());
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
