import * as z from 'zod';
import { draftBoard } from '../../db/boards';
import { describeRoom } from '../../floor/describe-room';
import { buildFloor, TEMPLATES, type FloorSpec } from '../../floor/new-floor';
import { objectFields, roomSideSchema, seatsSchema } from '../../floor/spec-schema';
import { LIMITS } from '../../limits';
import { describeViolation } from '../../rules/report';
import { violationsOf } from '../../rules/violations';
import { badInput, title } from '../arguments';
import { describeBoard } from '../describe';
import { defineTool, Write } from '../tool';

const VIOLATIONS_SHOWN = 3;

function specOf({ template, ...own }: Partial<FloorSpec> & { template?: keyof typeof TEMPLATES }): FloorSpec {
  const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  if (template && own.objects) throw badInput('objects', 'a template has its own.', 'Leave out template or objects.');
  if (template) return { ...TEMPLATES[template], ...given };
  const missing = (['name', 'width_m', 'height_m', 'capacity'] as const).find((field) => own[field] === undefined);
  if (missing) throw badInput(missing, 'missing.', 'Give template, or name, width_m, height_m and capacity.');
  return own as FloorSpec;
}

export const createFloor = defineTool({
  name: 'create_floor',
  description:
    'Start a floor plan, which becomes your board: from a template, or from name, width_m, height_m, capacity and the objects already in the room. Metres from the north-west corner; x, y is an object’s top-left corner. Exits sit on walls. An obstacle against a wall is cut out of the room, as for an L shape. Later changes are proposals that the person approves.',
  input: {
    template: z
      .enum(['willowmere', 'kestrel'])
      .optional()
      .describe('A 30 x 20 m hall, or a 40 x 24 m convention centre.'),
    name: title.optional(),
    width_m: roomSideSchema.optional(),
    height_m: roomSideSchema.optional(),
    capacity: seatsSchema.optional().describe('The most seats allowed.'),
    units: z.enum(['metres', 'feet']).optional().describe('What the person reads. Tools always speak metres.'),
    objects: z
      .array(z.strictObject(objectFields))
      .max(LIMITS.floorObjects)
      .optional()
      .describe('Placed exactly as given. Sizes and seats default to the catalogue’s.'),
  },
  effect: 'write',
  quotesContent: false,
  opensBoard: true,
  async run(input) {
    const spec = specOf(input);
    const draft = await draftBoard();
    const objects = buildFloor(draft, spec);
    const violations = violationsOf(draft);
    return new Write('Create floor', draft, {
      board: { ...describeBoard(draft), revision: 1 },
      floor: describeRoom(draft),
      object_count: objects.length,
      ...(input.objects && { ids: objects.map(({ id }) => id) }),
      violation_count: violations.length,
      violations: violations.slice(0, VIOLATIONS_SHOWN).map((violation) => describeViolation(draft, violation)),
    });
  },
});
