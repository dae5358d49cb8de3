/** Rules about where one thing stands from another. */
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { bottomOf, grow, rightOf, type Box } from '../../geometry/box';
import { gapBetween, separationOf } from '../gap';
import { lengthText } from '../quantities';
import { lengthBreach, TOLERANCE, type Marking, type ParamsOf, type RuleKinds } from '../rule';
import {
  anchorOf,
  isEverything,
  nameById,
  offenderOf,
  phraseOf,
  placedMembersOf,
  selectsPlaced,
  type AnchorParams,
  type Selector,
} from '../selector';

export type Side = ParamsOf<'keep_side'>['side'];

export const SIDES: Record<Side, { words: string; room(subject: Box, anchor: Box): number }> = {
  left: { words: 'left of', room: (subject, anchor) => anchor.x - rightOf(subject) },
  right: { words: 'right of', room: (subject, anchor) => subject.x - rightOf(anchor) },
  above: { words: 'above', room: (subject, anchor) => anchor.y - bottomOf(subject) },
  below: { words: 'below', room: (subject, anchor) => subject.y - bottomOf(anchor) },
};

const around = (element: Element, distance: number, scene: Scene): Element[] =>
  scene.search(grow(scene.boxOf(element), distance));

/** Every subject and anchor of which the element is one. `partners` gives the elements that may be the other. */
function pairsWith(
  element: Element,
  params: Selector & AnchorParams,
  scene: Scene,
  partners: (role: Selector) => readonly Element[],
): [subject: Element, anchor: Element][] {
  const anchor = anchorOf(params);
  const others = (own: Selector, other: Selector): Element[] =>
    selectsPlaced(own, element, scene)
      ? partners(other).filter((each) => each.id !== element.id && selectsPlaced(other, each, scene))
      : [];
  const pairs = [
    ...others(params, anchor).map((other): [Element, Element] => [element, other]),
    ...others(anchor, params).map((other): [Element, Element] => [other, element]),
  ];
  // "Everything" does not mean the frames around the anchor, which can never be clear of it.
  return isEverything(params) ? pairs.filter(([subject, other]) => !holds(subject, other, scene)) : pairs;
}

function holds(frame: Element, element: Element | undefined, scene: Scene): boolean {
  return !!element?.frame && (element.frame === frame.id || holds(frame, scene.element(element.frame), scene));
}

/** More haloes than this would cover the board, so then only selected anchors get theirs. */
const MOST_HALOES = 8;

function haloes(
  params: ParamsOf<'keep_near'>,
  scene: Scene,
  selected: readonly Element[],
  allowed: boolean,
): Marking[] {
  const anchor = anchorOf(params);
  const all = placedMembersOf(anchor, scene);
  const shown = all.length > MOST_HALOES ? selected.filter((element) => selectsPlaced(anchor, element, scene)) : all;
  return shown.map((element) => ({ type: 'halo', around: element, distance: params.distance, allowed }));
}

export const distanceKinds: Pick<RuleKinds, 'keep_clear_of' | 'keep_near' | 'keep_side'> = {
  keep_clear_of: {
    title: 'Keep clear of',
    statement(params, scene) {
      const [subject, anchor] = [phraseOf(params, scene), phraseOf(anchorOf(params), scene)];
      if (params.distance === 0) return `Keep ${subject} off ${subject === anchor ? 'each other' : anchor}.`;
      const least = `Keep ${subject} at least ${lengthText(params.distance, scene)}`;
      return subject === anchor ? `${least} apart.` : `${least} from ${anchor}.`;
    },
    margin(breach, _params, scene) {
      const [subject, anchor] = [offenderOf(breach, scene), nameById(breach.elements[1], scene)];
      const [actual, excess, limit] = [breach.actual, breach.excess, breach.limit].map((each) =>
        lengthText(each, scene),
      );
      return breach.actual > 0
        ? `${subject} is ${actual} from ${anchor}, ${excess} short of the ${limit} required.`
        : `${subject} touches or overlaps ${anchor}, and must move ${excess} to be ${limit} clear.`;
    },
    breachesOf: (element, params, scene) =>
      pairsWith(element, params, scene, () => around(element, params.distance, scene)).flatMap(([subject, anchor]) => {
        const gap = separationOf(scene, subject, anchor);
        return lengthBreach([subject.id, anchor.id], Math.max(0, gap), params.distance, params.distance - gap);
      }),
    markings: (params, scene, selected) => haloes(params, scene, selected, false),
  },

  keep_near: {
    title: 'Keep near',
    statement: (params, scene) =>
      `Keep ${phraseOf(params, scene)} within ${lengthText(params.distance, scene)} of ${phraseOf(anchorOf(params), scene, 'any')}.`,
    margin: (breach, _params, scene) =>
      `${offenderOf(breach, scene)} is ${lengthText(breach.actual, scene)} from ${nameById(breach.related?.[0], scene)}, ` +
      `${lengthText(breach.excess, scene)} past the ${lengthText(breach.limit, scene)} allowed.`,
    breachesOf(element, params, scene) {
      const anchor = anchorOf(params);
      if (!selectsPlaced(params, element, scene) || anchor.ids.includes(element.id)) return [];
      const isAnchor = (other: Element): boolean => other.id !== element.id && selectsPlaced(anchor, other, scene);
      const isNear = (other: Element): boolean => gapBetween(scene, element, other) <= params.distance + TOLERANCE;
      if (!anchor.ids.length && around(element, params.distance, scene).some((each) => isAnchor(each) && isNear(each)))
        return [];
      let nearest: { id: string; gap: number } | undefined;
      for (const other of placedMembersOf(anchor, scene).filter(isAnchor)) {
        const gap = gapBetween(scene, element, other);
        if (!nearest || gap < nearest.gap) nearest = { id: other.id, gap };
      }
      if (!nearest) return [];
      const related = [nearest.id];
      return lengthBreach([element.id], nearest.gap, params.distance, nearest.gap - params.distance).map((breach) => ({
        ...breach,
        related,
      }));
    },
    affects: (element, params, scene) =>
      selectsPlaced(anchorOf(params), element, scene) ? placedMembersOf(params, scene) : [],
    markings: (params, scene, selected) => haloes(params, scene, selected, true),
  },

  keep_side: {
    title: 'Keep to one side of',
    statement: (params, scene) =>
      `Keep ${phraseOf(params, scene)} ${SIDES[params.side].words} ${phraseOf(anchorOf(params), scene)}.`,
    margin: (breach, { side }, scene) =>
      `${offenderOf(breach, scene)} is ${lengthText(breach.excess, scene)} short of being ${SIDES[side].words} ${nameById(breach.elements[1], scene)}.`,
    breachesOf: (element, params, scene) =>
      pairsWith(element, params, scene, (role) => placedMembersOf(role, scene)).flatMap(([subject, anchor]) => {
        const room = SIDES[params.side].room(scene.boxOf(subject), scene.boxOf(anchor));
        return lengthBreach([subject.id, anchor.id], room, 0, -room);
      }),
  },
};
