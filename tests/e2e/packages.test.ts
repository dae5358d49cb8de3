/** What `npm run zip` wrote. */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { licencesPage } from '../../scripts/docs/licences-page';
import { NOTICES, packagesIn } from '../../scripts/licences';
import { pixelsOf, startSession } from '../support/session';

const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'sideboard-packages-'));
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: root, maxBuffer: 2 ** 26 });
const pathOf = (kind) => join(root, `.output/packages/sideboard-${version}-${kind}.zip`);
const filesOf = (kind) => unzipSync(readFileSync(pathOf(kind)));
const manifestOf = (kind) => JSON.parse(strFromU8(filesOf(kind)['manifest.json']));

function unpack(kind) {
  const folder = mkdtempSync(join(scratch, kind));
  for (const [path, bytes] of Object.entries(filesOf(kind))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.for(['chrome', 'firefox', 'unpacked'])('the %s zip', (kind) => {
  const [files, manifest] = [filesOf(kind), manifestOf(kind)];

  it('holds all that its manifest and pages name, and no source', () => {
    expect(manifest).toMatchObject({ manifest_version: 3, name: 'Sideboard', version });
    const pages = Object.keys(files).filter((path) => path.endsWith('.html'));
    const named = [JSON.stringify(manifest), ...pages.map((page) => strFromU8(files[page]))]
      .flatMap((text) => [...text.matchAll(/"\/?([\w/.-]+\.(?:js|css|html|png))"/g)])
      .map(([, path]) => path);
    expect(named).toEqual(expect.arrayContaining(['background.js', 'page.js', 'sidepanel.html']));
    expect(named.filter((path) => !files[path])).toEqual([]);
    const others = Object.keys(files).filter((path) => !/\.(js|css|html|png|svg|woff2)$/.test(path));
    expect(others.sort()).toEqual(['LICENSE', NOTICES, 'manifest.json']);
  });

  it('has icons of the sizes that it says', async () => {
    for (const size of [16, 32, 48, 128])
      expect(await pixelsOf(files[manifest.icons[size]])).toMatchObject({ width: size, height: size });
  });

  it('asks for the permissions that its code uses, and no others', () => {
    const code = Object.keys(files)
      .filter((path) => path.endsWith('.js'))
      .map((path) => strFromU8(files[path]))
      .join('\n');
    const calls = {
      alarms: '.alarms.create(',
      contextMenus: '.contextMenus.create(',
      downloads: '.downloads.download(',
      scripting: '.scripting.executeScript(',
      sidePanel: '.sidePanel.',
      storage: '.storage.session.',
      tabs: '.tabs.query(',
      unlimitedStorage: 'indexedDB',
    };
    const used = Object.keys(calls).filter((permission) => code.includes(calls[permission]));
    expect(manifest.permissions.toSorted()).toEqual(used);
    expect(manifest.host_permissions).toEqual(['<all_urls>']);
    expect(manifest).not.toHaveProperty('web_accessible_resources');
    expect(manifest).not.toHaveProperty('externally_connectable');
  });

  it('carries its own licence and those of its code and fonts', () => {
    expect(strFromU8(files.LICENSE)).toContain('The Sideboard authors');
    const notices = strFromU8(files[NOTICES]);
    for (const name of ['dexie', '@vue/runtime-core', 'webextension-polyfill', '@fontsource/shantell-sans'])
      expect(notices).toContain(`\n${name} `);
    for (const text of ['Apache License', 'Mozilla Public License', 'SIL OPEN FONT LICENSE'])
      expect(notices).toContain(text);
  });
});

it('has a key only in the zip for "Load unpacked"', () => {
  const { key, ...rest } = manifestOf('unpacked');
  expect(key).toMatch(/^MII/);
  expect(manifestOf('chrome')).toEqual(rest);
  expect(manifestOf('firefox')).not.toHaveProperty('key');
});

it('loads the unpacked zip from any folder under the id that holds users’ boards', async ({ onTestFinished }) => {
  const session = await startSession({ extension: unpack('unpacked'), webmcp: false });
  onTestFinished(session.close);
  expect(session.extensionId).toBe('fhbcidjjfiachbjbnekgnpmhkpmmkeoo');
  await (await session.openTab()).waitForSelector('.empty-board');
});

it('gives Mozilla’s reviewers the sources, and nothing that was built or installed', () => {
  const paths = Object.keys(filesOf('sources'));
  expect(paths).toEqual(expect.arrayContaining(['package-lock.json', 'wxt.config.ts', 'entrypoints/background.ts']));
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const needed = folders
    .map(({ name }) => name)
    .filter((name) => !/^(\.|(cli|docs|node_modules|plugin|tests)$)/.test(name));
  expect(paths.map((path) => path.split('/')[0])).toEqual(expect.arrayContaining(needed));
  expect(paths.filter((path) => /(^|\/)(\.|node_modules)/.test(path))).toEqual([]);
});

it('rebuilds the Firefox package byte for byte from those sources', { timeout: 600_000 }, async () => {
  const folder = unpack('sources');
  await promisify(execFile)('npm', ['run', 'build:firefox', '--prefer-offline'], { cwd: folder });
  const rebuilt = join(folder, '.output/firefox-mv3');
  const differs = ([path, bytes]) =>
    !existsSync(join(rebuilt, path)) || !readFileSync(join(rebuilt, path)).equals(bytes);
  expect(
    Object.entries(filesOf('firefox'))
      .filter(differs)
      .map(([path]) => path),
  ).toEqual([]);
});

it('ships production builds, which name no folder of the machine that made them', () => {
  const files = readdirSync(join(root, '.output'), { recursive: true }).filter((path) => /\.(js|html)$/.test(path));
  expect(files).toContain(join('cli', 'view.html'));
  const telltale = (text) => text.includes(root) || text.includes('"__file"');
  expect(files.filter((path) => telltale(readFileSync(join(root, '.output', path), 'utf8')))).toEqual([]);
});

it('passes web-ext lint', { timeout: 300_000 }, async () => {
  await node('scripts/install.js', 'tests/web-ext');
  const lint = ['lint', '--no-config-discovery', '--output', 'json', '--source-dir', unpack('firefox')];
  // It fails when it finds an error, and its report then says which.
  const { stdout } = await node('tests/web-ext/node_modules/web-ext/bin/web-ext.js', ...lint).catch((error) => error);
  const { errors, metadata } = JSON.parse(stdout);
  expect(errors).toEqual([]);
  expect(metadata).toMatchObject({ name: 'Sideboard', manifestVersion: 3 });
});

it('bundles only what may be passed on under these licences', () => {
  const allowed = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|CC0-1\.0|MPL-2\.0|OFL-1\.1)$/;
  const bundled = ['chrome-mv3', 'firefox-mv3', 'cli'].flatMap((build) => packagesIn(join(root, '.output', build)));
  expect(bundled.map(({ name }) => name)).toEqual(expect.arrayContaining(['zod', 'ws']));
  expect(bundled.filter(({ licence }) => !allowed.test(licence))).toEqual([]);
});

it('has a docs/licences.md that lists them; if not, run `npm run docs`', () => {
  expect(readFileSync(join(root, 'docs/licences.md'), 'utf8')).toBe(licencesPage());
});
