import { chainsOf, gapCost, LONGEST_GAP, strongest, type Chain } from './chains';
import { firstIndex, weightOf } from './text';
import type { Work } from '../work';
import type { TextIndex } from './text-index';

/** Context that does not touch the place counts only above this, since short phrases recur everywhere. */
const CHANCE = 8;
/** Context that expects the quote this many characters away counts half. */
const HALF_DISTANCE = 80;

/**
 * The text on one side of a quote, and where the page still holds it. A suffix is handled as the prefix of the
 * mirrored page, so both sides share one logic.
 */
export class Context {
  private constructor(
    private readonly page: string,
    private readonly text: string,
    private readonly side: 'prefix' | 'suffix',
    private readonly chains: readonly Chain[],
  ) {}

  static *find(index: TextIndex, text: string, side: 'prefix' | 'suffix'): Work<Context> {
    const runs = yield* index.runsOf(text);
    if (side === 'suffix') {
      for (const run of runs) {
        run.from = text.length - run.from - run.length;
        run.at = index.text.length - run.at - run.length;
      }
      runs.sort((a, b) => a.at - b.at);
    }
    const chains = yield* chainsOf(runs, weightOf(text) / text.length);
    return new Context(
      index.text,
      text,
      side,
      chains.filter(({ score }) => score > CHANCE),
    );
  }

  /** The offsets at which this context most strongly expects the quote's edge. */
  expectedEdges(count: number): number[] {
    return strongest(this.chains, count).map(({ last }) => this.mirrored(last.at + this.text.length - last.from));
  }

  /** How much of the context stands unchanged right against an edge, in letters. */
  touching(edge: number): number {
    const { page, text } = this;
    let length = 0;
    if (this.side === 'prefix') {
      while (length < text.length && text[text.length - 1 - length] === page[edge - 1 - length]) length++;
      return weightOf(text, text.length - length);
    }
    while (length < text.length && text[length] === page[edge + length]) length++;
    return weightOf(text, 0, length);
  }

  /** How much of the context leads up to an edge, across edits, in letters. */
  support(edge: number): number {
    const target = this.mirrored(edge);
    let best = this.touching(edge);
    for (let i = this.firstChainFrom(target - LONGEST_GAP); i < this.chains.length; i++) {
      const { last, score } = this.chains[i]!;
      if (last.at >= target) break;
      const overlap = Math.max(0, last.at + last.length - target);
      const inPattern = this.text.length - last.from - last.length + overlap;
      const inPage = target - last.at - last.length + overlap;
      const kept = score * (1 - overlap / Math.max(last.length, score));
      const fading = HALF_DISTANCE / (HALF_DISTANCE + Math.abs(inPage - inPattern));
      best = Math.max(best, fading * kept - gapCost(inPattern, inPage) - (inPattern + inPage ? CHANCE : 0));
    }
    return best;
  }

  private mirrored(offset: number): number {
    return this.side === 'prefix' ? offset : this.page.length - offset;
  }

  private firstChainFrom(offset: number): number {
    return firstIndex(this.chains.length, (i) => this.chains[i]!.last.at >= offset);
  }
}
