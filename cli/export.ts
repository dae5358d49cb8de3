import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { parseArgs } from 'node:util';
import { Refused, type Details } from '../lib/board/refusal';
import { homeFolder } from '../lib/bridge/server/home';
import { COMMAND_LINE, Link } from '../lib/bridge/server/link';
import { LIMITS } from '../lib/limits';
import { UsageError } from './usage';

const ENDINGS = {
  png: ['.png'],
  svg: ['.svg'],
  mermaid: ['.mmd', '.mermaid'],
  excalidraw: ['.excalidraw'],
  markdown: ['.md'],
  plan: [],
} satisfies Record<string, string[]>;

const BOARDS_SHOWN = 20;

type Call = (name: string, input: Details) => Promise<Details>;
interface Listed {
  id: string;
  title: string;
}

function chooseFormat(out: string, given?: string): string {
  const formats: [string, string[]][] = Object.entries(ENDINGS);
  const found = formats.find(([name, endings]) =>
    given ? name === given : endings.includes(extname(out).toLowerCase()),
  );
  if (found) return found[0];
  const problem = given ? `There is no format "${given}".` : `The ending of "${out}" names no format.`;
  throw new UsageError(`${problem} Give --format one of ${Object.keys(ENDINGS).join(', ')}.`);
}

async function findBoard(call: Call, wanted: string): Promise<string> {
  const boards: Listed[] = [];
  let cursor: unknown;
  do {
    const page = await call('list_boards', { limit: LIMITS.listPage, cursor });
    boards.push(...(page.boards as Listed[]));
    cursor = page.next_cursor;
  } while (cursor);
  const folded = (title: string): string => title.normalize().trim().toLowerCase();
  const matches = [
    boards.filter(({ id }) => id === wanted),
    boards.filter(({ title }) => title === wanted),
    boards.filter(({ title }) => folded(title) === folded(wanted)),
  ].find(({ length }) => length > 0);
  if (matches?.length === 1) return matches[0]!.id;
  // A title is anyone's text, and must not steer the terminal.
  const lines = (matches ?? boards)
    .slice(0, BOARDS_SHOWN)
    .map(({ id, title }) => `\n  ${id}  ${title.replace(/\p{Cc}/gu, ' ')}`);
  const problem = matches
    ? `${matches.length} boards are called "${wanted}". Name one by its id:`
    : `There is no board "${wanted}". The latest are:`;
  throw new Error(problem + lines.join(''));
}

/** A failed export leaves the earlier file as it was. */
async function writeWhole(file: string, data: string | Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, data);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string', short: 'o' }, format: { type: 'string' }, scale: { type: 'string' } },
  });
  const { out } = values;
  if (positionals.length !== 1 || !out)
    throw new UsageError('Name one board and a file: sideboard export <board> --out <file>');
  const format = chooseFormat(out, values.format);
  const scale = values.scale === undefined ? undefined : Number(values.scale);
  if (scale !== undefined && (format !== 'png' || !(scale > 0)))
    throw new UsageError('--scale takes a number above 0, and is for PNG.');

  const link = new Link(homeFolder());
  const call: Call = async (name, input) => {
    const { result } = await link.request(COMMAND_LINE, { name, input });
    if (!result.ok) throw new Refused(result.reason, result.message, result.next_step);
    return result;
  };
  try {
    const board_id = await findBoard(call, positionals[0]!);
    if (format === 'png') {
      const { data_url } = await call('export_png', { board_id, scale, deliver: 'data' });
      await writeWhole(out, Buffer.from((data_url as string).split(',')[1]!, 'base64'));
    } else await writeWhole(out, (await call('export_board', { board_id, format })).text as string);
  } finally {
    await link.close();
  }
  console.error(`Wrote ${out}`);
}
