import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { Refused } from '../lib/board/refusal';
import { formatCode, newSecret } from '../lib/bridge/pairing';
import { homeFolder, readPairing, writePairing } from '../lib/bridge/server/home';
import { COMMAND_LINE, Link } from '../lib/bridge/server/link';
import { describeLaunch } from './installation';
import { DEFAULT_PORTS, parsePort } from './usage';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, reset: { type: 'boolean' }, 'no-wait': { type: 'boolean' } },
  });
  const home = homeFolder();
  const known = readPairing(home);
  const pairing = {
    port: values.port === undefined ? (known?.port ?? DEFAULT_PORTS.bridge) : parsePort(values.port),
    secret: known && !values.reset ? known.secret : newSecret(),
  };
  writePairing(home, pairing);
  console.error('Paste this code into the Sideboard panel, under Settings, MCP server:\n');
  console.log(formatCode(pairing));
  if (values['no-wait']) return;

  console.error('\nWaiting for the browser. Ctrl+C stops waiting; the code stays good.');
  const link = new Link(home, describeLaunch());
  link.on('blocked', ({ message, next_step }) => console.error(`${message}\n${next_step}`));
  await once(link, 'browser');
  // A round trip, so that the browser has heard how to start the server before this process goes.
  const { result } = await link.request(COMMAND_LINE, null);
  await link.close();
  if (!result.ok) throw new Refused(result.reason, result.message, result.next_step);
  console.error('Paired. The same settings now show the configuration to copy for each client.');
}
