/** The ways in which people wrap a rule, taken off or turned into the few forms that the patterns know. */
import { normalised } from './nouns';

const OPENING =
  /^(?:please |rule: |let's |(?:from now on|in (?:the )?future|going forward|also|for safety(?: reasons)?) (?:, )?)+/;
const CLOSING =
  /(?:(?: ,|[.!])? (?:please|thanks|thank you|at all times|from now on|in (?:the )?future|for safety(?: reasons)?))*[.! ]*$/;
const REASON = /(?:(?: ,)? (?:because|so that|due to)| (?:,|[-–—]) (?:it's|it is|they're|they are) too) (.+)$/;
/** What could make a reason hold a condition, an exception or a second rule. */
const MORE_THAN_A_REASON =
  /[\d,;.:(]|\b(?:and|or|but|also|if|unless|except|when|while|until|during|only|apart|other|than|keep|never)\b/;
const WISH = /^(?:make sure|ensure|(?:i|we)(?:'d| would) (?:rather|prefer))(?: that)? (.+)$/;
const BAN =
  /^(?:(?:never|do not|don't) (?:ever|again)|under no circumstances(?: ,)?|(?:you|we) (?:(?:must|should|may|can) (?:not|never)|cannot|can't|mustn't|shouldn't)|(?:i|we) (?:do not|don't) want you to) /;

/** "Nothing" and "nobody" are a ban and a subject in one word. */
const withPlainSubject = (text: string): string =>
  text.replace(/^nothing\b/, 'no anything').replace(/^(?:nobody|no one)\b/, 'no guests');

/** A wish tells how things are to be: "make sure it is" means "it must be". */
function asDemand(text: string): string {
  const [, wish] = WISH.exec(text) ?? [];
  if (!wish) return text;
  return wish
    .replace(
      /\b(?:is|are|was|were)(?:n't| not| never)\b|\b(?:do|does|did)(?:n't| not)\b|\b(?:is|are|was|were)\b/,
      (verb) => (verb.startsWith('d') ? 'must not' : /n't| /.test(verb) ? 'must not be' : 'must be'),
    )
    .replace(/(?<=.) never (\w+?)(?:(?<=ss|ch|go)es|s)?\b/, ' must not $1')
    .replace(/^(nothing|nobody|no one|no \w+) (block|cover|overlap|point|connect|stand|sit)s?\b/, '$1 may $2');
}

function withoutReason(text: string): string {
  const reason = REASON.exec(text);
  return reason && !MORE_THAN_A_REASON.test(reason[1]!) ? text.slice(0, reason.index) : text;
}

/** "Stop putting" is "never put". Spelling cannot tell which stem is the verb, so each is given. */
function asBans(text: string): string[] {
  const [, stem, rest] = /^(?:stop|avoid|quit) (\w+)ing (.+)$/.exec(text) ?? [];
  return stem ? [stem, `${stem}e`, stem.slice(0, -1)].map((verb) => `never ${verb} ${rest}`) : [text];
}

/** The sentence without its courtesies, then in plainer words. Those come second, as they could alter a label. */
export function wordingsOf(sentence: string): string[] {
  const typed = normalised(sentence)
    .replace(/^(?:can|could|would|shall) (?:you|we) (.+?)\??$/, '$1')
    .replace(OPENING, '')
    .replace(CLOSING, '')
    .replace(/^(?:i|we)(?: want| need| would like|'d like) /, '');
  const plainer = asDemand(withoutReason(typed))
    .replace(BAN, 'never ')
    .replace(/^(?:(?:you|we) (?:must|should|have to|need to)|you to|to) /, '')
    .replace(/^neither (?=.+ nor )/, 'no ')
    .replace(/ \(([^()]+)\)$/, ' , $1')
    .replace(/ (?:ever )?again$/, '')
    .replace(/(?:>=|≥) ?/g, 'at least ')
    .replace(/(?:<=|≤) ?/g, 'at most ')
    .replace(/(?<=\d ?[a-z]+)\+/g, ' or more');
  return [...new Set([typed, ...asBans(plainer)].map(withPlainSubject))];
}
