/** Argument schemas and look-ups that many tools share. */
import * as z from 'zod';
import { coordinateSchema } from '../board/field-schemas';
import { shorten } from '../board/naming';
import type { Element } from '../board/records';
import { Refused } from '../board/refusal';
import type { Scene } from '../board/scene';
import { LIMITS } from '../limits';
import { parseColour } from '../render/css-colour';

export const id = z.string().min(1).max(200);
export const elementId = id.describe('An element’s id, from list_elements.');
export const elementIds = z.array(id).min(1).max(LIMITS.elementsPerBoard);
export const coordinate = coordinateSchema;
export const length = z.number().positive().max(LIMITS.elementSize);
export const text = z.string().max(LIMITS.textLength);
export const title = z.string().trim().min(1).max(LIMITS.titleLength);

export const colour = z
  .string()
  .max(80)
  .refine((value) => parseColour(value) !== undefined, 'expected a colour such as "#2f62a8", "teal" or "none"')
  .transform((value) => parseColour(value) ?? null);

export function findElement(scene: Scene, wanted: string, field = 'id'): Element {
  const element = scene.element(wanted);
  if (element) return element;
  const message = `${field}: this board has no element "${shorten(wanted, 40)}".`;
  throw new Refused('NOT_FOUND', message, 'Call list_elements for the current ids.', { field });
}

export const findElements = (scene: Scene, ids: readonly string[], field = 'ids'): Element[] =>
  [...new Set(ids)].map((each) => findElement(scene, each, field));

export function badInput(field: string, problem: string, nextStep = `Correct ${field} and call again.`): Refused {
  return new Refused('BAD_INPUT', `${field}: ${problem}`, nextStep, { field });
}

/** Refuses with the first field at fault. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  if (issue.code === 'unrecognized_keys') {
    const field = z.core.toDotPath([...issue.path, shorten(issue.keys[0]!, 60)]);
    throw badInput(field, 'unknown field.', `Leave ${field} out and call again.`);
  }
  throw badInput(z.core.toDotPath(issue.path) || 'input', `${issue.message.replace(/^Invalid input: /, '')}.`);
}
