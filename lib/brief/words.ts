/** Compares phrases whatever their case, accents and inflection, with no dictionary of any language. */
export const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const FILLER =
  setOf(`a an the and or to for of in on at by with from into is are was be it its their your our my his her
  this that we they them you user users step page screen enter enters make makes do does get gets provide
  el la los las de del le les du des un une der die das den dem ein eine zu il di o и в на к с по`);
const UNSPACED_FILLER = /填[写寫]|[输輸]入|[进進]行|[点點][击擊]|用[户戶]|[页頁]面/g;
const NEGATION = setOf('no not without never skip нет не без kein keine nicht ohne sin sans pas sem non');

const ENDINGS =
  setOf(`s es e ed d ing ings er ers ment ments ion ions ation ations ication al y ies ied ful ance ure age aging ly ity
  a o as os ar ir ado ada ido ida cion acion ez ement en n ung ungen are ato zione azione cao acao
  а я ы и у ю е о ь ом ем ой ей ам ям ах ях ами ями ов ев ий ый ая ое ые ого ую ть ить ать ять еть ться ите ка ки ку ке
  ие ия ию ии ение ения ению ении ание ания ен ена ено ан ана ся ает ит ет
  io η ης α ας ο ος ου ων ες ة ات ه ים ות ה ें ना ो ा े ी
  하기 하다 한다 합니다 하고 을 를 이 가 은 는 에`);
const LONGEST_ENDING = 7;
/** English nouns that change their verb's last letters: "description" is "describe". */
const NOUN_ENDINGS = Object.entries({
  scription: 'scribe',
  solution: 'solve',
  mission: 'mit',
  duction: 'duce',
  ception: 'ceive',
  clusion: 'clude',
  ension: 'end',
  ansion: 'and',
  ification: 'ify',
});
const IRREGULAR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    paid: 'pay',
    sent: 'send',
    built: 'build',
    bought: 'buy',
    sold: 'sell',
    written: 'write',
    wrote: 'write',
    chosen: 'choose',
    chose: 'choose',
    choice: 'choose',
    taken: 'take',
    took: 'take',
    found: 'find',
    ran: 'run',
    given: 'give',
    gave: 'give',
    receipt: 'receive',
    success: 'succeed',
    successful: 'succeed',
    decision: 'decide',
    registration: 'register',
    analysis: 'analyse',
    maintenance: 'maintain',
    people: 'person',
    tries: 'try',
    tried: 'try',
    dried: 'dry',
    sale: 'sell',
    paiement: 'payer',
    выбор: 'выбрать',
  }),
);

const IDEOGRAPHIC = String.raw`\p{sc=Han}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const TOKEN = String.raw`([${IDEOGRAPHIC}]+)|\p{sc=Hiragana}+|\p{N}+|[[\p{L}\p{M}]--[${IDEOGRAPHIC}\p{sc=Hiragana}]]+|\p{Extended_Pictographic}`;
/** Compiled on first use, to keep it out of the worker's start. */
let tokenPattern: RegExp | undefined;
/** Only the start of a long text can be a step's name. */
const NAME_LENGTH = 400;

/** Every stem that a word may have. Two words are the same if they share one. */
export type Word = readonly string[];

export interface Phrase {
  words: readonly Word[];
  stems: ReadonlySet<string>;
  numbers: string;
  negated: boolean;
}

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u0652]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss');

/** Equal for texts that differ only in case, accents, spacing and punctuation. */
export const spellingOf = (text: string): string => folded(text).replace(/[^\p{L}\p{M}\p{N}\p{S}#]+/gu, '');

export function stemsOf(word: string): Word {
  const stems = [word, IRREGULAR.get(word) ?? word.replace(/^ال(?=...)/, '').replace(/^ge(....+?)e?t$/, '$1')];
  for (const [noun, verb] of NOUN_ENDINGS) if (word.endsWith(noun)) stems.push(word.replace(noun, verb));
  const shortest = /\p{sc=Hangul}/u.test(word) ? 2 : 3;
  for (let length = Math.max(shortest, word.length - LONGEST_ENDING); length < word.length; length++) {
    const ending = word.slice(length);
    // "Approved" is "approve" and a d, but "card" is not "car".
    if (!ENDINGS.has(ending) || (/^[dn]$/.test(ending) && word[length - 1] !== 'e')) continue;
    const stem = word.slice(0, length);
    if (length > 3 || !/^(?:e|y|al)$/.test(ending)) stems.push(stem);
    if (/^(?:ed|ing|er|ation)/.test(ending)) stems.push(stem.replace(/(?<=..)(.)\1$/, '$1'), `${stem}e`);
  }
  return stems;
}

/** Scripts without spaces are compared by pairs of characters. */
const pairsOf = (run: string[]): string[] => (run.length < 2 ? run : run.slice(1).map((next, i) => run[i] + next));

export function phraseOf(text: string): Phrase {
  const name = folded(text.slice(0, NAME_LENGTH))
    .replace(/\b(log|sign|check|set)(?:s|ed|ged|ing|ging)?[ -](in|out|up)\b/g, '$1$2')
    .replace(/\b(e|re|pre|co|on|post|non|sub|multi)-(?=[a-z])/g, '$1')
    .replace(/(?<=[a-z]{3}[iy])z(?=e|ing|ation)/g, 's');
  const tokens = [
    ...(name.replace(UNSPACED_FILLER, ' ').trim() || name).matchAll((tokenPattern ??= new RegExp(TOKEN, 'gv'))),
  ].flatMap(([token, run]) => (run ? pairsOf([...run]) : token));
  // Hiragana carries Japanese inflection. A closing "a" is a name, as in "plan A".
  const isFiller = (token: string, i: number): boolean =>
    /^\p{sc=Hiragana}/u.test(token) || (FILLER.has(token) && (token.length > 1 || i < tokens.length - 1));
  const content = tokens.filter((token, i) => !isFiller(token, i));
  const words = [...new Set(content.length ? content : tokens)].map(stemsOf);
  return {
    words,
    stems: new Set(words.flat()),
    numbers: tokens.filter((token) => /^\p{N}/u.test(token)).join(),
    negated: NEGATION.has(tokens[0] ?? '') || tokens.includes('not') || /^[不未无無没]/.test(name),
  };
}

/** The phrase with other words in it. */
export const withWords = (phrase: Phrase, words: readonly Word[]): Phrase => ({
  ...phrase,
  words,
  stems: new Set(words.flat()),
});

/** Whether a number or a negation tells two phrases apart, whatever their other words. */
export const conflict = (a: Phrase, b: Phrase): boolean =>
  a.negated !== b.negated ||
  (!!a.numbers && !!b.numbers && !b.numbers.endsWith(`,${a.numbers}`) && a.numbers !== b.numbers);

/** The share of a phrase's words that the other has too. */
export const shareIn = (phrase: Phrase, other: Phrase): number =>
  phrase.words.filter((word) => word.some((stem) => other.stems.has(stem))).length / (phrase.words.length || 1);

/** From 0, for phrases that name different things, to 1. One may say more than the other: "cart" is "cart review". */
export function likeness(a: Phrase, b: Phrase): number {
  const MOST = 0.6;
  if (conflict(a, b)) return 0;
  const [forward, backward] = [shareIn(a, b), shareIn(b, a)];
  return Math.max(forward, backward) === 1 || Math.min(forward, backward) >= MOST ? (forward + backward) / 2 : 0;
}
