/** What punctuation cannot tell in English: where a condition ends, and whether "and" joins two steps. */
import { setOf } from '../words';

const VERBS = setOf(`abort accept activate add adjust alert allow analyse analyze announce apply approve archive ask
  assemble assign attach bake begin bill block boil book bring browse build buy calculate call cancel celebrate change
  charge check choose clean clear click close collect commit compare complete configure confirm connect contact continue
  cook copy create cut debug decide decline delete deliver deny deploy design discard dispatch display do download draft
  drink drive drop dry eat edit email end enjoy enter escalate evaluate exit export fetch file fill find finish fix flag
  fold follow forward generate get give go grab grant hand hire hold ignore import inform inspect install investigate
  invite invoice issue keep launch leave let load lock log look mail make mark measure merge mix monitor move notify offer
  onboard open order pack page pay pick place plan play post pour prepare present press print proceed process promote
  prompt publish pull push put query queue raise read rebuild receive record redirect redo refund register reject release
  remind remove render reopen reorder repair repeat replace reply report request rerun reschedule reserve reset resolve
  restart restock resubmit retry return review revise rewrite rinse roll route run save scan schedule search see select
  sell send serve set share ship show sign skip sleep sort start stay stir stop store submit suggest switch take tell test
  thank throw track train transfer trigger try turn unlock update upgrade upload use validate verify view visit wait walk
  warn wash watch water wear wrap write`);

/** Verbs that are seldom nouns, so one after a noun starts an action. */
const PLAIN_VERBS = setOf('add apply ask create escalate give go notify reject remove send show skip tell use');

const GOOD = `accept accepted accepts approve approved approves available complete confirmed correct found good green hit ok okay paid pass passed passes
  ready succeed succeeded succeeds success successful true valid verified works`;
const BAD = `bad broken declined declines denied error fail failed fails failure false incomplete incorrect invalid miss
  missing red refused refuses reject rejected rejects timeout unavailable unpaid unsuccessful wrong`;
const [GOOD_OUTCOMES, BAD_OUTCOMES] = [setOf(GOOD), setOf(BAD)];
/** Words that a condition often ends in. */
const PREDICATES =
  setOf(`${GOOD} ${BAD} agrees big busy clear cold critical done due empty eligible exist exists expires
  free full high hot large late low match matches necessary new old out overdue raining rains small stock sunny urgent`);
/** Words that call for more of the same phrase. */
const UNFINISHED = setOf(`a an the this that their your my our its his her no not any to of in on at for with by from is
  are was were be been has have had do does did can cannot will should must and or they we you i he she`);
const SUBJECTS = setOf('we they you i he she');
const PREPOSITIONS = setOf('to of in on at for with by from within and or');
const FIXED_PAIRS = new RegExp(
  `\\b(?:${`terms and conditions, shipping and (?:handling|billing), drag and drop, copy and paste, salt and pepper, q and a,
    research and development, (?:user ?name|email|login) and password, name and address, date and time, profit and loss,
    health and safety, pick and pack, bed and breakfast, sales and marketing, marketing and sales, pros and cons,
    mergers and acquisitions, (?:learning|training) and development, questions and answers, supply and demand,
    trust and safety, risk and compliance, food and (?:drinks?|beverages?), meet and greet, trial and error,
    help and support, look and feel, find and replace, fish and chips, bread and butter, roles and responsibilities`
    .split(/,\s+/)
    .join('|')})\\b`,
  'i',
);

const wordsOf = (text: string): string[] => text.toLowerCase().split(' ');
const isVerb = (word = ''): boolean => VERBS.has(word);
const isAnyVerbForm = (word: string): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) => isVerb(form));
const isPredicate = (word = ''): boolean =>
  (PREDICATES.has(word) && !/^(?:accept|approve|reject)$/.test(word)) || /^\p{L}{2,}[^e]ed$|\d$/u.test(word);

/**
 * Cuts "approved pay out" into condition and action, where the place is sure. With `actionLength` an action must be
 * there, so the likeliest place is taken, and failing any sign the one that leaves the action so many words.
 */
export function cutCondition(text: string, actionLength?: number): [condition: string, action: string] {
  const words = wordsOf(text);
  const certainty = (at: number): number => {
    const [before, word] = [words[at - 1]!, words[at]!];
    const complete = isPredicate(before) || (/^(?:in|up|on)$/.test(before) && isPredicate(words[at - 2]));
    if (/^(?:is|are|was|were|has|have)$/.test(word)) return 0;
    if (complete && /^(?:an?|the)$/.test(words[at - 2] ?? '')) return 1;
    if (complete && (isVerb(word) || SUBJECTS.has(word)) && !isPredicate(word)) return 6;
    // "If I have time I eat" names its subject again.
    if (at > 2 && SUBJECTS.has(word) && word === words[0] && !UNFINISHED.has(before) && words[at + 1]) return 6;
    if ((UNFINISHED.has(before) && !complete) || PREPOSITIONS.has(word)) return 0;
    if (PLAIN_VERBS.has(word) && words[at + 1] && !before.endsWith('s')) return 6;
    if (
      isVerb(word) &&
      /^(?:an?|the|it|them|back)$/.test(words[at + 1] ?? '') &&
      !/^(?:the|an?)$/.test(words[at - 2] ?? '')
    )
      return 5;
    if (complete && !isPredicate(word)) return 4;
    if (isVerb(word)) return isAnyVerbForm(words[at + 1] ?? '') ? 2 : 3;
    if (/^(?:it|them)$/.test(words[at + 1] ?? '') && !UNFINISHED.has(word)) return 3;
    return at === words.length - (actionLength ?? 0) ? 1.5 : 1;
  };
  let [best, bestCertainty] = [words.length, actionLength ? 0 : 5];
  for (let at = 1; at < words.length; at++) {
    if (certainty(at) > bestCertainty) [best, bestCertainty] = [at, certainty(at)];
  }
  const typed = text.split(' ');
  return [typed.slice(0, best).join(' '), typed.slice(best).join(' ')];
}

/** "if needed" or "unless it is free": a condition with no action after it. */
export function isBareCondition(clause: string): boolean {
  const [keyword, ...words] = wordsOf(clause);
  const last = words.pop();
  const isComplete = isPredicate(last) || /^(?:is|are)$/.test(words.at(-1) ?? '');
  return /^(?:if|unless)$/.test(keyword!) && isComplete && !words.some((word) => isPredicate(word));
}

/** Whether what follows an answer is its action: "if not pick another", but not "if no reply close it". */
export function opensWithAction(text: string, answer: string): boolean {
  const [first = '', second] = wordsOf(text);
  return cutCondition(`ok ${first}`)[1] !== '' && (answer.toLowerCase() === 'not' || !isVerb(second));
}

/** "triages it" in "support triages it". */
export function withoutActor(step: string): string {
  const [, action, verb, object] = /^(?:the |an? |our )?\S+ ((\S+s)\b ?(\S*).*)$/i.exec(step) ?? [];
  const isAction = verb && (isAnyVerbForm(verb.toLowerCase()) || /^(?:it|them|the|an?)$/.test(object!));
  return isAction && !opensWithVerb(step) ? action! : step;
}

/** "picks" in "picks one", but not "phase" in "phase one". */
export const withoutPronoun = (step: string): string =>
  step.replace(/(?<!\S)(\S+) one$/i, (whole, verb: string) => (isAnyVerbForm(verb.toLowerCase()) ? verb : whole));

export const opensWithVerb = (text: string): boolean => isVerb(wordsOf(text.trim())[0]);

export const isNegated = (text: string): boolean =>
  wordsOf(text).some((word) => /^(?:not?|out|не|nicht|pas)$|n['’]t$|^[不未没]/.test(word));

export const isSuccess = (event: string): boolean => GOOD_OUTCOMES.has(wordsOf(event).at(-1)!) && !isNegated(event);
export const isSetback = (event: string): boolean =>
  (isNegated(event) ? GOOD_OUTCOMES : BAD_OUTCOMES).has(wordsOf(event).at(-1)!);

/** "payment" in "the payment is declined". Empty if the condition is no setback. */
export const subjectOfSetback = (condition: string): string =>
  isSetback(condition)
    ? wordsOf(condition)
        .slice(0, -1)
        .filter((word) => !UNFINISHED.has(word) && !/^(?:it|gets?)$|n['’]t$/.test(word))
        .join(' ')
    : '';

export const TRY_AGAIN = /(?:^|\band )(?:(?:they|we|you) (?:can |must )?)?(?:retry|try again)\b/i;

const SCENE =
  /^(?:(?:before|during|while|for (?:each|every)|in order to|depending on|based on|using|(?:in|on|at|from|inside|within|with) (?:the|an?|your|their|our)) .+|(?:every|each) (?:morning|evening|night|day|week|month|year|time.*|\w+day)|in the (?:morning|afternoon|evening|meantime)|on \w+days?|at (?:the (?:start|end)\b.*|[\d\p{Co}].{0,8})|after (?:about )?[\d\p{Co}]+ \w+|\w+(?:ful|[cnmeu]al|ous|ent|ate|ick|low)ly|meanwhile|however)$/iu;

/** Whether a clause only says when or why the next one happens. */
export function setsTheScene(clause: string): boolean {
  const [first, second, third] = wordsOf(clause);
  return SCENE.test(clause) || (first === 'to' && isVerb(second) && third !== undefined);
}

/** Whether the last item of a list is two steps ("rinse and dry") or one ("enter name and phone"). */
export function joinsTwoSteps(left: string, right: string): boolean {
  if (FIXED_PAIRS.test(`${left} and ${right}`)) return false;
  const [leftWords, rightWords] = [wordsOf(left), wordsOf(right)];
  if (isAnyVerbForm(rightWords[0]!) || rightWords.length > 2) return true;
  return leftWords.length === 1 || !isAnyVerbForm(leftWords[0]!);
}

/** "Add flour, sugar and eggs" is one step: a verb with an object, then bare nouns closed by "and". */
export function continuesObjects(head: string, items: readonly string[]): boolean {
  const [verb, ...object] = wordsOf(head);
  const nouns = items.flatMap((item) => item.split(/(?:^| )and /)).filter(Boolean);
  return (
    /^(?:add|mix|combine|enter|buy|collect|gather|chop|pack|provide|bring)s?$/.test(verb!) &&
    object.length > 0 &&
    !object.some((word) => PREPOSITIONS.has(word)) &&
    nouns.every((noun) => /^\p{L}+$/u.test(noun) && !isAnyVerbForm(noun.toLowerCase()) && !isPredicate(noun))
  );
}

/** "First open the app", but not "first aid". */
export function withoutOrdinal(text: string): string {
  const [, rest, word] = /^(?:first|second|third|next|last|now) ((\S+).*)$/i.exec(text) ?? [];
  const next = word?.toLowerCase() ?? '';
  const opensAction = SUBJECTS.has(next) || /^(?:the|it|it['’]s)$/.test(next) || (isVerb(next) && rest !== word);
  return opensAction ? rest! : text;
}

const ACTOR_THEN =
  /(?<=^|, |\band )(we|they|you|i|he|she|it|this|(?:(?:the|an?|our|your) (?:\S+ )?)?[^\s,]+)((?: (?:is|are|gets?|will|can|must|should))?) then (?=(\S+))/gi;
const ROLE = /^(?:user|customer|client|system|server|manager|admin|agent)s?$/;

/** "We then pay" as "then we pay", so that whoever acts is not cut off as a step. */
export const withThenFirst = (sentence: string): string =>
  sentence.replace(ACTOR_THEN, (whole, actor: string, auxiliary: string, next: string) => {
    const [words, verb] = [wordsOf(actor), next.toLowerCase()];
    const isPronoun = SUBJECTS.has(words[0]!) || /^(?:it|this)$/i.test(actor);
    const isInflected = !isVerb(verb) && isAnyVerbForm(verb);
    const noun = words.at(-1)!;
    const acts = ROLE.test(noun)
      ? noun.endsWith('s')
        ? isVerb(verb)
        : /[^si]s$/.test(verb)
      : words.length > 1 && !noun.endsWith('s') && isInflected;
    return isPronoun || auxiliary || acts ? `then ${actor}${auxiliary} ` : whole;
  });

/** These tell what a thing is like: "the test, which takes an hour". */
const DESCRIBES = /^(?:takes|looks|lets|gives|keeps|holds|shows|does|uses|stays|offers|serves|starts|ends)$/;

/** "…, who approves it" is the next step. Other such clauses only describe. */
export const withRelativeActionsParted = (line: string): string =>
  line.replace(/, (?:which|who) (?:(?:then|in turn) )?(?=([a-z]+s)\b)/g, (whole, verb: string) =>
    isAnyVerbForm(verb) && !DESCRIBES.test(verb) ? '; ' : whole,
  );

/** "Approved" and "rejected"; "in stock" and "out of stock". */
export function areOpposite(first: string, second: string): boolean {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  const has = (words: string[], outcomes: Set<string>): boolean => words.some((word) => outcomes.has(word));
  if (isNegated(first) !== isNegated(second)) return second.includes(a.at(-1)!) || first.includes(b.at(-1)!);
  return (has(a, GOOD_OUTCOMES) && has(b, BAD_OUTCOMES)) || (has(a, BAD_OUTCOMES) && has(b, GOOD_OUTCOMES));
}

/** What sets a condition apart from an earlier one on the same subject: "large" in "it is small", "it is large". */
export function otherCaseOf(first: string, second: string): string | null {
  const subjects = [/^.* |^/, /^.*?(?: is| are|['’]s) /i, /^.+? (?=[<>=≤≥]|(?:over|under|above|below) )/i].map(
    (pattern) => [first, second].map((text) => pattern.exec(text)?.[0]),
  );
  const shared = subjects.find(
    ([ours, theirs]) => ours !== undefined && ours.toLowerCase() === theirs?.toLowerCase(),
  )?.[1];
  return shared === undefined ? null : second.slice(shared.length);
}

/** A step that asks, as in "check if it is paid". */
export const ASKS =
  /\b(?:check|see|ask|verify|decide|determine|test|confirm|know|find out|even|as)s?(?: \S+){0,2}? ?$/i;

const DRAWING = '(?:flow ?chart|diagram|chart|flow|workflow|process|journey|pipeline)';

/** "Draw a flowchart of our checkout", which names the board. The group is the name. */
export const REQUEST = new RegExp(
  `^(?:please |can you |could you )?(?:(?:draw|sketch|map out|show me|i (?:need|want))(?: me)? (?:an? |the |our )?|(?:make|create)(?: me)? an? (?=(?:simple )?${DRAWING} (?:of|for|showing) ))(?:(?:simple )?${DRAWING} (?:of|for|showing|about) (.+?)|(.*${DRAWING}|how .+?))[?]?$`,
  'i',
);

/** "Checkout flow", which as a sentence of its own is a title. */
export const NAMES_A_FLOW = new RegExp(
  `^how (?:to|do|does|can) |^(?!(?:${[...VERBS].join('|')}) (?:an?|the) )(?:\\S+ ){1,4}${DRAWING}$`,
  'i',
);

const NAMES_AN_ACTIVITY =
  /(?:^| )(?:checkout|sign-?up|routine|procedure|recipe|life ?cycle|funnel|roadmap|checklist|steps|onboarding|hiring|fulfill?ment|registration|\S+ (?:handling|processing|planning|management))$/i;

/** "Grocery checkout", but not "Start checkout" or "She finishes onboarding". */
export function namesAnActivity(sentence: string): boolean {
  const words = wordsOf(sentence).slice(0, -1);
  const isNounToo = (word: string): boolean => /^(?:order|release|refund|invoice|return|store|email)$/.test(word);
  const makesAClause = (word: string): boolean =>
    SUBJECTS.has(word) || PREPOSITIONS.has(word) || (isAnyVerbForm(word) && !isNounToo(word));
  return words.length > 0 && words.length < 4 && NAMES_AN_ACTIVITY.test(sentence) && !words.some(makesAClause);
}

/** Whether the word after a capital and a full stop opens a sentence, and so is no surname. */
export const opensSentence = (word: string): boolean =>
  [VERBS, UNFINISHED, PREDICATES].some((words) => words.has(word.toLowerCase())) ||
  /^(?:then|next|finally|after|afterwards|if|otherwise|else|when|once|it)$/i.test(word);

export const GREETING = /^\s*(?:hi|hey|hello)(?: there)?(?:[!.]\s+|,\s+(?=(?:i|can|could|please)\b))/i;

/** A sentence about the drawing, not about what is drawn. */
export const REMARK =
  /^(?:please )?(?:(?:label )?(?:every|each|all)(?: the)? (?:step|box|arrow|node)(?:e?s)?\b|keep (?:it|the \w+) (?:simple|short|clean|small)$|one path\b|that['’]?s (?:it|all)$|let me know\b|(?:thanks|thank you)$|note:|make it (?:look )?(?:nice|pretty|simple|clear)$)/i;

export const PURPOSE = /^(?:(?:the|my|our) )?(?:goal|aim|purpose|objective|(?:target )?audience) ?: ?\S/i;
