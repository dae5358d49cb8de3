/** A machine with no browser. Its apt is a script, and the download is a stand-in. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { findBrowser, findFirefox } from '@/scripts/find-browser';

vi.hoisted(() => (process.getuid = () => 0));
vi.mock('@puppeteer/browsers');

// Elsewhere browsers are found in fixed places, which a test cannot empty.
describe.runIf(process.platform === 'linux')('finding a browser', () => {
  let folder;

  function program(name, script = '') {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\n${script}`, { mode: 0o755 });
    return path;
  }

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sideboard-test-'));
    vi.resetAllMocks();
    vi.stubEnv('PATH', folder).stubEnv('CHROME_PATH', '').stubEnv('FIREFOX_PATH', '');
    vi.spyOn(console, 'error').mockReturnValue();
    getInstalledBrowsers.mockResolvedValue([]);
    install.mockResolvedValue({ executablePath: 'downloaded' });
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('takes the one that its variable names before one on the PATH', async () => {
    expect(program('chromium')).toBe(await findBrowser());
    vi.stubEnv('CHROME_PATH', program('chosen'));
    expect(await findBrowser()).toBe(join(folder, 'chosen'));
  });

  it.for(['missing', 'Chrome.app', 'text'])('refuses a CHROME_PATH that is no program: %s', async (name) => {
    mkdirSync(join(folder, 'Chrome.app'));
    writeFileSync(join(folder, 'text'), '');
    vi.stubEnv('CHROME_PATH', join(folder, name));
    await expect(findBrowser()).rejects.toThrow(`${name}, which is not a program`);
  });

  it('installs one with apt, even if one of its sources is down', async () => {
    program('apt-get', `[ "$2" = install ] && /bin/cp "$0" "${folder}/$4"`);
    expect(await findFirefox()).toBe(join(folder, 'firefox-esr'));
  });

  it('downloads one where apt has none', async () => {
    program('apt-get', 'exit 100');
    expect(await findFirefox()).toBe('downloaded');
  });

  it('uses an earlier download, unless that was cut short', async () => {
    getInstalledBrowsers.mockResolvedValue([{ browser: 'chrome', executablePath: join(folder, 'cache/chrome') }]);
    expect(await findBrowser()).toBe('downloaded');
    expect(program('cache/chrome')).toBe(await findBrowser());
  });

  it('says what to do with no network', async () => {
    resolveBuildId.mockRejectedValue(new Error('ENOTFOUND'));
    await expect(findBrowser()).rejects.toThrow(/Found no Chrome.*ENOTFOUND.*\nInstall one, or set CHROME_PATH/);
  });
});
