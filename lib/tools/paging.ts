import * as z from 'zod';
import type { Details } from '../board/refusal';
import { LIMITS } from '../limits';
import { badInput } from './arguments';

export const pagingInput = {
  cursor: z.string().max(200).optional().describe('next_cursor from the page before.'),
  limit: z
    .number()
    .int()
    .min(1)
    .max(LIMITS.listPage)
    .optional()
    .describe(
      'Items in a page. Without it, a page is about 1,500 characters, and a longer item is cut short and marked truncated.',
    ),
};

export interface Paging {
  cursor?: string;
  limit?: number;
}

/** Room for `ok`, `total` and `next_cursor`. */
const ENVELOPE = 80;

const idOf = (item: unknown): string => (item as { id?: string } | undefined)?.id ?? '';

/** A cursor names the last item given, so a list that changes between pages repeats and skips nothing. */
function startOf(items: readonly unknown[], cursor?: string): number {
  if (!cursor) return 0;
  const [, offset, last] = /^(\d+)\.(.*)$/.exec(cursor) ?? [];
  if (offset === undefined)
    throw badInput('cursor', 'not a cursor from this tool.', 'Leave cursor out to start again.');
  if (!last || idOf(items[Number(offset) - 1]) === last) return Number(offset);
  const found = items.findIndex((item) => idOf(item) === last);
  return found >= 0 ? found + 1 : Math.max(0, Number(offset) - 1);
}

/** Halves the longest text or list of an item until it fits. A call with `limit` gives it whole. */
function abridged(item: Details, room: number): Details {
  const short: Details = { ...item, truncated: true };
  const sizeOf = (value: unknown): number => JSON.stringify(value)?.length ?? 0;
  while (sizeOf(short) > room) {
    const [name, value] = Object.entries(short).reduce((a, b) => (sizeOf(b[1]) > sizeOf(a[1]) ? b : a));
    if (sizeOf(value) < 24) break;
    if (typeof value === 'string') short[name] = value.slice(0, value.length >> 1).toWellFormed();
    else if (Array.isArray(value)) short[name] = value.slice(0, value.length >> 1);
    else short[name] = abridged(value as Details, sizeOf(value) / 2);
    if (sizeOf(short[name]) >= sizeOf(value)) break;
  }
  return short;
}

/** One page of a list, under `key`, beside `rest`. Only the items on the page are described. */
export function page<Item>(
  key: string,
  items: readonly Item[],
  { cursor, limit }: Paging,
  describe: (item: Item) => Details,
  rest: Details = {},
): Details {
  const start = startOf(items, cursor);
  const shown: Details[] = [];
  let room = limit ? Infinity : LIMITS.defaultPageCharacters - ENVELOPE - key.length - JSON.stringify(rest).length;
  for (let i = start; i < items.length && shown.length < (limit ?? Infinity); i++) {
    const described = describe(items[i]!);
    const size = limit ? 0 : JSON.stringify(described).length + 1;
    if (size > room) {
      if (shown.length === 0) shown.push(abridged(described, room));
      break;
    }
    shown.push(described);
    room -= size;
  }
  const end = start + shown.length;
  const more = end < items.length && { next_cursor: `${end}.${idOf(items[end - 1])}` };
  return { ...rest, [key]: shown, total: items.length, ...more };
}
