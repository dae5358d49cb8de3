import type * as z from 'zod';

const NOTHING_YET = Symbol();

/**
 * Parses many objects of one flat-checked schema (one with no check across fields), and gives undefined for one that
 * fails. An extension may not compile zod's parsers, and neighbours in a drawing share most values, so a field is only
 * parsed if it differs from the one in the object before.
 */
export function fieldParser<Schema extends z.ZodObject>(
  schema: Schema,
): (value: object) => z.infer<Schema> | undefined {
  const fields = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => ({
    name,
    field,
    input: NOTHING_YET as unknown,
    output: undefined as unknown,
  }));
  return (value) => {
    const parsed: Record<string, unknown> = {};
    for (const last of fields) {
      const input = (value as Record<string, unknown>)[last.name];
      let { output } = last;
      if (input !== last.input) {
        const result = last.field.safeParse(input);
        if (!result.success) return undefined;
        output = result.data;
        // An object could be changed afterwards, and its copy must not be shared.
        if (typeof input !== 'object' || input === null) [last.input, last.output] = [input, output];
      }
      if (output !== undefined) parsed[last.name] = output;
    }
    return parsed as z.infer<Schema>;
  };
}
