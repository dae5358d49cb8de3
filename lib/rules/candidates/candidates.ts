/** From a rejection to the rules that may explain it. Each is tried on the engine, so what is offered really blocks it. */
import { touchedIds } from '../../board/change';
import { Draft } from '../../board/draft';
import { editsOf, type Item } from '../../board/items';
import type { Scene } from '../../board/scene';
import { isSameRule, newRule, type RuleSpec, type Violation } from '../rule';
import { enabledRules, flagsOf, newViolations } from '../violations';
import { diagramGuesses } from './diagram-guesses';
import { floorGuesses } from './floor-guesses';
import { generalGuesses } from './general-guesses';

export interface Candidate {
  spec: RuleSpec;
  because: string;
  /** What it would flag on the board today. */
  flags: Violation[];
}

const CANDIDATES_SHOWN = 6;
/** The person has put up with what is on the board, so a rule that condemns it is less likely to be theirs. */
const DOUBT = { perFlag: 3, most: 18 };

/** One rejected item, tried on the board as it is now. */
export class Trial {
  /** The board with the item applied, and with whatever it needs. */
  readonly after: Scene;
  private readonly before: Scene;
  private readonly touched: string[];

  constructor(
    private readonly board: Scene,
    private readonly item: Item,
    proposal: readonly Item[],
  ) {
    const needed = new Set(item.needs);
    for (const id of needed) proposal.find((each) => each.id === id)?.needs.forEach((next) => needed.add(next));
    const supports = proposal.filter(({ id, status }) => needed.has(id) && status !== 'accepted');
    this.before = Draft.of(board, editsOf(supports));
    this.after = Draft.of(this.before, item.edits);
    this.touched = touchedIds(item.edits);
  }

  isBlockedBy(spec: RuleSpec): boolean {
    return newViolations(this.before, this.after, this.touched, [newRule(spec, 'rejection')]).length > 0;
  }

  /** The likeliest first. None if the item is not about an element, or no longer changes it. */
  candidates(): Candidate[] {
    const { board, after, item } = this;
    const rejected = { before: board, after, was: board.element(item.id), now: after.element(item.id) };
    const guesses = [...(board.header.floor ? floorGuesses : diagramGuesses)(rejected), ...generalGuesses(rejected)];
    const known: RuleSpec[] = enabledRules(board);
    const ranked = guesses.flatMap(({ spec, because, likelihood }) => {
      if (known.some((other) => isSameRule(other, spec)) || !this.isBlockedBy(spec)) return [];
      known.push(spec);
      const flags = flagsOf(spec, board);
      return [{ spec, because, flags, score: likelihood - Math.min(DOUBT.most, DOUBT.perFlag * flags.length) }];
    });
    return ranked.sort((a, b) => b.score - a.score).slice(0, CANDIDATES_SHOWN);
  }
}
