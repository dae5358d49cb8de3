import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LIMITS } from '@/lib/limits';

const MEBI = 2 ** 20;
const shown = (value) => (value % MEBI ? value.toLocaleString('en') : `${(value / MEBI).toLocaleString('en')} Mi`);
const flattened = (limits, prefix = '') =>
  Object.entries(limits).flatMap(([name, value]) =>
    typeof value === 'number' ? [[prefix + name, shown(value)]] : flattened(value, `${prefix}${name}.`),
  );

it('docs/limits.md gives every limit with its value, and no other', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `([\w.]+)` +\| (.+?) +\|/gm)].map(([, name, value]) => [name, value]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(flattened(LIMITS)));
});
