/** One element as Excalidraw of any age, or an agent, writes it. A style that makes no sense counts as not stated. */
import * as z from 'zod';
import { pinSchema } from '../../board/schemas';
import type { Point } from '../../geometry/point';

const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

/** Models and scripts often quote their numbers. */
const unquoted = <Value>(value: Value): Value | number =>
  typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
const numeric = z.preprocess(unquoted, z.number());

const number = optional(numeric);
const string = optional(z.string());
const flag = optional(z.boolean());
const name = z.union([z.string(), z.number().transform(String)]);
const measure = numeric.nullish();
const pair = z.tuple([z.number(), z.number()]);
const fields = z.record(z.string(), z.unknown());

type RawPoint = number[] | { x: number; y: number };
const asPoint = (raw: RawPoint): Point =>
  Array.isArray(raw) ? [unquoted(raw[0]!), unquoted(raw[1]!)] : [unquoted(raw?.x), unquoted(raw?.y)];
/** Checked in one pass: a drawing can hold millions of points. */
const points = z
  .custom<RawPoint[]>(Array.isArray, 'expected a list of [x, y] pairs')
  .transform((list) => list.map(asPoint))
  .refine((list) => list.every(([x, y]) => Number.isFinite(x) && Number.isFinite(y)), 'expected [x, y] pairs');

const lettering = {
  text: name.nullish(),
  fontSize: number,
  fontFamily: optional(name),
  textAlign: string,
  verticalAlign: string,
  strokeColor: string,
};

/** In a skeleton an arrow's end names a shape, or describes one to be drawn there. */
const end = z
  .union([z.string().transform((id) => ({ id })), z.looseObject({ id: name.optional() })])
  .nullish()
  .pipe(z.custom<{ id?: string; type?: unknown } | null | undefined>());
const binding = optional(z.object({ elementId: name }));

/** What Sideboard keeps in `customData`, because Excalidraw has no field for it. */
const extrasSchema = z.object({
  /** `exact` holds for each field while the element still reads as `read`, so an edit made in Excalidraw wins. */
  read: optional(fields),
  exact: optional(fields),
  /** An attached arrow's own points and anchors, which hold while it is still drawn through `drawn`. */
  route: optional(z.object({ drawn: points, points, anchors: z.tuple([pair.nullable(), pair.nullable()]) })),
  frame: string,
  pins: optional(z.array(pinSchema.omit({ type: true, id: true, element: true }))),
});
export type Extras = z.infer<typeof extrasSchema>;

export const sourceSchema = z.object({
  type: z.string().trim().toLowerCase(),
  id: optional(name),
  isDeleted: flag,
  x: measure,
  y: measure,
  width: measure,
  height: measure,
  angle: number,
  points: points.nullish(),
  endX: number,
  endY: number,
  ...lettering,
  originalText: string,
  /** Such as "20px Virgil", in the oldest files. */
  font: string,
  autoResize: flag,
  label: z.union([name.transform((text) => ({ text })), z.object(lettering)]).nullish(),
  name: string,
  backgroundColor: string,
  fillStyle: string,
  strokeWidth: number,
  strokeStyle: string,
  roughness: number,
  opacity: number,
  roundness: z.unknown().optional(),
  strokeSharpness: string,
  link: optional(z.string().nullable()),
  locked: flag,
  groupIds: optional(z.array(name)),
  frameId: optional(name.nullable()),
  children: optional(z.array(name)),
  containerId: optional(name.nullable()),
  boundElements: optional(z.array(z.object({ id: name })).nullable()),
  start: end,
  end,
  startElementId: optional(name),
  endElementId: optional(name),
  startBinding: binding.nullable(),
  endBinding: binding.nullable(),
  startArrowhead: optional(z.string().nullable()),
  endArrowhead: optional(z.string().nullable()),
  elbowed: flag,
  pressures: optional(z.array(z.number())),
  simulatePressure: flag,
  fileId: string,
  scale: optional(pair),
  crop: optional(
    z
      .object({ x: z.number(), y: z.number(), width: z.number().positive(), height: z.number().positive() })
      .extend({ naturalWidth: z.number().positive() })
      .nullable(),
  ),
  /** Only Excalidraw itself writes one, so it tells a full element from a skeleton. */
  seed: number,
  customData: optional(z.object({ sideboard: extrasSchema.optional() })),
});

export type Source = z.infer<typeof sourceSchema> & {
  /** Described at an arrow's end, so it is drawn only if nothing else has its id. */
  standsIn?: boolean;
};
export type Lettering = Pick<Source, keyof typeof lettering> & Partial<Pick<Source, 'originalText' | 'font'>>;

export type Side = 'start' | 'end';

/** The id of the shape at one end of an arrow, however it is spelled. */
export const targetOf = (source: Source, side: Side): string | undefined =>
  source[`${side}Binding`]?.elementId ?? source[side]?.id ?? source[`${side}ElementId`];

export const isSkeleton = (source: Source): boolean => source.seed === undefined;
