import * as z from 'zod';
import { anchorSchema } from '../anchors/schema';
import { actorSchema, idSchema } from '../board/field-schemas';
import { LIMITS } from '../limits';

/** Of any scheme, since a page that extensions cannot touch can have a note too. Only http(s) is ever opened. */
const addressSchema = z.url().max(LIMITS.urlLength);

/** Lives in the document of its site: `siteOf(url)`. */
export const noteSchema = z.object({
  type: z.literal('note'),
  id: idSchema,
  /** Empty for a bare highlight. */
  note: z.string().max(LIMITS.noteLength),
  actor: actorSchema,
  resolved: z.boolean(),
  createdAt: z.number(),
  /** The address as it was. Which page that is derives from it: `pageKeyOf(url)`. */
  url: addressSchema,
  title: z.string().max(LIMITS.titleLength),
  /** What the page called its own address. Only a hint. */
  canonical: addressSchema.nullable(),
  /** Null for a note on the page or the site as a whole. */
  anchor: anchorSchema.nullable(),
  wholeSite: z.boolean(),
});

export type Note = z.infer<typeof noteSchema>;
