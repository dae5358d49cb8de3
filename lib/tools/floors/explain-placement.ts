import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import type { Element } from '../../board/records';
import type { Details } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { inMetres } from '../../floor/describe-room';
import { describeBinding } from '../../floor/no-valid-plan';
import { floorKindSchema, positionSchema, seatsSchema, sideSchema } from '../../floor/spec-schema';
import { nearestSpot } from '../../floor/spots';
import { objectsOf } from '../../floor/survey';
import { runInSlices } from '../../floor/task';
import type { Box } from '../../geometry/box';
import { round } from '../../geometry/point';
import { gapBetween } from '../../rules/gap';
import { describeViolation } from '../../rules/report';
import { marginOf, newViolations } from '../../rules/violations';
import { isFloor } from '../gates';
import { defineTool } from '../tool';
import { objectAt } from './objects';

const [NEIGHBOURS_SHOWN, VIOLATIONS_SHOWN] = [3, 20];

const cornerOf = ({ x, y }: Box): { x: number; y: number } => ({ x: inMetres(x), y: inMetres(y) });

function nearestObjects(scene: Scene, object: Element): Details[] {
  return objectsOf(scene)
    .map((other) => ({ other, gap: gapBetween(scene, object, other) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, NEIGHBOURS_SHOWN)
    .map(({ other: { id, kind, text, locked }, gap }) => ({
      id,
      kind,
      label: text,
      locked,
      gap_m: round(inMetres(gap)),
    }));
}

export const explainPlacement = defineTool({
  name: 'explain_placement',
  description:
    'Ask whether a new object could stand with its top-left corner at x, y, in metres. Gives the rules in the way with their margins, the nearest objects and the nearest legal position. It changes nothing, and always agrees with propose_changes.',
  input: {
    object_kind: floorKindSchema,
    x: positionSchema,
    y: positionSchema,
    width: sideSchema.optional(),
    height: sideSchema.optional(),
    seats: seatsSchema.optional(),
  },
  effect: 'read',
  quotesContent: true,
  gate: isFloor,
  async run({ object_kind, seats, ...placement }, { scene, signal }) {
    const draft = new Draft(scene);
    const object = draft.add(objectAt(draft, object_kind, placement, seats === undefined ? {} : { seats }));
    const { geometry } = object;
    const violations = newViolations(scene, draft, [object.id]);
    const [first] = violations;
    const explanation = {
      can_place: !first,
      object_kind,
      position: cornerOf(geometry),
      footprint_m: { width: inMetres(geometry.width), height: inMetres(geometry.height) },
      message: first ? marginOf(first, draft) : `${nameOf(object)} can stand here.`,
      blocked_by: violations.slice(0, VIOLATIONS_SHOWN).map((violation) => ({
        ...describeViolation(draft, violation, scene),
        element_ids: violation.elements.filter((id) => id !== object.id),
      })),
      violation_count: violations.length,
      nearest_objects: nearestObjects(scene, object),
    };
    const spot = first ? await runInSlices(nearestSpot(scene, object), signal) : { box: geometry };
    return spot.box
      ? { ...explanation, nearest_legal_position: cornerOf(spot.box) }
      : { ...explanation, nearest_legal_position: null, ...describeBinding(scene, spot.rule) };
  },
});
