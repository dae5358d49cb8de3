/** The patterns for one brief: English, and every other language that it shows signs of. */
import { ENGLISH, OTHER_LANGUAGES, type Language } from './languages';

/** The letters of the listed languages that write spaces. Ranges compile many times faster than Unicode properties. */
const WORD = String.raw`[\w\-\u00c0-\u052f\u05d0-\u05ea\u0620-\u0669\u066e-\u06d3\u0900-\u0963\u1e00-\u1fff\uac00-\ud7a3]`;
/** Anywhere but inside a word of a script that writes spaces. */
const EDGE = `(?:(?<!${WORD})|(?!${WORD}))`;

export interface Vocabulary {
  /** These capture the word, for `split`. */
  then: RegExp;
  finally: RegExp;
  otherwise: RegExp;
  if: RegExp;
  so: RegExp;
  and: RegExp;
  ifSuffix: RegExp;
  /** Matches up to the end of an outcome. */
  outcome: RegExp;
  opener: RegExp;
  leadingAnd: RegExp;
  trailingAnd: RegExp;
  /** Gives `before` and `target`. */
  back: RegExp;
  backSuffix: RegExp;
  beginning: RegExp;
  /** Gives the number of "step 3". */
  stepNumber: RegExp;
  stepWord: string;
  yes: RegExp;
  no: RegExp;
  /** "yes" and "no" in the language of a keyword. */
  answersFor(keyword: string): Answers;
}

export type Answers = Pick<Language, 'yes' | 'no'>;

const pattern = (source: string): RegExp => new RegExp(source, 'iu');

function compile(languages: readonly Language[]): Omit<Vocabulary, 'answersFor'> {
  const any = (field: keyof Language): string =>
    `(?:${languages.flatMap((language) => language[field] ?? []).join('|') || '(?!)'})`;
  const word = (field: keyof Language): string => `${EDGE}(${any(field)})${EDGE}`;
  return {
    then: pattern(word('then')),
    finally: pattern(word('finally')),
    otherwise: pattern(word('otherwise')),
    if: pattern(word('if')),
    so: pattern(word('so')),
    and: pattern(` (${any('and')}) `),
    ifSuffix: pattern(`(${any('ifSuffix')})`),
    outcome: pattern(`^.*?${any('outcome')}`),
    opener: pattern(`^${word('opener')}`),
    leadingAnd: pattern(`^${any('and')}(?: |$)`),
    trailingAnd: pattern(`(?:^| )${any('and')}$`),
    // Hebrew and Arabic write a preposition as part of the next word.
    back: pattern(`^(?<before>.*?)${EDGE}${any('back')}(?:${EDGE}|(?<=ל)) ?(?<target>.+)$`),
    backSuffix: pattern(`^(?<target>.+?)${any('backSuffix')}$`),
    beginning: pattern(`^(?:\\S{1,3} )?${any('beginning')}$`),
    stepNumber: pattern(`^(?:the |l['’])?${any('step')}? ?#?(\\d+)步?$`),
    stepWord: any('step'),
    yes: pattern(`^(?:${any('yes')}|so|true|it (?:is|does|has|did|was)|they (?:are|do|have))$`),
    no: pattern(`^(?:${any('no')}|not|false|(?:it|they) (?:is|does|has|did|was|are|do|have)(?: not|n['’]t))$`),
  };
}

const compiled = new Map<string, ReturnType<typeof compile>>();
let signs: RegExp[] | undefined;

export function vocabularyFor(brief: string): Vocabulary {
  signs ??= OTHER_LANGUAGES.map(({ sign }) => new RegExp(sign, 'u'));
  const lower = brief.toLowerCase();
  const languages = OTHER_LANGUAGES.filter((_, i) => signs![i]!.test(lower));
  const key = languages.map(({ sign }) => sign).join();
  if (!compiled.has(key)) compiled.set(key, compile([ENGLISH, ...languages]));
  const answers = new Map<string, Answers>();
  const answersFor = (keyword: string): Answers => {
    const owners = [ENGLISH, ...languages].filter(({ if: word, yes, no }) =>
      pattern(`^(?:${word}|${yes}|${no})$`).test(keyword),
    );
    // French and Spanish share "si", so their other words decide.
    const isInUse = ({ otherwise, then }: Language): boolean =>
      pattern(`${EDGE}(?:${otherwise}|${then})${EDGE}`).test(brief);
    const owner = owners[0] === ENGLISH || owners.length < 2 ? owners[0] : (owners.find(isInUse) ?? owners[0]);
    return owner ?? languages[0] ?? ENGLISH;
  };
  return {
    ...compiled.get(key)!,
    answersFor: (keyword) => answers.get(keyword) ?? answers.set(keyword, answersFor(keyword)).get(keyword)!,
  };
}
