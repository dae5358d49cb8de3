import * as z from 'zod';
import { LIMITS } from '../limits';

// Extension pages may not compile code, and zod's probe for that would be logged as a policy violation.
z.config({ jitless: true });

export const idSchema = z.string().regex(/^[\w-]{1,80}$/);
export const coordinateSchema = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
export const pointSchema = z.tuple([z.number(), z.number()]).readonly();
export const colourSchema = z.string().regex(/^#[\da-f]{6}([\da-f]{2})?$/i);
export const urlSchema = z.url({ protocol: /^https?$/ }).max(LIMITS.urlLength);
export const actorSchema = z.object({ kind: z.enum(['person', 'agent']), id: z.string(), name: z.string() });
