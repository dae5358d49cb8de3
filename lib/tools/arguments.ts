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
  const [meant, ...others] = scene.elements().filter(({ text, part }) => text === wanted || part?.key === wanted);
  const nextStep =
    meant && others.length === 0
      ? `That is a name, not an id. The ${meant.kind} of that name has the id "${meant.id}".`
      : 'Call list_elements for the current ids.';
  throw new Refused('NOT_FOUND', message, nextStep, { field });
}

export const findElements = (scene: Scene, ids: readonly string[], field = 'ids'): Element[] =>
  [...new Set(ids)].map((each) => findElement(scene, each, field));

export function badInput(field: string, problem: string, nextStep = `Correct ${field} and call again.`): Refused {
  return new Refused('BAD_INPUT', `${field}: ${problem}`, nextStep, { field });
}

/** Wording for the two issues on which zod's own leaves an agent guessing. */
const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
    const names = Object.keys(issue.inst.shape);
    return names.length ? `Use only these fields: ${names.join(', ')}.` : 'Call again with no arguments.';
  }
  if (issue.input !== undefined) return undefined;
  if (issue.code === 'invalid_value') return `missing; expected one of ${issue.values.join(', ')}`;
  return issue.code === 'invalid_type' ? 'missing' : undefined;
};

/** Refuses with the first field at fault. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  if (issue.code === 'unrecognized_keys') {
    const field = z.core.toDotPath([...issue.path, shorten(issue.keys[0]!, 60)]);
    throw badInput(field, 'unknown field.', issue.message);
  }
  // A field is most often missing because it was sent under another name.
  const parent = z.core.toDotPath(issue.path.slice(0, -1));
  const misnamed = parsed.error.issues.find(
    ({ code, path }) => code === 'unrecognized_keys' && z.core.toDotPath(path) === parent,
  );
  const problem = `${issue.message.replace(/^Invalid input: /, '')}.`;
  const field = z.core.toDotPath(issue.path) || 'input';
  throw badInput(field, problem, misnamed && `Correct ${field}. ${misnamed.message}`);
}
