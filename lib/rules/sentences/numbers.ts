import type { Scene } from '../../board/scene';
import { metres } from '../../floor/units';
import { METRES_PER_FOOT } from '../quantities';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function belowHundred(text: string): number | undefined {
  if (SMALL.includes(text)) return SMALL.indexOf(text);
  const [tens = '', ones, ...rest] = text.split(' ');
  const units = ones === undefined ? 0 : SMALL.slice(0, 10).indexOf(ones);
  return TENS.includes(tens) && units >= 0 && !rest.length ? 20 + 10 * TENS.indexOf(tens) + units : undefined;
}

/** Digits, or words up to the thousands. */
function readNumber(text: string): number | undefined {
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^(\d+|\d*\.\d+|\d+,\d\d?)$/.test(text)) return Number(text.replace(',', '.'));
  if (/^(half an?|(a )?half)$/.test(text)) return 0.5;
  if (text === 'a dozen') return 12;
  const [, whole] = /^(.+) and a half$/.exec(text) ?? [];
  const [, count, scale, rest] = /^(a|\w+) (hundred|thousand)(?: (?:and )?(.+))?$/.exec(text) ?? [];
  const value = whole
    ? (readNumber(whole) ?? NaN) + 0.5
    : count
      ? (count === 'a' ? 1 : (belowHundred(count) ?? NaN)) * (scale === 'hundred' ? 100 : 1000) +
        (rest ? (readNumber(rest) ?? NaN) : 0)
      : (belowHundred(text) ?? NaN);
  return Number.isNaN(value) ? undefined : value;
}

export function readCount(text: string): number | undefined {
  const count = readNumber(text);
  return Number.isInteger(count) ? count : undefined;
}

export function readShare(text: string): number | undefined {
  const percent = readNumber(/^(.+?) ?(?:%|per ?cent)$/.exec(text)?.[1] ?? '');
  return percent === undefined || percent > 100 ? undefined : percent / 100;
}

const FLOOR_UNITS: [names: string, inMetres: number][] = [
  ['m|met(?:re|er)s?', 1],
  ['cm|centimet(?:re|er)s?', 0.01],
  ['mm|millimet(?:re|er)s?', 0.001],
  ["ft|feet|foot|'", METRES_PER_FOOT],
  ['inch(?:es)?', METRES_PER_FOOT / 12],
  ['yds?|yards?', METRES_PER_FOOT * 3],
];

function amountOf(text: string, unitNames: string): number | undefined {
  const [, amount, half] = new RegExp(`^(.*\\d ?|.+ )(?:${unitNames})( and a half)?$`).exec(text) ?? [];
  const value = amount === 'a ' ? 1 : readNumber(amount?.trim() ?? '');
  return value === undefined ? undefined : value + (half ? 0.5 : 0);
}

/** In board pixels. It needs a unit, or "keep Table 3 away from the bar" could be about tables and three metres. */
export function readLength(text: string, { header: { floor } }: Scene): number | undefined {
  if (!floor) return amountOf(text, 'px|pixels?');
  const [, feet, inches] = /^(\d+) ?(?:ft|feet|foot|') ?(\d+) ?(?:in|inch(?:es)?|")$/.exec(text) ?? [];
  if (inches) return metres((Number(feet) + Number(inches) / 12) * METRES_PER_FOOT);
  for (const [names, inMetres] of FLOOR_UNITS) {
    const amount = amountOf(text, names);
    if (amount !== undefined) return metres(amount * inMetres);
  }
  return undefined;
}

/** Gives its unit to a number that can only be a distance, where the tools' unit and the person's are the same. */
export function withUnits(text: string, { header: { floor } }: Scene): string {
  if (floor?.units === 'feet') return text;
  return text.replace(
    /\b(?:within|than|at least|at most) [\d.]+(?= (?:of|from|to|away|clear|apart)\b)/g,
    `$& ${floor ? 'm' : 'px'}`,
  );
}
