import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

export const isRoot = process.getuid?.() === 0;

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

export const onPath = (command: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));

function installedBrowser(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  return [
    ...COMMANDS.map(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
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
export async function downloadBrowser(browser: Browser): Promise<string> {
  const cacheDir = join(homedir(), '.cache', 'sideboard');
  const cached = (await getInstalledBrowsers({ cacheDir })).find((each) => each.browser === browser);
  if (cached) return cached.executablePath;
  console.error(`Downloading ${browser} to ${cacheDir}.`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

/** CHROME_PATH, else an installed Chrome, Chromium or Edge, else one that is installed now. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  const found = chosen || installedBrowser();
  if (found) return found;
  return (installDebianPackages('chromium') && installedBrowser()) || downloadBrowser(Browser.CHROME);
}
