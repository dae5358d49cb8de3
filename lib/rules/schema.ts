import * as z from 'zod';
import { idSchema } from '../board/field-schemas';

export const ruleSchema = z.object({ type: z.literal('rule'), id: idSchema, enabled: z.boolean() });
