import * as z from 'zod';
import { actorSchema, idSchema } from '../board/field-schemas';
import { LIMITS } from '../limits';

export const noteSchema = z.object({
  type: z.literal('note'),
  id: idSchema,
  note: z.string().max(LIMITS.noteLength),
  actor: actorSchema,
  resolved: z.boolean(),
  createdAt: z.number(),
});
