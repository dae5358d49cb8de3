/** Finds the steps that moves refer to: the target of "go back to", and a name that a chain of arrows uses again. */
import { likeness, phraseOf, shareIn, spellingOf, type Phrase } from '../words';
import type { Move } from './moves';
import type { Vocabulary } from './vocabulary';

interface Jump {
  target: Move;
  /** What else it says, as "fix typos" in "go back to draft and fix typos". */
  purpose?: string;
}

export interface References {
  /** Moves that draw nothing and lead to the step of another move. */
  jumps: Map<Move, Jump>;
  /** Steps that a chain of arrows names again. */
  repeats: Map<Move, Move>;
  /** The first steps of chains that join the flow by such a name, not by following the text before. */
  roots: Set<Move>;
}

function findJumps(moves: readonly Move[], vocabulary: Vocabulary, reveal: (text: string) => string): Map<Move, Jump> {
  const phrases = new Map<Move, Phrase>();
  const phraseFor = (move: Move): Phrase =>
    phrases.get(move) ?? phrases.set(move, phraseOf(reveal(move.text))).get(move)!;
  const jumps = new Map<Move, Jump>();
  const drawn = moves.filter(({ kind }) => kind === 'step' || kind === 'if');
  const earlier: Move[] = [];

  const targetOf = (jump: Move & { kind: 'jump' }, inBranch: boolean): Move | undefined => {
    const number = Number(vocabulary.stepNumber.exec(jump.target)?.[1]);
    const numbered = number ? drawn.find(({ line }) => line.number === number) : undefined;
    if (numbered) return numbered;
    if (!jump.target || /^(?:the )?previous(?: step)?$/i.test(jump.target))
      return earlier.findLast(({ kind }) => kind === 'step');
    const wanted = phraseOf(reveal(jump.target));
    const scoreOf = (move: Move): number => {
      const phrase = phraseFor(move);
      if (!jump.back) return inBranch && likeness(wanted, phrase) === 1 ? 1 : 0;
      // "Borrow a library book, read it, return to the library" is no loop.
      if (!inBranch && /^return/i.test(jump.text)) return Math.floor(likeness(wanted, phrase));
      return likeness(wanted, phrase) || (shareIn(wanted, phrase) >= 0.5 && !number ? 0.1 : 0);
    };
    let [best, bestScore]: [Move | undefined, number] = [undefined, 0];
    for (const move of jump.back ? earlier : drawn) {
      // A step wins over a condition that only mentions it, and the nearer of two equals wins.
      const score = scoreOf(move) / (move.kind === 'if' ? 2 : 1);
      if (score > 0 && score >= bestScore) [best, bestScore] = [move, score];
    }
    if (best || !jump.back) return best;
    return vocabulary.beginning.test(jump.target) ? earlier[0] : earlier[number - 1];
  };

  const resolve = (jump: Move & { kind: 'jump' }, inBranch: boolean): Jump | undefined => {
    const whole = targetOf(jump, inBranch);
    const [, name, purpose] = /^(.+?) (?:and|to|for) (.+)$/i.exec(jump.target) ?? [];
    const namesWhole = whole && shareIn(phraseOf(reveal(jump.target)), phraseFor(whole)) === 1;
    const target = name && !namesWhole ? targetOf({ ...jump, target: name }, inBranch) : undefined;
    return target ? { target, purpose } : whole && { target: whole };
  };

  let branchingSentence = -1;
  moves.forEach((move, i) => {
    if (move.kind !== 'step' && move.kind !== 'jump') branchingSentence = move.sentence;
    const inBranch = moves[i - 1]?.kind !== 'step' || move.joint === 'and' || move.sentence === branchingSentence;
    const jump = move.kind === 'jump' && earlier.length ? resolve(move, inBranch) : undefined;
    if (jump) jumps.set(move, jump);
    else if (move.kind !== 'answer' && move.kind !== 'otherwise') earlier.push(move);
  });
  return jumps;
}

function chainsOf(moves: readonly Move[]): Move[][] {
  const chains: Move[][] = [];
  for (const move of moves) {
    if (move.joint === 'arrow' && chains.length) chains.at(-1)!.push(move);
    else chains.push([move]);
  }
  return chains;
}

export function referencesIn(
  moves: readonly Move[],
  vocabulary: Vocabulary,
  reveal: (text: string) => string,
): References {
  const [repeats, roots, named] = [new Map<Move, Move>(), new Set<Move>(), new Map<string, Move>()];
  for (const chain of chainsOf(moves)) {
    const steps = chain
      .filter(({ kind }) => kind === 'step')
      .map((move) => ({ move, name: spellingOf(reveal(move.text)) }));
    for (const { move, name } of chain.length > 1 ? steps : []) {
      if (!named.has(name)) continue;
      repeats.set(move, named.get(name)!);
      if (chain[0]!.kind === 'step') roots.add(chain[0]!);
    }
    for (const { move, name } of steps) if (!named.has(name)) named.set(name, move);
  }
  return { jumps: findJumps(moves, vocabulary, reveal), repeats, roots };
}
