/** Hides spans whose punctuation parts no steps, each behind one private-use character. */
import { opensSentence } from './english';

const FIRST_STAND_IN = 0xf0000;
const STAND_IN = /[\u{f0000}-\u{ffffd}]/gu;

const BEFORE_A_PERSON = String.raw`\b(?:(?:[Mm]eet|[Cc]all|[Pp]hone|[Ee]mail|[Aa]sk|[Tt]ell|[Tt]hank|[Ii]nvite|[Ii]nterview|[Cc]ontact)s?|[Nn]otify|(?:Dr|Mrs?|Ms|Prof)\.?)`;
/** A lone letter is often a label, as in "plan B". Initials follow a word that takes a person, or are rarer letters. */
const INITIALS = [
  String.raw`(?<=${BEFORE_A_PERSON} (?:[A-Z][a-z]{1,20} )?)[A-Z]`,
  String.raw`(?<=^|[,;:>] |\b(?:to|from|with|by|for|then|and) )[F-HJ-W]`,
].join('|');

const SPANS = [
  STAND_IN.source,
  String.raw`\b(?:https?://|www\.)[^\s，。、；]*[^\s.,;:!?)，。、；]`,
  '`[^`\\n]{1,200}`',
  String.raw`"[^"\n]{1,200}"|“[^”\n]{1,200}”|„[^“\n]{1,200}“|«[^»\n]{1,200}»|「[^」\n]{1,200}」`,
  String.raw`(?<!\S)['‘][^'’\n]{1,80}['’](?!\p{L})`,
  String.raw`\([^()\n]{1,200}\)|（[^（）\n]{1,200}）|<[a-z/][^<>\n]{0,200}>`,
  String.raw`(?<![\d,\p{L}])(?:\d{1,3}(?:,\d{3})+|\d+,\d{1,2}(?!\d|,\d))`,
  String.raw`\d[:：]\d\d`,
  String.raw`,(?= (?:which|who|where|because|so that|such as|including|for example|especially|ideally|usually|please|making sure|one at a time|one by one|as needed|(?:up to|at most) \w+ times)\b)`,
  // An alternative belongs to the step before it, unless it opens a branch or a loop.
  String.raw`,(?= or (?![^,.;]{0,80}\b(?:else|otherwise|if|back|return)\b))`,
  String.raw`\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d\d?, \d{4}`,
  String.raw`(?:, )?\b(?:e\.g|i\.e)\.,?|, etc\b|\b(?:vs|approx|incl|Dr|Mrs?|Ms|St|Prof|z\. ?B|bzw|ggf)\.`,
  String.raw`\b(?:etc|a\.m|p\.m|U\.S|U\.K|Inc|Ltd|No|min|max)\.(?= [\p{Ll}\d]|,)|т\. ?[едп]\.`,
  String.raw`\b(?:[Nn][or]|ca|[Ff]ig|[Cc]h|[Vv]ol|[Rr]ef|pp?)\.(?= \d+(?![\d.\)]))|\b(?:dept|appt|acct|mgr|govt|tbsp|tsp|oz|lbs?|qty|excl|cf)\.(?= \p{Ll})`,
  // The only span that captures: the word that may be a surname.
  String.raw`(?=[A-Z]\.)(?:${INITIALS})\.(?: ?[A-Z]\.){0,2}(?= (\p{Lu}[\p{Ll}'’]+))`,
].join('|');

export class Shield {
  private readonly pattern = new RegExp(SPANS, 'gu');
  private readonly spans: string[] = [];

  hide(text: string): string {
    return text.replace(this.pattern, (span, surname?: string) =>
      surname && opensSentence(surname) ? span : String.fromCodePoint(FIRST_STAND_IN + this.spans.push(span) - 1),
    );
  }

  reveal(text: string): string {
    return text.replace(STAND_IN, (standIn) => this.spans[standIn.codePointAt(0)! - FIRST_STAND_IN]!);
  }
}
