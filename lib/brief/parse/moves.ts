/** Reads each clause as moves: a step, a condition, the start of another branch, or a jump. */
import { LIMITS } from '../../limits';
import { trimmed, withoutTrailingAnd, type Clause } from './clauses';
import { ASKS, cutCondition, opensWithAction } from './english';
import { opensBranch, withLeadInsResolved } from './lead-ins';
import { COLON, DASH } from './outline';
import type { Answers, Vocabulary } from './vocabulary';

export type Answer = keyof Answers;

type Meaning =
  | { kind: 'step' }
  /** `text` is the condition, and `answer` the exit that the next moves lie on. */
  | { kind: 'if'; answer: Answer; answers: Answers }
  /** "If so", "no:". */
  | { kind: 'answer'; answer: Answer; answers: Answers }
  | { kind: 'otherwise' }
  /** If no step fits the target, as in "return to sender", it is a step itself. */
  | { kind: 'jump'; target: string; back: boolean };

export type Move = Clause & Meaning;

const GO_TO =
  /^(?:go|skip|jump|proceed|continue)(?: straight| ahead| on)? (?:to|with) (?<target>.+)$|^goto (?<other>.+)$/i;
const REPEAT = /^(?:repeat (?:steps? )?(?<step>\d+)(?: ?(?:-|–|to) ?\d+)?|start (?:over|again)|go back)$/i;
const OTHER_CONDITION = /^(?<action>.*?) ?\b(?<word>until|till|unless|when(?:ever)?|while) (?<condition>.+)$/i;
const PRONOUNS = /^(?:we|they|you|i|it|he|she|just|please|(?:the )?\w+ (?=(?:is|are) ))? ?(?:is|are|must|should)?$/i;

class MoveReader {
  private depth = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly clause: Clause,
    private readonly next: Clause | undefined,
  ) {}

  read(text: string): Move[] {
    if (!text) return [];
    if (++this.depth > LIMITS.nesting) return [this.move(text, { kind: 'step' })];
    return (
      this.otherwise(text) ??
      this.answer(text) ??
      this.condition(text) ??
      this.jump(text) ?? [this.move(text, { kind: 'step' })]
    );
  }

  private move(text: string, meaning: Meaning): Move {
    return { ...this.clause, text, ...meaning };
  }

  /** The moves of the rest of a clause, which are bound to what came before them. */
  private rest(text: string): Move[] {
    return this.read(trimmed(text).replace(/^[-–—] /, '')).map((move) => ({ ...move, joint: 'and', via: undefined }));
  }

  private otherwise(text: string): Move[] | null {
    const found = this.vocabulary.otherwise.exec(`${text},`);
    return found?.index === 0
      ? [this.move(found[0], { kind: 'otherwise' }), ...this.rest(text.slice(found[0].length))]
      : null;
  }

  private answerIn(word: string): Answer | null {
    return this.vocabulary.yes.test(word) ? 'yes' : this.vocabulary.no.test(word) ? 'no' : null;
  }

  private answer(text: string): Move[] | null {
    const word = text.split(/ ?[:：]| [-–—] /)[0]!;
    const answer = this.answerIn(word);
    if (!answer || (word === text && !this.next)) return null;
    return [
      this.move(word, { kind: 'answer', answer, answers: this.vocabulary.answersFor(word) }),
      ...this.rest(text.slice(word.length).trim()),
    ];
  }

  /** Whether the action of a condition is still to come, in the next clause. */
  private get actionFollows(): boolean {
    const { next, clause, vocabulary } = this;
    if (!next || opensBranch(next, vocabulary)) return false;
    return next.sentence === clause.sentence
      ? next.joint !== 'semicolon'
      : COLON.test(clause.line.text.at(-1)!) || next.line.indent > clause.line.indent;
  }

  private cut(text: string): [condition: string, action: string] {
    for (const mark of [COLON, this.vocabulary.so, this.vocabulary.ifSuffix, DASH]) {
      const found = mark.exec(text);
      if (found?.index) return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length)];
    }
    const first = text.split(' ', 1)[0]!;
    const rest = text.slice(first.length);
    const answers = this.answerIn(first) && (!this.actionFollows || this.vocabulary.back.test(rest));
    if (/^(?:yes|so)$/i.test(first) || (answers && opensWithAction(rest.trim(), first))) return [first, rest];
    const jump = this.vocabulary.back.exec(text)?.groups?.before;
    if (jump) {
      const [condition, action] = cutCondition(
        jump.trim(),
        this.vocabulary.trailingAnd.test(jump.trim()) ? 2 : undefined,
      );
      return [condition, `${action} ${text.slice(jump.length)}`];
    }
    if (this.answerIn(text)) return [text, ''];
    if (this.actionFollows) return cutCondition(text);
    // In "if it is paid, then if …" the action is another decision.
    if (this.next?.joint === 'then' && this.next.sentence === this.clause.sentence) return cutCondition(text);
    const outcome = this.vocabulary.outcome.exec(text)?.[0];
    if (outcome) return [outcome, text.slice(outcome.length)];
    // The two branches tend to be worded alike.
    const otherBranch = this.next?.text.replace(this.vocabulary.otherwise, '').trim();
    return cutCondition(text, otherBranch?.split(' ').length ?? 1);
  }

  private branch(condition: string, keyword: string, answer: Answer = 'yes'): Move {
    const answers = this.vocabulary.answersFor(keyword);
    const given = this.answerIn(condition);
    return this.move(condition, given ? { kind: 'answer', answer: given, answers } : { kind: 'if', answer, answers });
  }

  private condition(text: string): Move[] | null {
    const found = this.vocabulary.if.exec(text);
    if (!found) return this.conditionWithoutIf(text);
    const [before, after] = [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
    const lead = withoutTrailingAnd(before, this.vocabulary);
    if (!after) return null;
    if (!lead || lead !== before || /[:：]$/.test(before) || this.vocabulary.so.test(after)) {
      const [condition, action] = this.cut(after);
      return [...this.read(lead), this.branch(condition, found[0]), ...this.rest(action)];
    }
    // "Ship it if it is paid" branches only if it has another side; "add salt if needed" is one step.
    const hasOtherSide = this.next && `${this.next.text},`.search(this.vocabulary.otherwise) === 0;
    if (ASKS.test(before) || !(hasOtherSide || this.vocabulary.back.test(before) || REPEAT.test(before))) return null;
    const [condition, action] = cutCondition(after);
    if (action) return [...this.read(before), this.branch(condition, found[0]), ...this.rest(action)];
    return [this.branch(after, found[0]), ...this.rest(before.replace(/ only$/i, ''))];
  }

  private conditionWithoutIf(text: string): Move[] | null {
    if (this.vocabulary.ifSuffix.exec(text)?.index) {
      const [condition, action] = this.cut(text);
      return [this.branch(condition, ''), ...this.rest(action)];
    }
    const { action, word, condition } = OTHER_CONDITION.exec(text)?.groups ?? {};
    if (!word || !condition) return null;
    const answer = /^wh/i.test(word) ? 'yes' : 'no';
    if (!action) {
      const [exception, usualAction] = this.cut(condition);
      return /^unless/i.test(word) ? [this.branch(exception, 'if', answer), ...this.rest(usualAction)] : null;
    }
    if (/^(?:repeat|loop)(?: this| that| it)?$/i.test(action))
      return [this.branch(condition, 'if', answer), ...this.rest('go back')];
    const loops = this.vocabulary.back.test(action) || REPEAT.test(action);
    return loops ? [this.branch(condition, 'if', answer), ...this.rest(action)] : null;
  }

  private jump(text: string): Move[] | null {
    const repeat = REPEAT.exec(text);
    if (repeat) {
      const target = repeat.groups!.step ?? (/^start/i.test(text) ? 'start' : '');
      return [this.move(text, { kind: 'jump', target, back: true })];
    }
    const back = (this.vocabulary.back.exec(text) ?? this.vocabulary.backSuffix.exec(text))?.groups;
    if (!back) {
      const onward = GO_TO.exec(text)?.groups;
      return onward ? [this.move(text, { kind: 'jump', target: (onward.target ?? onward.other)!, back: false })] : null;
    }
    const before = back.before?.trim() ?? '';
    const jump = { kind: 'jump', target: back.target!.trim(), back: true } as const;
    const lead = withoutTrailingAnd(before.replace(/[并並]且?$/, ' and'), this.vocabulary);
    if (lead === before || !lead) {
      // "Send the form back to the author" is a step of its own.
      return PRONOUNS.test(lead) || /^the \w+$/i.test(lead) ? [this.move(text, jump)] : null;
    }
    return [this.move(lead, { kind: 'step' }), { ...this.move(text.slice(back.before!.length), jump), joint: 'and' }];
  }
}

export const movesOf = (clauses: readonly Clause[], vocabulary: Vocabulary): Move[] =>
  withLeadInsResolved(clauses, vocabulary).flatMap((clause, i, all) =>
    new MoveReader(vocabulary, clause, all[i + 1]).read(clause.text),
  );
