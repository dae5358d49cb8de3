#!/usr/bin/env node
/** The `sideboard` command. Each subcommand loads only its own code. */
import { version } from '../package.json';
import { Refused, messageOf } from '../lib/board/refusal';
import { USAGE, UsageError } from './usage';

const COMMANDS: Record<string, () => Promise<{ run(args: string[]): Promise<void> }>> = {
  open: () => import('./open'),
  pair: () => import('./pair'),
  mcp: () => import('./mcp'),
  export: () => import('./export'),
};

async function main(args: string[]): Promise<void> {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (args[0] === '--version' || args[0] === '-v') return console.log(version);
  const [name, ...rest] = args[0] && /^[a-z]+$/.test(args[0]) ? args : ['open', ...args];
  if (!Object.hasOwn(COMMANDS, name!)) throw new UsageError(`There is no command "${name}".`);
  await (await COMMANDS[name!]!()).run(rest);
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const misused = error instanceof UsageError || String(error.code).startsWith('ERR_PARSE_ARGS');
  const advice = error instanceof Refused ? error.refusal.next_step : misused && 'See "sideboard --help".';
  console.error(`sideboard: ${messageOf(error)}${advice ? `\n${advice}` : ''}`);
  process.exit(misused ? 2 : 1);
});
