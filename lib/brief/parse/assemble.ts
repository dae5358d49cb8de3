/**
 * Joins moves into a graph. It keeps the loose ends that the next step attaches to, and a stack of open decisions.
 * People mark where a branch starts and seldom where it ends, so `staysInBranch` reads that from the punctuation.
 */
import { QUESTION } from '../../layout/connections';
import type { Link, Step } from '../flow';
import { likeness, phraseOf, shareIn } from '../words';
import { areOpposite, isNegated, otherCaseOf, subjectOfSetback, TRY_AGAIN } from './english';
import type { Answer, Move } from './moves';
import type { References } from './references';
import type { Answers } from './vocabulary';

interface End {
  from: number;
  label: string;
}

interface Decision {
  step: Step;
  opener: Move;
  answers: Answers;
  /** The exits given so far. */
  exits: Map<string, End>;
  /** Its conditions cover every case, so nothing passes it by. */
  exhaustive: boolean;
  branch: Move;
  branchIsEmpty: boolean;
  finished: End[];
}

const GIVES_UP = /(?:^|\band )(?:stop|exit|abort|quit|give up|end)(?: (?:here|there))?$/i;
const DOES_AGAIN = /^(?:.* and )?(.+) again$/i;
/** How many moves ahead an "otherwise" may be and still claim the branch before it. */
const LOOKAHEAD = 40;
/** How many moves before a decision the step may be that is done "again". */
const LOOKBACK = 40;

const opposite = (answer: Answer): Answer => (answer === 'yes' ? 'no' : 'yes');
const opensOtherBranch = ({ kind }: Move): boolean => kind === 'otherwise' || kind === 'answer';

class Assembler {
  readonly steps: Step[] = [];
  private readonly arrivals: { end: End; target: Move; note?: string }[] = [];
  private readonly stepOf = new Map<Move, Step>();
  private readonly open: Decision[] = [];
  private ends: End[] = [];
  private at = 0;

  constructor(
    private readonly moves: readonly Move[],
    private readonly references: References,
  ) {
    for (const move of moves) {
      if (move.kind === 'if') this.takeCondition(move);
      else if (move.kind === 'answer') this.takeAnswer(move);
      else if (move.kind === 'otherwise') this.takeOtherwise(move);
      else this.takeStep(move);
      this.at++;
    }
  }

  links(): Link[] {
    const links = this.arrivals.flatMap(({ end, target, note }) => {
      const step = this.stepOf.get(target);
      return step ? { from: end.from, to: step.index, label: [end.label, note].filter(Boolean).join(': ') } : [];
    });
    return [...new Map(links.map((link) => [`${link.from} ${link.to} ${link.label}`, link])).values()];
  }

  private leadTo(target: Move, note?: string): void {
    for (const end of this.ends) this.arrivals.push({ end, target, note });
  }

  private draw(move: Move): Step {
    const known = this.stepOf.get(this.references.repeats.get(move) ?? move);
    const step = known ?? {
      index: this.steps.length,
      term: move.text,
      label: move.text,
      decision: false,
      section: move.line.section,
    };
    if (!known) this.steps.push(step);
    this.stepOf.set(move, step);
    if (!this.references.roots.has(move)) this.leadTo(move, move.via);
    this.ends = [{ from: step.index, label: '' }];
    return step;
  }

  private takeStep(move: Move): void {
    this.closeFinished(move);
    const decision = this.open.at(-1);
    if (decision) decision.branchIsEmpty = false;
    const jump = this.references.jumps.get(move);
    if (jump) {
      this.leadTo(jump.target, jump.purpose ?? move.via);
      // Outside a branch, what follows a loop is its way out.
      if (decision) this.ends = [];
      return;
    }
    const step = this.draw(move);
    const attempt = decision && this.attemptRepeatedBy(move, decision);
    if (attempt && this.ahead()[0]?.joint !== 'and') {
      this.leadTo(attempt);
      this.ends = [];
    } else if (decision && GIVES_UP.test(move.text)) {
      this.ends = [];
    } else if (
      QUESTION.test(move.text) &&
      ['step', 'jump'].includes(this.ahead()[0]?.kind ?? '') &&
      this.otherBranchesAhead() > (decision?.exits.size === 1 ? 1 : 0)
    ) {
      this.openDecision(step, move, { yes: 'yes', no: 'no' }, 'yes');
    }
  }

  /** The step before a decision that "retry" or "fix it and test again" leads back to. */
  private attemptRepeatedBy({ text }: Move, { opener }: Decision): Move | undefined {
    const [isRetry, action] = [TRY_AGAIN.test(text), DOES_AGAIN.exec(text)?.[1]];
    if (!isRetry && !action) return undefined;
    const at = this.moves.lastIndexOf(opener, this.at);
    const earlier = this.moves.slice(Math.max(0, at - (isRetry ? 1 : LOOKBACK)), at);
    return earlier.findLast(
      (move) => move.kind === 'step' && (isRetry || likeness(phraseOf(action!), phraseOf(move.text)) > 0),
    );
  }

  private takeCondition(move: Move & { kind: 'if' }): void {
    const top = this.open.at(-1);
    if (top && !top.branchIsEmpty && this.isAlternative(top, move)) {
      const first = top.exits.get('yes');
      if (first) first.label = top.opener.text;
      if (!areOpposite(top.opener.text, move.text)) top.step.label += ` / ${otherCaseOf(top.opener.text, move.text)}`;
      top.exhaustive = true;
      this.stepOf.set(move, top.step);
      return this.openBranch(top, move, `if ${move.text}`, move.text);
    }
    this.closeFinished(move);
    const outer = this.open.at(-1);
    if (outer) outer.branchIsEmpty = false;
    this.openDecision(this.draw(move), move, move.answers, move.answer);
  }

  private takeAnswer(move: Move & { kind: 'answer' }): void {
    const previous = this.moves[this.at - 1];
    const asked = previous?.kind === 'step' ? this.stepOf.get(previous) : undefined;
    const top = this.open.at(-1);
    // After "if it is not paid", "if it is" is the other exit.
    const contradicts = top?.opener.kind === 'if' && top.exits.has('yes') && isNegated(top.opener.text);
    const answer = contradicts ? 'no' : move.answer;
    const waiting = asked && QUESTION.test(asked.term) ? undefined : this.waitingFor(move, answer);
    if (waiting) this.openBranch(waiting, move, answer, waiting.answers[answer]);
    else if (asked) this.openDecision(asked, move, move.answers, move.answer);
    else this.takeStep(move);
  }

  private takeOtherwise(move: Move): void {
    const decision = this.waitingFor(move);
    if (!decision) {
      this.ends = this.ends.map(({ from }) => ({ from, label: move.text.toLowerCase() }));
      return;
    }
    const answer = decision.exits.has('no') ? 'yes' : 'no';
    this.openBranch(decision, move, answer, decision.exhaustive ? move.text.toLowerCase() : decision.answers[answer]);
  }

  /** The innermost decision that still lacks this exit. Those inside it are closed. */
  private waitingFor(move: Move, answer?: Answer): Decision | undefined {
    const lacks = ({ exits }: Decision): boolean =>
      answer ? !exits.has(answer) : !exits.has('yes') || !exits.has('no');
    const decision =
      this.open.findLast((each) => lacks(each) && each.opener.line.indent <= move.line.indent) ??
      this.open.findLast(lacks);
    while (decision && this.open.at(-1) !== decision) this.close();
    return decision;
  }

  private openDecision(step: Step, opener: Move, answers: Answers, answer: Answer): void {
    step.decision = true;
    const decision = {
      step,
      opener,
      answers,
      exits: new Map(),
      exhaustive: false,
      branch: opener,
      branchIsEmpty: true,
      finished: [],
    };
    this.open.push(decision);
    this.ends = [];
    this.openBranch(decision, opener, answer, answers[answer]);
  }

  private openBranch(decision: Decision, move: Move, exit: string, label: string): void {
    const end = { from: decision.step.index, label };
    decision.finished.push(...this.ends);
    decision.exits.set(exit, end);
    Object.assign(decision, { branch: move, branchIsEmpty: true });
    this.ends = [end];
  }

  private close(): void {
    const { step, exits, answers, exhaustive, finished } = this.open.pop()!;
    this.ends = [...finished, ...this.ends];
    if (exits.size === 1 && !exhaustive)
      this.ends.push({ from: step.index, label: answers[opposite(exits.has('yes') ? 'yes' : 'no')] });
  }

  private closeFinished(move: Move): void {
    while (this.open.length && !this.staysInBranch(this.open.at(-1)!, move)) this.close();
  }

  private staysInBranch({ branch, branchIsEmpty, exits, opener }: Decision, move: Move): boolean {
    if (branchIsEmpty) return true;
    if (this.ends.length === 0 || move.joint === 'finally') return false;
    if (move.line !== branch.line && move.line.indent > branch.line.indent) return true;
    if (exits.size === 1 && this.otherBranchesAhead() > (move.kind === 'if' ? 1 : 0)) return true;
    if (move.kind === 'if') return this.isSetbackOfLastStep(move);
    if (this.references.jumps.has(move)) return true;
    if (move.sentence !== branch.sentence || move.joint === 'semicolon') return false;
    const rest = this.ahead().filter(({ sentence }) => sentence === move.sentence);
    const nextTurn = rest.find((later) => later.kind !== 'step');
    if (move.joint === 'and' || (nextTurn && this.references.jumps.has(nextTurn))) return true;
    return this.opensSentence(branch) || (opener.kind === 'if' && this.opensSentence(opener) && move.joint !== 'then');
  }

  /** "If there is a card, charge it. If the charge fails, …" asks only after charging. */
  private isSetbackOfLastStep({ text }: Move): boolean {
    const subject = subjectOfSetback(text);
    return subject !== '' && shareIn(phraseOf(subject), phraseOf(this.moves[this.at - 1]!.text)) === 1;
  }

  private opensSentence(move: Move): boolean {
    return this.moves[this.moves.lastIndexOf(move, this.at) - 1]?.sentence !== move.sentence;
  }

  private ahead(): Move[] {
    return this.moves.slice(this.at + 1, this.at + 1 + LOOKAHEAD);
  }

  /** How many times "otherwise" or an answer comes before the next condition or question. */
  private otherBranchesAhead(): number {
    const ahead = this.ahead();
    const opensDecision = (move: Move, i: number): boolean =>
      move.kind === 'if' ||
      QUESTION.test(move.text) ||
      (move.kind === 'answer' && move.answer === 'yes' && ahead[i + 2]?.kind === 'answer');
    const end = ahead.findIndex(opensDecision);
    return ahead.slice(0, end < 0 ? undefined : end).filter(opensOtherBranch).length;
  }

  /** "If it is small … If it is large …" are exits of one decision. */
  private isAlternative({ opener, exits }: Decision, move: Move): boolean {
    if (opener.kind !== 'if' || exits.has('no') || move.joint === 'then' || move.line.indent > opener.line.indent)
      return false;
    if (areOpposite(opener.text, move.text)) return true;
    const otherCase = otherCaseOf(opener.text, move.text);
    const isSpaced = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u.test(move.text);
    const hasOwnOtherwise =
      move.sentence !== opener.sentence && this.otherBranchesAhead() > 0 && otherCase === move.text;
    return isSpaced && otherCase !== null && !hasOwnOtherwise;
  }
}

export function assemble(moves: readonly Move[], references: References): { steps: Step[]; links: Link[] } {
  const assembler = new Assembler(moves, references);
  return { steps: assembler.steps, links: assembler.links() };
}
