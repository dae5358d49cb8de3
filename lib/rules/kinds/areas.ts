/** Rules that keep things out of an area, or in one. */
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { shorten } from '../../board/naming';
import { bottomOf, rightOf, type Box } from '../../geometry/box';
import { bodyOf, boxBody, boxSeparation, separation } from '../gap';
import { lengthText } from '../quantities';
import { lengthBreach, type Breach, type ParamsOf, type RuleKinds } from '../rule';
import { nameById, offenderOf, phraseOf, placedMembersOf, selectsPlaced } from '../selector';

function zoneText({ zone, zoneName }: ParamsOf<'keep_out_zone'>, scene: Scene): string {
  const span = (from: number, to: number): string =>
    `${lengthText(from, scene).split(' ')[0]} to ${lengthText(to, scene)}`;
  return `${zoneTitle(zoneName)} (x ${span(zone.x, rightOf(zone))}, y ${span(zone.y, bottomOf(zone))})`;
}

const zoneTitle = (zoneName: string): string => shorten(zoneName, 60) || 'the zone';

/** Its measure is how far the element must move to be inside. */
function outside(element: Element, area: Box, scene: Scene, others: string[] = []): Breach[] {
  const box = scene.boxOf(element);
  const reach = Math.hypot(
    Math.max(0, area.x - box.x, rightOf(box) - rightOf(area)),
    Math.max(0, area.y - box.y, bottomOf(box) - bottomOf(area)),
  );
  return lengthBreach([element.id, ...others], reach, 0, reach);
}

export const areaKinds: Pick<RuleKinds, 'keep_out_zone' | 'keep_in_zone' | 'keep_in_frame'> = {
  keep_out_zone: {
    title: 'Keep out of an area',
    statement: (params, scene) => `Keep ${phraseOf(params, scene)} out of ${zoneText(params, scene)}.`,
    margin: (breach, { zoneName }, scene) =>
      `${offenderOf(breach, scene)} is ${lengthText(breach.actual, scene)} inside ${zoneTitle(zoneName)}, and must be outside it.`,
    breachesOf(element, params, scene) {
      if (!selectsPlaced(params, element, scene) || boxSeparation(scene.boxOf(element), params.zone) > 0) return [];
      const depth = -separation(bodyOf(scene, element), boxBody(params.zone));
      return lengthBreach([element.id], depth, 0, depth);
    },
    markings: ({ zone, zoneName }) => [{ type: 'zone', box: zone, name: zoneName, allowed: false }],
  },

  keep_in_zone: {
    title: 'Keep inside an area',
    statement: (params, scene) => `Keep ${phraseOf(params, scene)} inside ${zoneText(params, scene)}.`,
    margin: (breach, { zoneName }, scene) =>
      `${offenderOf(breach, scene)} reaches ${lengthText(breach.actual, scene)} outside ${zoneTitle(zoneName)}, and must be inside it.`,
    breachesOf: (element, params, scene) =>
      selectsPlaced(params, element, scene) ? outside(element, params.zone, scene) : [],
    markings: ({ zone, zoneName }) => [{ type: 'zone', box: zone, name: zoneName, allowed: true }],
  },

  keep_in_frame: {
    title: 'Keep in a frame',
    only: 'diagram',
    statement: (params, scene) => `Keep ${phraseOf(params, scene)} inside ${nameById(params.anchorId, scene)}.`,
    margin: (breach, { anchorId }, scene) =>
      `${offenderOf(breach, scene)} reaches ${lengthText(breach.actual, scene)} outside ${nameById(anchorId, scene)}, and must be inside it.`,
    breachesOf(element, params, scene) {
      const frame = scene.element(params.anchorId);
      if (!frame) return [];
      const subjects =
        element.id === frame.id
          ? placedMembersOf(params, scene)
          : selectsPlaced(params, element, scene)
            ? [element]
            : [];
      return subjects.flatMap((subject) => outside(subject, scene.boxOf(frame), scene, [frame.id]));
    },
  },
};
