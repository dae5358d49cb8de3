/** The stored shape of a rule. Lengths are in board pixels. Import types from `rule.ts`, which does not load zod. */
import * as z from 'zod';
import { colourSchema, coordinateSchema, idSchema } from '../board/field-schemas';
import { LIMITS } from '../limits';

const words = z.string().max(LIMITS.titleLength);
const distance = z.number().min(0).max(LIMITS.elementSize);
const count = z.number().int().min(0).max(LIMITS.coordinate);
const side = z
  .number()
  .positive()
  .max(2 * LIMITS.coordinate);
const kinds = z
  .array(
    z.enum([
      ...(['rectangle', 'ellipse', 'diamond', 'text', 'sticky', 'frame', 'arrow', 'line', 'freedraw'] as const),
      ...(['image', 'clip', 'stage', 'round_table', 'rect_table', 'booth', 'bar', 'exit', 'walkway'] as const),
      'obstacle',
    ]),
  )
  .max(LIMITS.nesting);

/** What a rule is about: elements of these kinds, with these ids or with this text. With none given, everything. */
const subject = { kinds, ids: z.array(idSchema).max(LIMITS.listPage), label: words.min(1).nullable() };
/** What the subject is measured against, chosen likewise. */
const anchor = { fromKinds: kinds, anchorId: idSchema.nullable(), anchorLabel: words.min(1).nullable() };
const wall = z.enum(['any', 'north', 'south', 'west', 'east']);
const zone = {
  zone: z.strictObject({ x: coordinateSchema, y: coordinateSchema, width: side, height: side }),
  zoneName: words,
};

const common = z.object({
  type: z.literal('rule'),
  id: z.string().regex(/^[\w.-]{1,80}$/),
  /** False while it is waived everywhere. */
  enabled: z.boolean(),
  /** Why it is waived everywhere. */
  waivedBecause: words.nullable(),
  /** The elements that are let off. */
  waivers: z.array(z.object({ element: idSchema, reason: words })).max(LIMITS.listPage),
  source: z.enum(['builtin', 'rejection', 'agent_proposed', 'human']),
  origin: z.object({
    /** What led to it, in words. */
    trigger: words,
    proposal: idSchema.nullable(),
    item: idSchema.nullable(),
    createdAt: z.number(),
  }),
});

function kindOf<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  params: Shape,
): z.ZodObject<typeof common.shape & { kind: z.ZodLiteral<Name>; params: z.ZodObject<Shape, z.core.$strict> }> {
  return z.object({ ...common.shape, kind: z.literal(name), params: z.strictObject(params) });
}

export const ruleSchema = z.discriminatedUnion('kind', [
  kindOf('within_bounds', {}),
  kindOf('no_overlap', {}),
  kindOf('exit_clearance', { distance }),
  kindOf('min_clearance', { distance, kinds }),
  kindOf('egress_distance', { distance }),
  kindOf('egress_path', {}),
  kindOf('circulation', { ratio: z.number().min(0).max(1) }),
  /** Null takes the room's capacity. */
  kindOf('capacity', { limit: count.nullable() }),
  kindOf('keep_out_zone', { ...subject, ...zone }),
  kindOf('keep_in_zone', { ...subject, ...zone }),
  kindOf('keep_clear_of', { ...subject, ...anchor, distance }),
  kindOf('keep_near', { ...subject, ...anchor, distance }),
  kindOf('keep_side', { ...subject, ...anchor, side: z.enum(['left', 'right', 'above', 'below']) }),
  kindOf('keep_by_wall', { ...subject, wall, distance }),
  kindOf('keep_off_wall', { ...subject, wall, distance }),
  kindOf('keep_in_frame', { ...subject, anchorId: idSchema }),
  kindOf('never_connect', { ...subject, ...anchor, bothWays: z.boolean() }),
  kindOf('only_colours', { ...subject, colours: z.array(colourSchema).min(1).max(LIMITS.nesting) }),
  kindOf('max_count', { ...subject, limit: count }),
  kindOf('keep_element', subject),
  kindOf('keep_text', subject),
  kindOf('keep_in_place', subject),
  kindOf('keep_style', subject),
]);
