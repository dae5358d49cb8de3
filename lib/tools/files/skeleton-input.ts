/** The arguments that create_view and update_board share. */
import * as z from 'zod';
import { Refused } from '../../board/refusal';
import { isObject, parseJson } from '../../formats/json';
import { LIMITS } from '../../limits';
import { badInput } from '../arguments';

export const entries = z.array(z.record(z.string(), z.unknown())).max(2 * LIMITS.elementsPerBoard);

export const entriesOrJson = z.union([entries, z.string()], 'expected an array of objects, or its JSON text');

export const files = z
  .record(z.string(), z.unknown())
  .optional()
  .describe('For images, by fileId: { "<fileId>": { "dataURL": "data:image/png;base64,..." } }.');

export type Entry = Record<string, unknown>;

export function entriesOf(given: Entry[] | string): Entry[] {
  if (typeof given !== 'string') return given;
  let list: unknown;
  try {
    list = parseJson(given);
  } catch (error) {
    throw error instanceof Refused && error.refusal.reason === 'BAD_INPUT'
      ? badInput('elements', error.message)
      : error;
  }
  if (!Array.isArray(list) || !list.every(isObject)) throw badInput('elements', 'expected an array of objects.');
  return list;
}
