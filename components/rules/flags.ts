import type { Scene } from '@/lib/board/scene';
import type { Violation } from '@/lib/rules/rule';
import { phraseOf, selector } from '@/lib/rules/selector';

/** What a rule would mark if it were adopted now, in a sentence. */
export function flagsText(flags: readonly Violation[], scene: Scene): string {
  if (flags.length === 0) return 'Flags nothing today.';
  const ids = [...new Set(flags.flatMap(({ elements }) => elements.slice(0, 1)))];
  return `Would flag ${ids.length ? phraseOf(selector({ ids }), scene) : 'the board as it is'} today.`;
}
