/** Joins shared runs into chains that keep their order, which is how edited text still resembles what it was. */
import type { Work } from '../work';
import type { Run } from './text-index';

export interface Chain {
  first: Run;
  last: Run;
  /** In letters: what its runs say, less the cost of the gaps between them. */
  score: number;
  /** Characters of the pattern that it accounts for. */
  covered: number;
}

/** Text put in or taken out between two runs may be this long. */
export const LONGEST_GAP = 1_200;
/** Earlier runs tried for each run, which bounds the cost on repetitive pages. */
const LOOK_BACK = 80;
const RUNS_IN_A_SLICE = 1_000;

/** The price of skipping characters of the pattern and of the page. It outweighs a word shared by chance. */
export const gapCost = (inPattern: number, inPage: number): number =>
  inPattern + inPage === 0 ? 0 : 2 + Math.sqrt(inPattern + inPage) + Math.min(inPattern, inPage) / 20;

/** For each run, the best chain that ends with it. `runs` are in page order; `density` is the letters in a character. */
export function* chainsOf(runs: readonly Run[], density: number, longestGap = LONGEST_GAP): Work<Chain[]> {
  const chains: Chain[] = [];
  for (const [i, run] of runs.entries()) {
    const best = { first: run, last: run, score: run.length * density, covered: run.length };
    for (let k = i - 1; k >= Math.max(0, i - LOOK_BACK); k--) {
      const { first, last, score, covered } = chains[k]!;
      const inPattern = run.from - last.from - last.length;
      const inPage = run.at - last.at - last.length;
      const overlap = Math.max(0, -inPattern, -inPage);
      if (overlap >= run.length || inPage > longestGap) continue;
      const joined = score + (run.length - overlap) * density - gapCost(inPattern + overlap, inPage + overlap);
      if (joined > best.score) Object.assign(best, { first, score: joined, covered: covered + run.length - overlap });
    }
    chains.push(best);
    if (i % RUNS_IN_A_SLICE === RUNS_IN_A_SLICE - 1) yield;
  }
  return chains;
}

/** The strongest chains, no two of them starting with the same run. */
export function strongest(chains: readonly Chain[], count: number): Chain[] {
  const byStart = new Map<Run, Chain>();
  for (const chain of chains) {
    if (chain.score > (byStart.get(chain.first)?.score ?? 0)) byStart.set(chain.first, chain);
  }
  return [...byStart.values()].sort((a, b) => b.score - a.score).slice(0, count);
}
