/** Clauses that are no steps but set up what follows: "After payment,", "On failure,", "Every morning,", "While …,". */
import { phraseOf, shareIn } from '../words';
import type { Clause } from './clauses';
import { isBareCondition, isSetback, isSuccess, setsTheScene } from './english';
import { COLON } from './outline';
import type { Vocabulary } from './vocabulary';

const TIME_CLAUSE = /^(after|once|when(?:ever)?|as soon as) (.+)$/i;
const ONLY_REFERS = /^(?:this|(?:(?:that|this|it)(?: is|['’]s) )?(?:done|finished|complete))$/i;
const ON_OUTCOME = /^(?:(?:up)?on (?:an? )?(?=\S+(?:$|:| \S+ ))|when )(.+)$/i;
/** "While the pasta cooks" says when, not how long, whatever the step that is joined to it says. */
const LOOP_HEAD =
  /^(?:while|as long as) (?!.*, )(.*(?:\b(?:there (?:is|are)|not|no|remains?|left|more|still)\b|n['’]t|[<>]).*)$/i;
/** How many clauses away the other outcome of the same event may stand. */
const NEARBY = 4;

export const opensBranch = ({ text }: Clause, vocabulary: Vocabulary): boolean =>
  [vocabulary.otherwise, vocabulary.if].some((word) => `${text},`.search(word) === 0);

function outcomeIn({ text }: Clause): string {
  const event = ON_OUTCOME.exec(text)?.[1] ?? '';
  return /^when/i.test(text) ? event : event.split(/[ :]/)[0]!;
}

/** A clause without the words that only tie it to its neighbours. */
function untied(clauses: readonly Clause[], at: number, vocabulary: Vocabulary): string {
  const clause = clauses[at]!;
  const { text, sentence } = clause;
  const previous = clauses[at - 1];
  const so = previous && vocabulary.if.test(previous.text) ? vocabulary.so.exec(text) : null;
  if (so?.index === 0) return text.slice(so[0].length).trim();
  const goesOn = clauses[at + 1]?.sentence === sentence;
  const outcome = previous || goesOn ? outcomeIn(clause) : '';
  const outcomes = outcome ? clauses.slice(Math.max(0, at - NEARBY), at + NEARBY + 1).map(outcomeIn) : [];
  const hasBothSides = outcomes.some(isSetback) && outcomes.some(isSuccess);
  if (
    hasBothSides ? isSetback(outcome) || isSuccess(outcome) : previous && /^(?:up)?on/i.test(text) && isSetback(outcome)
  )
    return `if ${ON_OUTCOME.exec(text)![1]}`;
  const [, word, event] = TIME_CLAUSE.exec(text) ?? [];
  if (!event || !goesOn) return text;
  const turn = clauses.slice(at + 1, at + NEARBY).find((next) => opensBranch(next, vocabulary));
  if (/^when/i.test(word!) && turn && vocabulary.otherwise.test(turn.text)) return `if ${event}`;
  // "Pay. After payment, ship" names paying once.
  const restates = previous && (ONLY_REFERS.test(event) || shareIn(phraseOf(event), phraseOf(previous.text)) === 1);
  return restates ? '' : /^[\d\p{Co}]/u.test(event) ? text : event;
}

const runsOn = ({ sentence }: Clause, next?: Clause): boolean =>
  next?.sentence === sentence && (next.joint === 'comma' || next.joint === 'and');

/** "Every morning, I make coffee" and "Add salt, if needed" are one step each. */
function withAsidesJoined(clauses: readonly Clause[], vocabulary: Vocabulary): Clause[] {
  const joined: Clause[] = [];
  for (const [i, clause] of clauses.entries()) {
    const [previous, next] = [clauses[i - 1], clauses[i + 1]];
    const { text, joint, sentence, line } = clause;
    const leadsOn =
      COLON.test(line.text.at(-1)!) ||
      (next && (next.sentence === sentence || next.line.indent > line.indent || opensBranch(next, vocabulary)));
    const followsScene =
      previous &&
      previous.joint !== 'comma' &&
      runsOn(previous, clause) &&
      setsTheScene(previous.text) &&
      !LOOP_HEAD.test(previous.text) &&
      !opensBranch(clause, vocabulary);
    if (followsScene) joined.at(-1)!.text += `, ${text}`;
    else if (previous && joint === 'comma' && !leadsOn && isBareCondition(text)) joined.at(-1)!.text += ` ${text}`;
    else joined.push({ ...clause });
  }
  return joined;
}

/** "While items remain, scan, bag" is "if items remain, scan, bag and go back to that". */
function withLoopsSpelledOut(clauses: readonly Clause[]): Clause[] {
  const spelled: Clause[] = [];
  const jumps: Clause[] = [];
  for (const [i, clause] of clauses.entries()) {
    const goesOn = runsOn(clause, clauses[i + 1]);
    const condition = goesOn && jumps.length === 0 ? LOOP_HEAD.exec(clause.text)?.[1] : undefined;
    spelled.push(condition ? { ...clause, text: `if ${condition}` } : clause);
    if (condition) jumps.push({ ...clause, joint: 'and', text: `go back to ${condition}` });
    if (!goesOn) spelled.push(...jumps.splice(0));
  }
  return spelled;
}

/** Says the same with conditions, jumps and whole steps alone. */
export function withLeadInsResolved(clauses: readonly Clause[], vocabulary: Vocabulary): Clause[] {
  const bare = clauses.map((clause, i) => ({ ...clause, text: untied(clauses, i, vocabulary) }));
  return withLoopsSpelledOut(withAsidesJoined(bare, vocabulary));
}
