import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { newElement } from '@/lib/board/operations/create';
import { addElement, connect } from '@/lib/board/operations/edit';
import { newPin, PERSON } from '@/lib/board/records';
import { writeMarkdown } from '@/lib/formats/markdown';
import { drawMermaid } from '@/lib/formats/mermaid/draw';
import { boxGeometry } from '@/lib/geometry/placement';
import { blankDraft } from '../../support/test-board';

const put = (draft, kind, text, y, fields = {}) =>
  addElement(
    draft,
    newElement(draft, kind, { text, geometry: boxGeometry({ x: 0, y, width: 160, height: 80 }), ...fields }),
  );

test('it gives the brief, the flow in order, other text, pins and clips', async () => {
  const draft = await blankDraft({ title: 'Shop', brief: 'Sell things.\n\nFast.' });
  const [done, pay, cart] = ['Done', 'Pay', 'Cart'].map((text, i) => put(draft, 'rectangle', text, 200 * i));
  connect(draft, pay, done, { text: 'ok' });
  connect(draft, cart, pay);
  put(draft, 'sticky', 'Ask legal', 900);
  put(draft, 'frame', 'Later', 0, { geometry: boxGeometry({ x: -20, y: 860, width: 300, height: 200 }) });
  put(draft, 'clip', 'Cards are charged\nat once', 1200, {
    source: { url: 'https://a.test/x_(y)', title: 'Terms', capturedAt: 0 },
  });
  draft.add({ ...newPin(pay.id, 'Which cards?', PERSON), resolved: true });
  expect(writeMarkdown(draft).split('\n\n')).toEqual([
    '# Shop',
    '## Brief',
    'Sell things.',
    'Fast.',
    '## Flow',
    '1. Cart → Pay\n2. Pay → Done: ok',
    '## On the board',
    '### Later',
    '- Ask legal',
    '## Pins',
    '- [x] Which cards? (on Pay)',
    '## Clips',
    '> Cards are charged  \n> at once',
    'From [Terms](https://a.test/x_\\(y\\)), 1970-01-01\n',
  ]);
  expect(writeMarkdown(draft, [cart.id, pay.id])).not.toMatch(/Sell|Done|legal/);
});

test('a loop is listed once', async () => {
  const draft = await blankDraft();
  const [a, b] = [put(draft, 'rectangle', 'A', 0), put(draft, 'rectangle', 'B', 200)];
  connect(draft, b, a);
  connect(draft, a, b);
  expect(writeMarkdown(draft)).toContain('1. A → B\n2. B → A\n');
});

test('frames nest, and one with nothing to list gets no heading', async () => {
  const draft = await blankDraft();
  drawMermaid(
    draft,
    'graph TD\nsubgraph Shop\nsubgraph x[" "]\nsubgraph Till\nPay\nend\nend\nsubgraph Later\nend\nend',
  );
  expect(writeMarkdown(draft)).toContain('## On the board\n\n### Shop\n\n- Later\n\n#### Till\n\n- Pay\n');
});

test('a sequence diagram names its participants, in the order of its messages', async () => {
  const draft = await blankDraft();
  drawMermaid(draft, 'sequenceDiagram\nA->>+B: ask\nB-->>-A: answer\nA->>C: tell');
  expect(writeMarkdown(draft)).toMatch(/## Flow\n\n1. A → B: ask\n2. B → A: answer\n3. A → C: tell\n$/);
});

const MARKUP = [
  '<img src=x onerror=a>',
  '[a](javascript:b)',
  '![',
  '**',
  '_',
  '`',
  '```',
  '# ',
  ' #',
  '- ',
  '1. ',
  '> ',
  '|',
  '~~',
  '===',
  '---',
  '&amp;',
  '\\',
  '\n',
  '\n\n',
  '    ',
  'http://a.test/',
  'www.a.test',
  'a@b.test',
  'word',
  ' ',
];

test('a person’s text stays text', async () => {
  const words = fc.array(fc.constantFrom(...MARKUP), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(
    words.filter((text) => text.trim() !== ''),
    async (text) => {
      const draft = await blankDraft({ title: text, brief: text });
      put(draft, 'rectangle', text, 0);
      put(draft, 'clip', text, 400);
      const html = marked.parse(writeMarkdown(draft));
      const tags = html.match(/(?<=<)\w+/g).filter((tag) => tag !== 'p' && tag !== 'br');
      expect(tags).toEqual(['h1', 'h2', 'h2', 'ul', 'li', 'h2', 'blockquote']);
      const letters = text.replace(/\s/g, '');
      const shown = decodeHTML(html.replace(/<[^>]*>|\s/g, ''));
      expect(shown).toBe(`${letters}Brief${letters}Ontheboard${letters}Clips${letters}`);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 400 });
});
