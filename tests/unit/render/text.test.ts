import { expect, it } from 'vitest';
import { geometryFor, newElement } from '@/lib/board/operations/create';
import { renderPng } from '@/lib/platform/png';
import { legibleOn, PAPERS } from '@/lib/render/colours';
import { planPicture } from '@/lib/render/picture';
import { drawSvg } from '@/lib/render/svg';
import { Typesetter } from '@/lib/render/typesetter';
import { pixelsOf } from '../../support/session';
import { blankDraft } from '../../support/test-board';

/** Every character is one em wide. */
const even = new Typesetter((text) => [...new Intl.Segmenter().segment(text)].length * 100);
const linesOf = (text, ems) => even.layout(text, { font: 'sans', fontSize: 10, heading: false }, ems * 10).lines;

it.each([
  ['one two three', 7, ['one two', 'three']],
  ['a\n\nb\r\nc', 9, ['a', '', 'b', 'c']],
  ['well-known', 6, ['well-', 'known']],
  ['abcdefgh', 3, ['abc', 'def', 'gh']],
  ['你好世界。再见', 4, ['你好世', '界。再见']],
  ['👨‍👩‍👧👍🏽🇯🇵', 1, ['👨‍👩‍👧', '👍🏽', '🇯🇵']],
])('wraps %j at %i ems', (text, ems, lines) => {
  expect(linesOf(text, ems).map((line) => line.text)).toEqual(lines);
});

it('takes each paragraph’s direction from its first letter', () => {
  expect(linesOf('1. مرحبا abc\nabc שלום', 99).map(({ rightToLeft }) => rightToLeft)).toEqual([true, false]);
});

it('lightens only what would vanish on dark paper', () => {
  expect(legibleOn(PAPERS.White, '#000000')).toBe('#000000');
  expect(legibleOn(PAPERS.Night, '#000000')).toBe('#d9d9d9');
  expect(legibleOn(PAPERS.Night, '#ffcc00')).toBe('#ffcc00');
});

it('keeps markup as text in an SVG', async () => {
  const draft = await blankDraft();
  draft.add(newElement(draft, 'sticky', { text: '</text><script>&\u0000' }));
  const svg = drawSvg(planPicture(draft), new Map()).text();
  expect(svg).not.toMatch(/<script|\0/);
  expect(svg).toContain('&#60;/text&#62;');
});

it.each(['rectangle', 'text'])('a board of one %s at each far corner is not blank when seen whole', async (kind) => {
  const draft = await blankDraft();
  for (const at of [0, 90_000])
    draft.add(
      newElement(draft, kind, {
        text: 'Some words to see',
        geometry: geometryFor(kind, { x: at, y: at, width: 300, height: 200 }),
      }),
    );
  const png = await pixelsOf(await (await renderPng(planPicture(draft, { scale: 0.01 }))).arrayBuffer());
  expect(png.data.reduce((darkest, value) => Math.min(darkest, value))).toBeLessThan(215);
});
