import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TOOL_PREFIX } from '@/lib/page/registry';
import * as gates from '@/lib/tools/gates';
import { listingOf } from '@/lib/tools/listing';
import { TOOLS } from '@/lib/tools/table';
import { testBoard } from '../../support/test-board';

const TESTS = join(import.meta.dirname, '../..');
const testText = readdirSync(TESTS, { recursive: true })
  .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
  .map((file) => readFileSync(join(TESTS, file), 'utf8'))
  .join('\n');

const descriptionsIn = (schema) =>
  typeof schema !== 'object' || !schema
    ? []
    : Object.entries(schema).flatMap(([key, value]) =>
        key === 'description' && typeof value === 'string' ? value : descriptionsIn(value),
      );

it.each([...TOOLS.keys()])('%s keeps within the budgets, refuses unknown fields and has a test', (name) => {
  const tool = TOOLS.get(name);
  const { description, inputSchema } = listingOf(tool);
  expect((TOOL_PREFIX + name).length).toBeLessThanOrEqual(30);
  expect(description.length).toBeLessThanOrEqual(500);
  expect(descriptionsIn(inputSchema).filter((text) => text.length > 150)).toEqual([]);
  expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
  // The panel looks gates up by name.
  expect([undefined, ...Object.values(gates)]).toContain(tool.gate);
  expect(testText.includes(`'${name}'`)).toBe(true);
});

it('read_me names only tools that exist', async () => {
  const { agent } = await testBoard();
  const { topics } = await agent.must('read_me');
  const guide = (await Promise.all(topics.map((topic) => agent.must('read_me', { topic }))))
    .map(({ text }) => text)
    .join(' ');
  const fields = ['next_step', 'next_cursor', 'expected_revision'];
  expect(guide.match(/\b[a-z]+(_[a-z]+)+\b/g).filter((word) => !TOOLS.has(word) && !fields.includes(word))).toEqual([]);
});
