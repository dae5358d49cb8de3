/** What tools and plan files may say about a floor, in metres. It loads zod, so it is for borders only. */
import * as z from 'zod';
import { LIMITS } from '../limits';
import { FLOOR_KINDS } from './catalogue';

const { side } = LIMITS.floorMetres;

export const floorKindSchema = z.enum(FLOOR_KINDS);
export const seatsSchema = z.number().int().min(0).max(LIMITS.seats);
export const positionSchema = z
  .number()
  .min(-2 * side)
  .max(2 * side);
export const sideSchema = z.number().min(0.01).max(side);
/** Its upper limit is checked with the room's area, and refused as too large. */
export const roomSideSchema = z.number().min(1);

export const objectFields = {
  kind: floorKindSchema,
  label: z.string().max(LIMITS.textLength).optional(),
  x: positionSchema,
  y: positionSchema,
  width: sideSchema.optional(),
  height: sideSchema.optional(),
  seats: seatsSchema.optional(),
  locked: z.boolean().optional(),
};
