import { parseArgs } from 'node:util';
import { openSideboard } from '../scripts/open-sideboard';
import { besideBundle } from './installation';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  await openSideboard(besideBundle('../chrome-mv3'));
}
