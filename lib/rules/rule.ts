import { dequal } from 'dequal/lite';
import { newId } from '../board/ids';
import type { Element, RecordOf } from '../board/records';
import type { Scene } from '../board/scene';
import type { Box } from '../geometry/box';

export type Rule = RecordOf<'rule'>;
export type RuleKindName = Rule['kind'];
export type ParamsOf<Name extends RuleKindName> = Extract<Rule, { kind: Name }>['params'];
/** A kind with its params: all that decides what a rule forbids. */
export type RuleSpec = { [Name in RuleKindName]: { kind: Name; params: ParamsOf<Name> } }[RuleKindName];

/** One way in which a board falls short of a rule. */
export interface Breach {
  /** With the rule, these identify it. The offender comes first; none, if it concerns the whole board. */
  elements: readonly string[];
  /** Tells apart breaches by the same elements, such as one for each colour. */
  aspect?: string;
  /** Shown with it but no part of its identity, such as the nearest exit. */
  related?: readonly string[];
  /** Lengths are in board pixels, and ratios run from 0 to 1. Always finite. */
  actual: number;
  limit: number;
  unit: 'length' | 'ratio' | 'count';
  /** Above zero, and larger when worse. An edit that raises it worsens the breach. */
  excess: number;
}

export interface Violation extends Breach {
  rule: Rule;
}

/** What a rule looks like on the canvas. */
export type Marking =
  | { type: 'zone'; box: Box; name: string; allowed: boolean }
  | { type: 'halo'; around: Element; distance: number; allowed: boolean };

/**
 * All that the app knows about one kind of rule. It checks in one of three ways: `breachesOf` where a breach is
 * local, `breaches` where it depends on the whole board, `forbids` where the rule is about an edit and not a state.
 */
export interface RuleKind<Params> {
  /** In the rule editor's list of kinds. */
  title: string;
  /** The one kind of board that it suits, if not both. */
  only?: 'floor' | 'diagram';
  statement(params: Params, scene: Scene): string;
  /** A sentence with the names, the actual value, the shortfall and the limit. */
  margin(breach: Breach, params: Params, scene: Scene): string;
  /** Every breach whose `elements` hold this element, in whichever role. */
  breachesOf?(element: Element, params: Params, scene: Scene): Breach[];
  /** Others whose breaches can change when this element does, although those breaches do not name it. */
  affects?(element: Element, params: Params, scene: Scene): readonly Element[];
  breaches?(params: Params, scene: Scene): Breach[];
  /** False if this edit to one element cannot alter `breaches`, which is then not run. A missing side is an add or a removal. */
  concerns?(before: Element | undefined, after: Element | undefined, params: Params): boolean;
  forbids?(before: Element, after: Element | undefined, params: Params, scene: Scene): boolean;
  /** A kind that would mark too much marks only what is `selected`. */
  markings?(params: Params, scene: Scene, selected: readonly Element[]): Marking[];
}

export type RuleKinds = { [Name in RuleKindName]: RuleKind<ParamsOf<Name>> };

/** Differences below this, in board pixels or as a ratio, are rounding and not a breach. */
export const TOLERANCE = 1e-6;

/** The breach that an excess of length amounts to, or none. */
export function lengthBreach(elements: string[], actual: number, limit: number, excess: number): Breach[] {
  return excess > TOLERANCE ? [{ elements, actual, limit, unit: 'length', excess }] : [];
}

export const isSameRule = (a: RuleSpec, b: RuleSpec): boolean => a.kind === b.kind && dequal(a.params, b.params);

export function newRule(
  spec: RuleSpec,
  source: Rule['source'],
  origin: Partial<Rule['origin']> = {},
  id: string = newId(),
): Rule {
  return {
    type: 'rule',
    id,
    ...({ kind: spec.kind, params: spec.params } as RuleSpec),
    enabled: true,
    waivedBecause: null,
    waivers: [],
    source,
    origin: { trigger: '', proposal: null, item: null, createdAt: Date.now(), ...origin },
  };
}
