/** New tables on their way into a plan. Each has passed the rule engine together with those before it. */
import { Draft } from '../../board/draft';
import type { Rule } from '../../rules/rule';
import type { FloorObject } from '../catalogue';
import type { Judge } from '../judge';
import { footprintOf } from '../survey';
import type { Task } from '../task';

/** What the floor as a whole still has room for. */
export interface Allowance {
  seats: number;
  area: number;
  tables: number;
}

export const allows = (allowance: Allowance, table: FloorObject): boolean =>
  table.seats <= allowance.seats && footprintOf(table) <= allowance.area && allowance.tables > 0;

export const less = (allowance: Allowance, table: FloorObject): Allowance => ({
  seats: allowance.seats - table.seats,
  area: allowance.area - footprintOf(table),
  tables: allowance.tables - 1,
});

export class SeatingDraft {
  readonly tables: FloorObject[] = [];
  readonly scene: Draft;
  seats = 0;
  /** The rule that last turned a table away. */
  objector: Rule | undefined;
  private serial = 0;

  constructor(
    private readonly judge: Judge,
    public allowance: Allowance,
    passed: readonly FloorObject[] = [],
  ) {
    this.scene = new Draft(judge.scene);
    for (const table of passed) this.keep(this.numbered(table));
  }

  /** Takes candidates in order until it has this many seats. It asks for no more of them than it needs. */
  *fill(candidates: Iterable<FloorObject | undefined>, goal: number): Task<void> {
    let [batch, seats, allowance]: [FloorObject[], number, Allowance] = [[], this.seats, this.allowance];
    for (const candidate of candidates) {
      yield;
      if (!candidate) continue;
      // The batch may lose tables, and so leave room for this one after all.
      if (!allows(allowance, candidate) && batch.length) {
        yield* this.admit(batch);
        [batch, seats, allowance] = [[], this.seats, this.allowance];
      }
      if (!allows(allowance, candidate)) continue;
      batch.push(this.numbered(candidate));
      [seats, allowance] = [seats + candidate.seats, less(allowance, candidate)];
      if (seats < goal) continue;
      yield* this.admit(batch);
      if (this.seats >= goal) return;
      [batch, seats, allowance] = [[], this.seats, this.allowance];
    }
    yield* this.admit(batch);
  }

  /** Most batches pass whole. Otherwise the tables at fault are dropped, or found by halving if none is named. */
  private *admit(batch: readonly FloorObject[]): Task<void> {
    if (batch.length === 0) return;
    const objections = this.judge.objections(batch, this.scene);
    yield;
    if (objections.length === 0) return batch.forEach((table) => this.keep(table));
    this.objector = objections[0]!.rule;
    if (batch.length === 1) return;
    const named = new Set(objections.flatMap(({ elements }) => (elements.length === 1 ? elements : [])));
    const rest = batch.filter(({ id }) => !named.has(id));
    if (rest.length < batch.length && rest.length > batch.length / 2) return yield* this.admit(rest);
    yield* this.admit(batch.slice(0, batch.length >> 1));
    yield* this.admit(batch.slice(batch.length >> 1));
  }

  private numbered(table: FloorObject): FloorObject {
    return { ...table, id: `candidate-${this.serial++}` };
  }

  private keep(table: FloorObject): void {
    this.tables.push(this.scene.add(table));
    this.seats += table.seats;
    this.allowance = less(this.allowance, table);
  }
}
