import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findQuote } from '@/lib/anchors/find-quote';
import { anchorAt, locate } from '@/lib/anchors/locate';
import { anchorSchema } from '@/lib/anchors/schema';
import { finish } from '@/lib/work';
import { TextIndex } from '@/lib/anchors/text-index';

const OPENING = 'The harbour wakes before dawn. Gulls circle the fish market while porters stack crates of ice.';
const MIDDLE =
  'Ferries leave the north pier every twenty minutes, weather permitting, and return by the outer channel.';
const CLOSING = 'By noon the quay is quiet again, and only the harbour master keeps watch from her tower.';

/** Pins what is in brackets in `before`, and gives `after` with brackets around where it is found. */
function follow(before, after) {
  const span = { start: before.indexOf('['), end: before.indexOf(']') - 1 };
  const anchor = anchorSchema.parse(finish(anchorAt(new TextIndex(before.replace(/[[\]]/g, '')), span)));
  const text = after.replace(/[[\]]/g, '');
  const found = finish(locate(new TextIndex(text), anchor));
  return (
    found && {
      state: found.state,
      text: `${text.slice(0, found.start)}[${text.slice(found.start, found.end)}]${text.slice(found.end)}`,
    }
  );
}

describe('finding a quote again', () => {
  it.each([
    [
      'text was added before it',
      `${OPENING} [${MIDDLE}] ${CLOSING}`,
      `Notice to travellers. ${OPENING} [${MIDDLE}] ${CLOSING}`,
    ],
    ['it moved', `${OPENING} [${MIDDLE}] ${CLOSING}`, `${CLOSING} Something else entirely. [${MIDDLE}]`],
    [
      'a common word gained another copy',
      `${OPENING} ${CLOSING.replace('harbour', '[harbour]')}`,
      `A harbour guide. ${OPENING} ${MIDDLE} ${CLOSING.replace('harbour', '[harbour]').replace('noon', 'evening')}`,
    ],
    [
      'it starts inside a word',
      'An un[believ]able tale of the sea.',
      'Preface. An un[believ]able tale of the deep sea.',
    ],
    [
      'it is one of many identical rows',
      `${'Add to cart '.repeat(60)}[Add to cart] ${'Add to cart '.repeat(60)}`,
      `Sale! ${'Add to cart '.repeat(60)}[Add to cart] ${'Add to cart '.repeat(60)}`,
    ],
  ])('is exact when %s', (_, before, after) => {
    expect(follow(before, after)).toEqual({ state: 'exact', text: after });
  });

  it.each([
    ['a word in it', MIDDLE.replace('twenty', 'thirty')],
    ['its first word', MIDDLE.replace('Ferries', 'Boats')],
    ['its length', MIDDLE.replace('minutes,', 'minutes in summer and hourly in winter,')],
  ])('is changed when %s changed', (_, edited) => {
    const after = `${OPENING} [${edited}] ${CLOSING}`;
    expect(follow(`${OPENING} [${MIDDLE}] ${CLOSING}`, after)).toEqual({ state: 'changed', text: after });
  });

  it('follows an edit in Chinese', () => {
    const page = (middle) => `港口在黎明前醒来，海鸥在鱼市上空盘旋。[${middle}]到了中午，码头又恢复了平静。`;
    const after = page('渡轮每三十分钟从北码头出发一次。');
    expect(follow(page('渡轮每二十分钟从北码头出发一次。'), after)).toEqual({ state: 'changed', text: after });
  });

  const story = (n, topic) => `Story ${n}: a reader writes to us about ${topic} this week.`;
  it.each([
    ['it was deleted', `${OPENING} [${MIDDLE}] ${CLOSING}`, `${OPENING} ${CLOSING}`],
    [
      'only a similar word is left',
      'The kernel was begun by [Linus] as a hobby.',
      'It runs on most machines, from phones to clusters.',
    ],
    ['only a longer word holds it', 'She fed the [cat] at noon.', 'She fed the catalogue at noon.'],
    [
      'only another copy of the word is left',
      `${OPENING} ${CLOSING.replace('harbour', '[harbour]')}`,
      `${OPENING} ${MIDDLE}`,
    ],
    [
      'its twin is left',
      `${OPENING} [See the timetable for details.] ${MIDDLE} See the timetable for details. ${CLOSING}`,
      `${OPENING} ${MIDDLE} See the timetable for details. ${CLOSING}`,
    ],
    [
      'a feed moved on',
      `Latest news. [${story(1, 'apples')}] ${story(2, 'pears')} ${story(3, 'plums')}`,
      `Latest news. ${story(7, 'trains')} ${story(8, 'boats')} ${story(9, 'planes')}`,
    ],
  ])('is lost when %s', (_, before, after) => {
    expect(follow(before, after)).toBeNull();
  });

  it('finds any span of a page that has not changed', () => {
    const words = fc.array(fc.constantFrom('a', 'an', 'tide', 'the', '港', '🌊'), { minLength: 1, maxLength: 400 });
    fc.assert(
      fc.property(words, fc.nat(), fc.nat(60), (page, from, length) => {
        const text = page.join(' ');
        const start = from % text.length;
        const span = { start, end: Math.min(text.length, start + 1 + length) };
        const index = new TextIndex(text);
        expect(finish(locate(index, finish(anchorAt(index, span))))).toEqual({ ...span, state: 'exact' });
      }),
    );
  });

  it('pauses often while it looks for a missing quote on a long page', () => {
    const anchor = finish(anchorAt(new TextIndex(MIDDLE), { start: 0, end: 40 }));
    expect([...locate(new TextIndex(`${OPENING} `.repeat(3_000)), anchor)].length).toBeGreaterThan(8);
  });
});

describe('a quote from an agent', () => {
  const PAGE = 'Price Total It’s “free” today. Cats scatter. A cat naps. A cat eats.';
  const found = (quote, prefix = '', suffix = '') =>
    findQuote(PAGE, { quote, prefix, suffix }).map(({ start }) => start);

  it('may differ in white space and in the curl of quotation marks', () => {
    expect([found('PriceTotal'), found('Price\n  Total'), found(`It's "free"`)]).toEqual([[0], [0], [12]]);
  });

  it.each([
    ['Bread and how it rises', 'BREAD AND HOW', 'Bread and how'],
    ['Die Straße ist 🌊 naß', 'STRASSE IST 🌊', 'Straße ist 🌊'],
    ['It slows… a little', 'slows... a', 'slows… a'],
    ['The ﬁrst\u200e loaf\u2060 at −5°', 'first loaf at -5°', 'ﬁrst\u200e loaf\u2060 at −5°'],
    ['In the cafe\u0301 today', 'the café', 'the cafe\u0301'],
    ['Tell us about the US', 'US', 'US'],
    ['Begin with flour', 'IT', undefined],
    ['Anything', '\u200b', undefined],
  ])('in %j, %j is %j', (page, quote, meant) => {
    const spans = findQuote(page, { quote, prefix: '', suffix: '' });
    expect(spans.map(({ start, end }) => page.slice(start, end))).toEqual(meant ? [meant] : []);
  });

  it('means whole words where it can, and is narrowed by prefix and suffix', () => {
    expect([
      found('cat'),
      found('cat', '', ' eats'),
      found('cat', 'scatter. A'),
      found('catt'),
      found('cat', 'dog'),
    ]).toEqual([[47, 59], [59], [47], [37], []]);
  });

  it('is lost, if it was pinned unseen, where it turns out to be ambiguous', () => {
    const unseen = (quote) =>
      finish(locate(new TextIndex(PAGE), { quote, prefix: '', suffix: '', seen: null, element: null }));
    expect([unseen('A cat'), unseen('cat naps')]).toEqual([null, { start: 47, end: 55, state: 'exact' }]);
  });
});
