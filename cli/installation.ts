/** Where the built parts are, from the bundle's own place in `.output/cli`. */
import { resolve } from 'node:path';
import type { Launch } from '../lib/bridge/protocol';
import { homeFolder } from '../lib/bridge/server/home';

export const besideBundle = (path: string): string => resolve(import.meta.dirname, path);

/** By full path, since a desktop app does not have the PATH of the person's shell. */
export const describeLaunch = (): Launch => ({
  command: process.execPath,
  args: [besideBundle('sideboard.js'), 'mcp'],
  env: process.env.SIDEBOARD_HOME ? { SIDEBOARD_HOME: homeFolder() } : {},
  plugin: besideBundle('../../plugin'),
  http: null,
});
