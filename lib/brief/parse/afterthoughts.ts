/** People list the happy path and add a setback afterwards: "Cart, pay, done. If payment fails, go back to cart." */
import { phraseOf, shareIn } from '../words';
import { areOpposite, isSuccess, subjectOfSetback, TRY_AGAIN } from './english';
import type { Move } from './moves';

/** How far back the step that a setback names may lie. */
const LOOKBACK = 60;

function sentencesOf(moves: readonly Move[]): Move[][] {
  const sentences: Move[][] = [];
  for (const move of moves) {
    const continues = move.sentence === sentences.at(-1)?.[0]!.sentence;
    if (continues || (sentences.length && (move.kind === 'otherwise' || move.kind === 'answer')))
      sentences.at(-1)!.push(move);
    else sentences.push([move]);
  }
  return sentences;
}

/** Puts each sentence that only sends the flow back right after the step that it speaks of. */
export function withSetbacksInPlace(moves: readonly Move[]): Move[] {
  const placed: Move[] = [];
  let isPlainSoFar = true;
  const sentences = sentencesOf(moves);
  for (const [i, sentence] of sentences.entries()) {
    const next = sentences[i + 1]?.[0];
    const [first, ...others] = sentence as [Move, ...Move[]];
    const last = sentence.at(-1)!;
    const goesBack =
      first.kind === 'if' &&
      !(next?.kind === 'if' && areOpposite(first.text, next.text) && isSuccess(next.text)) &&
      others.slice(0, -1).every(({ kind }) => kind === 'step') &&
      ((last.kind === 'jump' && last.back) || TRY_AGAIN.test(last.text));
    const subject = isPlainSoFar && goesBack && !first.line.listed ? subjectOfSetback(first.text) : '';
    const wanted = phraseOf(subject);
    const named = subject
      ? placed.slice(-LOOKBACK).findLast(({ kind, text }) => kind === 'step' && shareIn(wanted, phraseOf(text)) === 1)
      : undefined;
    placed.splice(named ? placed.lastIndexOf(named) + 1 : placed.length, 0, ...sentence);
    if (!named && sentence.some(({ kind }) => kind !== 'step')) isPlainSoFar = false;
  }
  return placed;
}
