/** What to copy into each MCP client. */
import type { Launch } from './protocol';

export interface ClientConfig {
  name: string;
  /** Where the text goes. */
  hint: string;
  text: string;
}

/** Before a server has said where it is installed. */
const ON_PATH: Launch = { command: 'sideboard', args: ['mcp'], env: {}, plugin: '', http: null };

const isWindowsPath = (word: string): boolean => /^([a-z]:|\\)\\/i.test(word);

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  // PowerShell reads single quotes too, but doubles the ones inside.
  return `'${word.replaceAll("'", isWindowsPath(word.replace(/^\w+=/, '')) ? "''" : "'\\''")}'`;
}

const shellLine = (...words: string[]): string => words.map(shellWord).join(' ');

const serversJson = (server: object): string => JSON.stringify({ mcpServers: { sideboard: server } }, null, 2);

export function clientConfigs(launch: Launch | null): ClientConfig[] {
  const { command, args, env, plugin, http } = launch ?? ON_PATH;
  const envOptions = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  const addTo = (program: string, ...options: string[]): string =>
    shellLine(program, 'mcp', 'add', 'sideboard', ...options, ...envOptions, '--', command, ...args);
  const json = serversJson({ command, args, ...(envOptions.length > 0 && { env }) });
  const codexPlugin = {
    name: 'Codex plugin',
    hint: 'Run these in a terminal. The plugin adds a drawing skill, and needs “sideboard” on the PATH.',
    text: `${shellLine('codex', 'plugin', 'marketplace', 'add', plugin)}\ncodex plugin add sideboard@sideboard`,
  };
  return [
    { name: 'Claude Code', hint: 'Run this in a terminal.', text: addTo('claude', '--scope', 'user') },
    {
      name: 'Claude Desktop',
      hint: 'Add this to claude_desktop_config.json (Settings, Developer, Edit Config).',
      text: json,
    },
    { name: 'Codex', hint: 'Run this in a terminal.', text: addTo('codex') },
    ...(plugin ? [codexPlugin] : []),
    { name: 'Cursor', hint: 'Add this to ~/.cursor/mcp.json.', text: json },
    http
      ? {
          name: 'HTTP',
          hint: 'For any client that takes an address. It holds your token, so keep it out of repositories.',
          text: serversJson({ type: 'http', url: http.url, headers: { Authorization: `Bearer ${http.token}` } }),
        }
      : {
          name: 'HTTP',
          hint: 'Run this; the address and token then appear here.',
          text: shellLine(command, ...args, '--http'),
        },
    {
      name: 'ChatGPT',
      hint: 'ChatGPT needs an HTTPS tunnel of your own to this machine. Put its address in this command, and give ChatGPT the address that the command prints.',
      text: shellLine(command, ...args, '--http', '--public-origin', 'https://your-tunnel.example'),
    },
  ];
}
