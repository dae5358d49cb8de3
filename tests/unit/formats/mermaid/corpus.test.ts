import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { writeMermaid } from '@/lib/formats/mermaid/write';
import { CORPUS, hasCorpus } from '@/tests/support/corpus';
import { imported, refusalOf } from './support';

const read = (name) => readFileSync(join(CORPUS, 'mermaid', name), 'utf8');
const files = hasCorpus ? Object.entries(JSON.parse(read('expected.json'))) : [];

describe.skipIf(!hasCorpus)('public Mermaid files', () => {
  test.each(files.filter(([, { type }]) => type?.startsWith('flowchart')))(
    '%s, in, out and in',
    async (name, expected) => {
      const first = await imported(read(name));
      const toFrames = first.arrows.filter(({ from, to }) =>
        first.frames.some(({ id }) => id === from.id || id === to.id),
      );
      expect({
        type: expected.type,
        nodes: first.nodes.length,
        edges: first.arrows.length,
        subgraphs: first.frames.length,
        edgesToSubgraph: toFrames.length,
      }).toEqual(expected);
      const written = writeMermaid(first.draft);
      expect(written.leftOut).toEqual([]);
      expect((await imported(written.text)).structure()).toEqual(first.structure());
      expect(looksLikeMermaid(read(name))).toBe(true);
    },
  );

  test.each(files.filter(([name, { error }]) => name.includes('/') && !error))('%s imports', async (name) => {
    const { nodes, arrows, draft } = await imported(read(name));
    expect(nodes.length).toBeGreaterThan(0);
    expect((await imported(writeMermaid(draft).text)).arrows).toHaveLength(arrows.length);
    expect(looksLikeMermaid(read(name))).toBe(true);
  });

  test.each(files.filter(([, { error }]) => error))('%s is refused with its line', async (name) => {
    const { message, line } = await refusalOf(read(name));
    expect(message).toContain(`line ${line}`);
    expect(message).toContain(read(name).split('\n')[line - 1].trim().slice(0, 20));
  });
});
