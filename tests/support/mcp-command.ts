/** The built `sideboard` command, run as users and their clients run it. */
import { execFile, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { connectClient, httpTransport } from './mcp';
import { until } from './session';

export const BUILT_COMMAND = resolve(import.meta.dirname, '../../.output/cli/sideboard.js');

/** `home` is a scratch folder for its secrets. */
export function sideboardCommand(home, program = BUILT_COMMAND) {
  const env = { ...process.env, SIDEBOARD_HOME: home };
  const endings = [];

  function start(...args) {
    const child = spawn(program, args, { env });
    const running = { child, output: '', exited: new Promise((done) => child.on('close', done)) };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (running.output += data));
    endings.push(() => child.kill() && running.exited);
    return running;
  }

  async function connect(transport, options) {
    const agent = await connectClient(transport, options);
    endings.push(() => agent.client.close());
    return agent;
  }

  return {
    start,
    run: (args, options = {}) =>
      new Promise((done) =>
        execFile(program, args, { ...options, env: { ...env, ...options.env } }, (error, stdout, stderr) =>
          done({ code: error?.code ?? 0, stdout, stderr }),
        ),
      ),
    stdio: (options) => connect(new StdioClientTransport({ command: program, args: ['mcp'], env }), options),
    async http(...args) {
      const server = start('mcp', '--http', '--port', '0', ...args);
      const [, url, token] = await until(() => /at (\S+)\nAuthorization: Bearer (\S+)\n/.exec(server.output));
      return { ...server, url, token, connect: (options) => connect(httpTransport(url, token), options) };
    },
    /** Ends every client and process started so far. */
    async stop() {
      for (const end of endings.splice(0).reverse()) await end();
    },
  };
}
