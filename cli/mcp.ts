import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { LOOPBACK, type Launch } from '../lib/bridge/protocol';
import { Clients } from '../lib/bridge/server/clients';
import { bearerToken, homeFolder } from '../lib/bridge/server/home';
import type { HttpAccess } from '../lib/bridge/server/http-guard';
import { Link } from '../lib/bridge/server/link';
import type { Serving } from '../lib/bridge/server/mcp-server';
import { serveOverStdio } from '../lib/bridge/server/stdio';
import { besideBundle, describeLaunch } from './installation';
import { DEFAULT_PORTS, parsePort, UsageError } from './usage';

function parseOrigin(option: string, text: string, schemes = ['http:', 'https:']): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && schemes.includes(url.protocol) && url.href === `${url.origin}/` && !text.includes('*')) return url.origin;
  throw new UsageError(`--${option} takes an origin such as https://example.com, not "${text}".`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      http: { type: 'boolean' },
      port: { type: 'string' },
      'allow-origin': { type: 'string', multiple: true },
      'public-origin': { type: 'string' },
      'all-tools': { type: 'boolean' },
    },
  });
  const stray = !values.http && ['port', 'allow-origin', 'public-origin'].find((name) => name in values);
  if (stray) throw new UsageError(`--${stray} needs --http.`);
  const port = values.port === '0' ? 0 : parsePort(values.port ?? String(DEFAULT_PORTS.http));
  const allowedOrigins = (values['allow-origin'] ?? []).map((each) => parseOrigin('allow-origin', each));
  const tunnel = values['public-origin'];
  const publicOrigin = tunnel === undefined ? null : parseOrigin('public-origin', tunnel, ['https:']);

  const [home, launch] = [homeFolder(), describeLaunch()];
  const catalogue = JSON.parse(await readFile(besideBundle('tools.json'), 'utf8'));
  const link = new Link(home, launch);
  link.on('blocked', ({ message }) => console.error(`sideboard: ${message}`));
  const serving: Serving = {
    clients: new Clients(link, catalogue, values['all-tools']),
    version,
    readView: () => readFile(besideBundle('view.html'), 'utf8'),
  };
  const endings: Promise<unknown>[] = [once(process, 'SIGINT'), once(process, 'SIGTERM')];
  if (values.http) await listen(serving, launch, port, { token: bearerToken(home), allowedOrigins, publicOrigin });
  else endings.push(serveOverStdio(serving));
  await Promise.race(endings);
  await link.close();
  process.exit(0);
}

async function listen(serving: Serving, launch: Launch, port: number, access: HttpAccess): Promise<void> {
  const { serveOverHttp } = await import('../lib/bridge/server/http');
  const server = await serveOverHttp(serving, port, access).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const { token, publicOrigin } = access;
  launch.http = { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/mcp`, token };
  serving.clients.publish();
  const tunnel = publicOrigin ? `\nThrough your tunnel: ${publicOrigin}/mcp/${token}` : '';
  console.error(`Serving MCP at ${launch.http.url}\nAuthorization: Bearer ${token}${tunnel}`);
}
