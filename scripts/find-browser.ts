import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

export const isRoot = process.getuid?.() === 0;

/** Where a kind of browser is looked for, and how it is installed. */
interface Whereabouts {
  variable: string;
  commands: string[];
  macApps: string[];
  windowsApps: string[];
  debianPackage: string;
  download: Browser;
}

const CHROME: Whereabouts = {
  variable: 'CHROME_PATH',
  commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'],
  macApps: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windowsApps: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
  debianPackage: 'chromium',
  download: Browser.CHROME,
};

const FIREFOX: Whereabouts = {
  variable: 'FIREFOX_PATH',
  commands: ['firefox', 'firefox-esr'],
  macApps: ['Firefox.app/Contents/MacOS/firefox'],
  windowsApps: ['Mozilla Firefox/firefox.exe'],
  debianPackage: 'firefox-esr',
  download: Browser.FIREFOX,
};

const onPath = (command: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));

function installedBrowser({ commands, macApps, windowsApps }: Whereabouts): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  return [
    ...commands.map(onPath),
    ...macApps.map((app) => `/Applications/${app}`),
    ...windowsApps.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ].find((path) => path && existsSync(path));
}

/** False where there is no apt, or no right to use it. */
export function installDebianPackages(...names: string[]): boolean {
  if (!isRoot || !onPath('apt-get')) return false;
  console.error(`Installing ${names.join(', ')} with apt.`);
  const options = {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  } satisfies Parameters<typeof execFileSync>[2];
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...names], options);
  return true;
}

/** Downloads a browser into the user's cache, once. */
async function downloadBrowser(browser: Browser): Promise<string> {
  const cacheDir = join(homedir(), '.cache', 'sideboard');
  const cached = (await getInstalledBrowsers({ cacheDir })).find((each) => each.browser === browser);
  if (cached) return cached.executablePath;
  console.error(`Downloading ${browser} to ${cacheDir}.`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

/** The one that its variable names, else an installed one, else one that is installed now. */
async function find(kind: Whereabouts): Promise<string> {
  const chosen = process.env[kind.variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${kind.variable} is ${chosen}, and there is no such file.`);
  const found = chosen || installedBrowser(kind);
  if (found) return found;
  return (installDebianPackages(kind.debianPackage) && installedBrowser(kind)) || downloadBrowser(kind.download);
}

/** Chrome, Chromium or Edge. */
export const findBrowser = (): Promise<string> => find(CHROME);

export const findFirefox = (): Promise<string> => find(FIREFOX);
