import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement, connect, moveElements } from '@/lib/board/operations/edit';
import { newPin, PERSON } from '@/lib/board/records';
import { drawMermaid } from '@/lib/formats/mermaid/draw';
import { writeMermaid } from '@/lib/formats/mermaid/write';
import { boxGeometry } from '@/lib/geometry/placement';
import { blankDraft } from '@/tests/support/test-board';
import { imported } from './support';

const CHART = `---
title: "Shop"
---
flowchart TB
  A["Order"]
  subgraph W["Warehouse"]
    B{"Stock?"}
    C[("Shelf")]
  end
  A -->|"paid"| B
  B -.-> C
  style A fill:#ff99ff,stroke:#333333
  click A "https://example.com/"
  linkStyle 1 stroke:#ff0000
`;

const box = (draft, text, row, fields = {}, kind = 'rectangle') =>
  addElement(
    draft,
    newElement(draft, kind, { text, geometry: boxGeometry({ x: 0, y: row * 400, width: 160, height: 72 }), ...fields }),
  );

test('a chart comes out as it went in', async () => {
  expect(writeMermaid((await imported(CHART)).draft)).toEqual({ text: CHART, leftOut: [] });
});

test('a move or a new stacking order changes no line, and a new label or node changes one', async () => {
  const draft = await blankDraft();
  const [a, b, c] = ['a', 'b', 'c'].map((text, row) => box(draft, text, row));
  connect(draft, a, b);
  connect(draft, b, c);
  const lines = () => writeMermaid(draft).text.split('\n');
  const before = lines();
  moveElements(draft, [b.id], [90, 30]);
  draft.update(a.id, { index: draft.nextIndex() });
  expect(lines()).toEqual(before);
  draft.update(c.id, { text: 'changed' });
  const added = box(draft, 'new', 4);
  expect(lines().filter((line) => !line.includes(added.id))).toEqual(
    before.map((line) => line.replace('"c"', '"changed"')),
  );
});

test('a second diagram with the same ids leaves the names of the first alone', async () => {
  const { draft } = await imported('graph TD\nA[one] --> B[two]');
  drawMermaid(draft, 'graph TD\nA[three] --> B[four]');
  const again = await imported(writeMermaid(draft).text);
  expect([again.node('A').text, again.nodes.length, again.arrows.length]).toEqual(['one', 4, 2]);
});

test('a selection gives its shapes, what they frame and the arrows between them', async () => {
  const { draft, node, saying } = await imported(CHART);
  const { text, leftOut } = writeMermaid(draft, [node('W').id, saying('paid').id]);
  expect((await imported(text)).elements.map((element) => element.text).sort()).toEqual([
    '',
    'Shelf',
    'Stock?',
    'Warehouse',
  ]);
  expect(leftOut).toEqual(['An arrow was left out: an end is outside the selection.']);
});

test('what Mermaid cannot hold is listed', async () => {
  const draft = await blankDraft();
  const shape = box(draft, 'kept', 0);
  for (const kind of ['freedraw', 'line', 'line', 'image', 'arrow']) draft.add(newElement(draft, kind));
  draft.add(newPin(shape.id, 'check', PERSON));
  const { text, leftOut } = writeMermaid(draft);
  expect(text).toBe(`flowchart TB\n  n_${shape.id}("kept")\n`);
  expect(leftOut.join('\n')).toMatch(/pen stroke.*\nA line .*2 times.*\nAn image.*\nAn arrow.*\nA pin/);
});

test('messages join participants, not their lifelines', async () => {
  const { draft } = await imported('sequenceDiagram\nAnn->>+Bob: hi\nBob-->>-Ann: ho');
  expect(writeMermaid(draft).text).toContain('Ann -->|"hi"| Bob\n  Bob -.->|"ho"| Ann');
});

test('any words stay words, in a node, an edge, a subgraph, a title and an id', async () => {
  // prettier-ignore
  const pieces = [
    '"', '`', '#', ';', ':', '&amp;', '#35;', '<br>', '<b>', '\\n', '\n', ' ', '\t', '**', '_', '%%', '%%{init:{}}%%', '$$', '|', ']', ')',
    '-->', 'end', 'style', 'classDef', 'direction TB', 'fa:fa-car', 'accTitle', 'click', '---', '```', 'ﬂ°°35¶ß', '日本', '😀', 'a', 'o', '\u00a0',
  ];
  const words = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join('').replace(/^\n+|\n+$/g, ''))
    .filter((text) => text.trim());
  const survives = async (text, heading) => {
    const draft = await blankDraft();
    box(draft, text, 0, { geometry: boxGeometry({ x: -50, y: -50, width: 900, height: 1500 }) }, 'frame');
    const part = { of: 'd', key: text, role: 'node' };
    connect(draft, box(draft, text, 0, { part, heading }), box(draft, text, 1), { text });
    box(draft, text, 6, { part: { ...part, role: 'title' } }, 'text');
    const { elements } = await imported(writeMermaid(draft).text);
    expect(elements.map((element) => element.text)).toEqual(Array(5).fill(text));
  };
  await fc.assert(fc.asyncProperty(words, fc.boolean(), survives), { seed: 22, numRuns: 400 });
});
