/** Asks the rule engine about places for objects. Searches know no rule by heart, so they keep authored ones too. */
import { Draft } from '../board/draft';
import type { Element } from '../board/records';
import type { Scene } from '../board/scene';
import { centreOf, type Box } from '../geometry/box';
import type { Rule, Violation } from '../rules/rule';
import { kindOf } from '../rules/table';
import { enabledRules, isWaived, newViolations } from '../rules/violations';
import { walkFieldOf } from './egress';
import { movedTo } from './placing';
import type { Task } from './task';

const isEgress = ({ kind }: Rule): boolean => kind === 'egress_distance' || kind === 'egress_path';

export class Judge {
  readonly rules: readonly Rule[];
  private readonly local: readonly Rule[];
  private readonly cheapestFirst: readonly Rule[];
  private readonly longestWalk: number;
  private walkAt: ((x: number, y: number) => number) | undefined;

  constructor(readonly scene: Scene) {
    this.rules = enabledRules(scene);
    this.local = this.rules.filter((rule) => kindOf(rule).breachesOf);
    this.cheapestFirst = this.rules.toSorted((a, b) => Number(isEgress(a)) - Number(isEgress(b)));
    this.longestWalk = Math.min(
      ...this.rules.map((rule) => (rule.kind === 'egress_distance' ? rule.params.distance : Infinity)),
    );
  }

  /** Whether an object, which need not be in the scene, keeps every rule that looks only at its surroundings. */
  fits(object: Element, scene = this.scene): boolean {
    return !this.local.some((rule) => this.breaks(rule, object, scene));
  }

  /** False for a place that is too long a walk from an exit even before anything is added. */
  isNearExit(box: Box): boolean {
    if (this.longestWalk === Infinity) return true;
    this.walkAt ??= walkFieldOf(this.scene).snapshot();
    return this.walkAt(...centreOf(box)) <= this.longestWalk;
  }

  /** What the guard would say to adding these objects, or moving them here, up to the first rule that objects. */
  objections(objects: readonly Element[], scene = this.scene, rules = this.cheapestFirst): Violation[] {
    const after = new Draft(scene);
    const ids = objects.map((object) => after.add(object).id);
    for (const rule of rules) {
      const violations = newViolations(scene, after, ids, [rule]);
      if (violations.length) return violations;
    }
    return [];
  }

  mayMove(object: Element): boolean {
    if (object.locked || this.scene.arrowsOf(object.id).some(({ locked }) => locked)) return false;
    const moved = movedTo(object, { ...object.geometry, x: object.geometry.x + 1 });
    return !this.rules.some(
      (rule) => !isWaived(rule, [object.id]) && kindOf(rule).forbids?.(object, moved, rule.params, this.scene),
    );
  }

  /** The least gap that the rules ask for between two such objects. */
  gapNeeded(first: Element, second: Element): number {
    const [width, height] = [first.geometry.width, first.geometry.height];
    const outside = { x: -100 * width, y: -100 * height, width, height };
    const scene = new Draft(this.scene);
    const { id } = scene.add(movedTo(first, outside));
    const touching = movedTo(
      { ...second, id: `${second.id}-2` },
      { ...second.geometry, x: outside.x + width, y: outside.y },
    );
    const breaches = this.local.flatMap((rule) => kindOf(rule).breachesOf!(touching, rule.params, scene));
    const tooClose = breaches.filter(({ elements, actual, limit }) => elements.includes(id) && actual < limit);
    return Math.max(0, ...tooClose.map(({ limit }) => limit));
  }

  /** The rule that does most to keep one more object off all these places. */
  *bindingRule(candidates: Iterable<Element>, scene = this.scene): Task<Rule | undefined> {
    const weights = new Map<Rule, number>();
    for (const candidate of candidates) {
      const broken = this.local.filter((rule) => this.breaks(rule, candidate, scene));
      if (broken.length === 0) return this.objections([candidate], scene)[0]?.rule;
      // That an object cannot stand on another, or outside, is worth saying only if there is no other place.
      const isObvious = broken.some(({ kind }) => kind === 'no_overlap' || kind === 'within_bounds');
      for (const rule of broken)
        weights.set(rule, (weights.get(rule) ?? 0) + (isObvious ? 1e-9 : 1_000 ** (1 - broken.length)));
      yield;
    }
    return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  private breaks(rule: Rule, object: Element, scene: Scene): boolean {
    return kindOf(rule).breachesOf!(object, rule.params, scene).some(({ elements }) => !isWaived(rule, elements));
  }
}
