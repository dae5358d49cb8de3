/** The stored shape of every record. Import types from `records.ts`; this file loads zod and is for borders only. */
import * as z from 'zod';
import { anchorSchema } from '../anchors/schema';
import { isRoomAllowed } from '../floor/units';
import { LIMITS } from '../limits';
import { noteSchema } from '../notes/schema';
import { ruleSchema } from '../rules/schema';
import { fieldParser } from './field-parser';
import { actorSchema, colourSchema, coordinateSchema, idSchema, pointSchema, urlSchema } from './field-schemas';

const extent = z
  .number()
  .min(0)
  .max(2 * LIMITS.coordinate);

export const geometrySchema = z.object({
  x: coordinateSchema,
  y: coordinateSchema,
  width: extent,
  height: extent,
  /** Radians, clockwise about the centre. */
  angle: z.number(),
  /** For lines, arrows and pen strokes: offsets from x and y. */
  points: z.array(pointSchema).min(1).max(LIMITS.pointsPerElement).nullable(),
});

export const styleSchema = z.object({
  fill: colourSchema.nullable(),
  fillStyle: z.enum(['solid', 'hachure', 'cross-hatch']),
  stroke: colourSchema.nullable(),
  strokeWidth: z.number().min(0).max(200),
  dash: z.enum(['solid', 'dashed', 'dotted']),
  opacity: z.number().min(0).max(1),
  look: z.enum(['clean', 'sketch']),
  rounded: z.boolean(),
  /** Another outline for a rectangle. Other kinds ignore it. */
  variant: z
    .enum(['pill', 'cylinder', 'hexagon', 'parallelogram', 'trapezoid', 'flag', 'subroutine', 'compartments'])
    .nullable(),
  /** The colour of text; null picks one that reads on the fill. */
  ink: colourSchema.nullable(),
  font: z.enum(['sans', 'hand', 'mono']),
  fontSize: z.number().min(LIMITS.fontSize.min).max(LIMITS.fontSize.max),
  align: z.enum(['start', 'center', 'end']),
  verticalAlign: z.enum(['top', 'middle', 'bottom']),
  /** Sets the first paragraph in bold. */
  heading: z.boolean(),
});

const common = styleSchema.extend({
  type: z.literal('element'),
  id: idSchema,
  geometry: geometrySchema,
  /** A fractional index: a later one is drawn on top. */
  index: z.string().min(1),
  text: z.string().max(LIMITS.textLength),
  frame: idSchema.nullable(),
  /** Innermost first. A group is only a name that its members share. */
  groups: z.array(idSchema).max(LIMITS.nesting).nullable(),
  locked: z.boolean(),
  link: urlSchema.nullable(),
  /** The generated diagram or story that this is part of, and its key there. */
  part: z
    .object({
      of: idSchema,
      key: z.string(),
      role: z.enum(['title', 'node', 'edge', 'group', 'panel']),
      /** What the diagram last asked for. Where the element differs, someone has edited it, and updates keep that. */
      drawn: z
        .object({ text: z.string(), kind: z.string(), colours: z.string(), group: z.string().nullable() })
        .optional(),
      /** On one element of a diagram: every key drawn so far, with the element if it was already on the board. */
      roster: z.array(z.tuple([z.string(), idSchema.nullable()])).optional(),
    })
    .nullable(),
});

const arrowEnd = z.object({ id: idSchema, anchor: pointSchema.nullable() }).nullable();
const arrowhead = z.enum([
  'none',
  'arrow',
  'triangle',
  'hollow-triangle',
  'dot',
  'hollow-dot',
  'diamond',
  'hollow-diamond',
  'bar',
  'cross',
  'many',
  'one-or-many',
  'zero-or-many',
  'zero-or-one',
]);

export const elementSchema = z.discriminatedUnion('kind', [
  common.extend({ kind: z.enum(['rectangle', 'ellipse', 'diamond', 'sticky', 'frame']) }),
  /** Text that does not wrap is as wide as its longest line. */
  common.extend({ kind: z.literal('text'), wraps: z.boolean() }),
  common.extend({
    kind: z.literal('arrow'),
    from: arrowEnd,
    to: arrowEnd,
    route: z.enum(['straight', 'elbow', 'curved']),
    startHead: arrowhead,
    endHead: arrowhead,
    /** Where the label sits, as a share of the route. */
    labelAt: z.number().min(0).max(1),
    /** The waypoints were placed by hand, so routing leaves them alone. */
    manual: z.boolean(),
  }),
  common.extend({ kind: z.literal('line') }),
  common.extend({
    kind: z.literal('freedraw'),
    /** One for each point; null derives them from the speed of the stroke. */
    pressures: z.array(z.number()).max(LIMITS.pointsPerElement).nullable(),
    highlighter: z.boolean(),
  }),
  common.extend({ kind: z.literal('image'), file: idSchema.nullable() }),
  common.extend({
    kind: z.literal('clip'),
    file: idSchema.nullable(),
    /** The picture's width over its height. */
    aspect: z.number().positive().optional(),
    source: z
      .object({
        url: urlSchema,
        title: z.string().max(LIMITS.textLength),
        capturedAt: z.number(),
        /** Where on the page it was taken. */
        spot: anchorSchema.optional(),
      })
      .nullable(),
  }),
  common.extend({
    kind: z.enum(['stage', 'round_table', 'rect_table', 'booth', 'bar', 'exit', 'walkway', 'obstacle']),
    seats: z.number().int().min(0),
  }),
]);

const headerSchema = z.object({
  type: z.literal('header'),
  id: z.literal('header'),
  title: z.string().max(LIMITS.titleLength),
  kind: z.enum(['diagram', 'floor']),
  brief: z.string().max(LIMITS.briefLength),
  /** Null follows the theme on screen and is light in exports. */
  paper: colourSchema.nullable(),
  mode: z.enum(['draw', 'propose']),
  /** The room, in board pixels, with its top-left corner at the origin. */
  floor: z
    .object({ width: extent, height: extent, capacity: z.number().int().min(0), units: z.enum(['metres', 'feet']) })
    .refine(({ width, height }) => isRoomAllowed(width, height), 'the room is larger than the limit')
    .nullable(),
});

export const pinSchema = z.object({
  type: z.literal('pin'),
  id: idSchema,
  element: idSchema,
  note: z.string().max(LIMITS.noteLength),
  actor: actorSchema,
  resolved: z.boolean(),
  createdAt: z.number(),
});

export const recordSchema = z.union([elementSchema, headerSchema, pinSchema, ruleSchema, noteSchema]);

const SCHEMAS = { element: elementSchema, header: headerSchema, pin: pinSchema, rule: ruleSchema, note: noteSchema };

/** The one schema that a record must meet. Its errors name a field, which those of the union do not. */
export const recordSchemaFor = ({ type }: { type: keyof typeof SCHEMAS }): z.ZodType<z.infer<typeof recordSchema>> =>
  SCHEMAS[type];

const ELEMENT_PARSERS = new Map(
  elementSchema.options.flatMap((schema) => {
    const parser = fieldParser(schema);
    const { kind } = schema.shape;
    return ('options' in kind ? kind.options : [kind.value]).map((name) => [name, parser] as const);
  }),
);

/** What `recordSchemaFor` would give, several times faster. Undefined if the record fails; the schema says why. */
export function soundRecord(record: z.infer<typeof recordSchema>): z.infer<typeof recordSchema> | undefined {
  if (record.type === 'element') return ELEMENT_PARSERS.get(record.kind)?.(record);
  return recordSchemaFor(record).safeParse(record).data;
}
