import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TOOLS } from '@/lib/tools/table';
import { toolsPage } from '@/scripts/docs/tools-page';

it('has a current docs/tools.md; if not, run `npm run docs`', () => {
  expect(readFileSync(new URL('../../../docs/tools.md', import.meta.url), 'utf8')).toBe(toolsPage());
});

it('gives every tool a section, with its gate and its nested arguments', () => {
  const sections = new Map(
    toolsPage()
      .split('\n### ')
      .map((section) => [section.split('\n')[0], section]),
  );
  expect([...sections.keys()]).toEqual(expect.arrayContaining(['request_access', ...TOOLS.keys()]));
  expect(sections.get('get_metrics')).toContain('Offered when the board is a floor plan.');
  expect(sections.get('create_diagram')).toContain('| `nodes[].id` |');
  expect(sections.get('create_diagram')).toContain('| `direction?` | `TB`, `LR`, `BT`, `RL` |');
});
