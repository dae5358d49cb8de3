import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { messageOf } from '../lib/board/refusal';

export const isRoot = process.getuid?.() === 0;

/** Where a kind of browser is looked for, and how it is installed. */
interface Whereabouts {
  name: string;
  variable: string;
  commands: string[];
  macApps: string[];
  windowsApps: string[];
  debianPackage: string;
  download: Browser;
}

const CHROME: Whereabouts = {
  name: 'Chrome, Chromium or Edge',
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
  name: 'Firefox',
  variable: 'FIREFOX_PATH',
  commands: ['firefox', 'firefox-esr'],
  macApps: ['Firefox.app/Contents/MacOS/firefox'],
  windowsApps: ['Mozilla Firefox/firefox.exe'],
  debianPackage: 'firefox-esr',
  download: Browser.FIREFOX,
};

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const onPath = (command: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(isProgram);

function installedBrowser({ commands, macApps, windowsApps }: Whereabouts): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  return [
    ...commands.map(onPath),
    ...macApps.map((app) => `/Applications/${app}`),
    ...windowsApps.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ].find((path) => path && isProgram(path));
}

/** Does nothing where there is no apt, or no right to use it. apt reports its own failures, and the caller goes on. */
export function installDebianPackages(...names: string[]): void {
  if (!isRoot || !onPath('apt-get')) return;
  console.error(`Installing ${names.join(', ')} with apt.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', ...names]])
    spawnSync('apt-get', ['-qq', ...args], { stdio: ['ignore', 2, 2], env });
}

/** Downloads a browser into the user's cache, once. */
async function downloadBrowser(browser: Browser): Promise<string> {
  const cacheDir = join(homedir(), '.cache', 'sideboard');
  const cached = (await getInstalledBrowsers({ cacheDir })).find(
    (each) => each.browser === browser && isProgram(each.executablePath),
  );
  if (cached) return cached.executablePath;
  console.error(`Downloading ${browser} to ${cacheDir}.`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

/** The one that its variable names, else an installed one, else one that is installed now. */
async function find(kind: Whereabouts): Promise<string> {
  const chosen = process.env[kind.variable];
  if (chosen && !isProgram(chosen)) throw new Error(`${kind.variable} is ${chosen}, which is not a program.`);
  const found = chosen || installedBrowser(kind);
  if (found) return found;
  installDebianPackages(kind.debianPackage);
  return (
    installedBrowser(kind) ??
    downloadBrowser(kind.download).catch((cause: unknown) => {
      const problem = `Found no ${kind.name}, and could not download one (${messageOf(cause)}).`;
      throw new Error(`${problem}\nInstall one, or set ${kind.variable} to the path of its program.`, { cause });
    })
  );
}

export const findBrowser = (): Promise<string> => find(CHROME);

export const findFirefox = (): Promise<string> => find(FIREFOX);
