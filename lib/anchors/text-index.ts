import type { Work } from '../work';

/** A stretch that a pattern and the page have in common: `from` in the pattern, `at` in the page. */
export interface Run {
  from: number;
  at: number;
  length: number;
}

const GRAM = 4;
const GRAMS_IN_A_SLICE = 50_000;
/** The places looked at for one pattern. Rare grams go first, so a repetitive page costs no more than another. */
const PROBES = 2_500;

/** A page's text, with an index of its four-character grams that is built when first needed. */
export class TextIndex {
  private grams: { latest: Int32Array; counts: Int32Array; earlier: Int32Array } | undefined;
  private readonly bits: number;

  constructor(readonly text: string) {
    this.bits = Math.min(20, Math.max(12, Math.ceil(Math.log2(text.length + 1)) + 1));
  }

  /** The stretches that the page shares with a pattern, each as long as it can be, in page order. */
  *runsOf(pattern: string): Work<Run[]> {
    const { text } = this;
    const { latest, counts, earlier } = (this.grams ??= yield* this.build());
    const seeds = Array.from({ length: Math.max(0, pattern.length - GRAM + 1) }, (_, from) => ({
      from,
      slot: this.slotOf(pattern, from),
    })).sort((a, b) => counts[a.slot]! - counts[b.slot]!);
    const runs: Run[] = [];
    const byDiagonal = new Map<number, Run[]>();
    let probes = PROBES + pattern.length;
    for (const { from, slot } of seeds) {
      if ((probes -= counts[slot]!) < 0) break;
      for (let at = latest[slot]!; at >= 0; at = earlier[at]!) {
        const known = byDiagonal.get(at - from) ?? [];
        if (known.some((run) => run.from <= from && from < run.from + run.length)) continue;
        let [before, after] = [0, 0];
        while (from + after < pattern.length && pattern[from + after] === text[at + after]) after++;
        if (after < GRAM) continue;
        while (before < from && pattern[from - before - 1] === text[at - before - 1]) before++;
        const run = { from: from - before, at: at - before, length: before + after };
        runs.push(run);
        byDiagonal.set(at - from, [...known, run]);
      }
    }
    yield;
    return runs.sort((a, b) => a.at - b.at);
  }

  private *build(): Work<NonNullable<TextIndex['grams']>> {
    const latest = new Int32Array(2 ** this.bits).fill(-1);
    const counts = new Int32Array(2 ** this.bits);
    const earlier = new Int32Array(this.text.length);
    for (let at = 0; at + GRAM <= this.text.length; at++) {
      const slot = this.slotOf(this.text, at);
      earlier[at] = latest[slot]!;
      latest[slot] = at;
      counts[slot]!++;
      if (at % GRAMS_IN_A_SLICE === 0) yield;
    }
    return { latest, counts, earlier };
  }

  private slotOf(text: string, at: number): number {
    let hash = 0;
    for (let i = 0; i < GRAM; i++) hash = Math.imul(hash ^ text.charCodeAt(at + i), 0x9e3779b1);
    return hash >>> (32 - this.bits);
  }
}
