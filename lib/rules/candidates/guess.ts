import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { grow } from '../../geometry/box';
import { gapBetween } from '../gap';
import type { RuleSpec } from '../rule';

/** One element as a rejected item would have left it. A missing side is an add or a removal. */
export interface Rejected {
  before: Scene;
  after: Scene;
  was: Element | undefined;
  now: Element | undefined;
}

/** A rule that the person may have had in mind. Those that do not block the item are weeded out later. */
export interface Guess {
  spec: RuleSpec;
  /** What in the geometry suggests it. */
  because: string;
  /** About 100 for what is all but certain, and about 20 for a last resort. */
  likelihood: number;
}

export interface Neighbour {
  element: Element;
  gap: number;
}

/** What lies nearer than `reach`, the nearest first. */
export function neighboursOf(element: Element, scene: Scene, reach: number): Neighbour[] {
  return scene
    .search(grow(scene.boxOf(element), reach))
    .filter(({ id, kind }) => id !== element.id && kind !== 'arrow')
    .map((other) => ({ element: other, gap: gapBetween(scene, element, other) }))
    .filter(({ gap }) => gap < reach)
    .sort((a, b) => a.gap - b.gap || (a.element.id < b.element.id ? -1 : 1));
}

export const roundedUp = (value: number, step: number): number => Math.ceil(value / step - 1e-6) * step;
