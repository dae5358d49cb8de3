import { generateKeyBetween } from 'fractional-indexing';
import * as z from 'zod';
import { pickFields } from '../../board/change';
import { idSchema } from '../../board/field-schemas';
import { shorten } from '../../board/naming';
import type { DocumentRecord, Fields } from '../../board/records';
import { recordSchemaFor } from '../../board/schemas';
import { mergeEdits } from '../../bridge/merge';
import { readRecords } from '../../db/read-records';
import type { FileRow } from '../../db/rows';
import { blobOf } from '../../formats/data-url';
import { LIMITS } from '../../limits';
import { readImage } from '../../platform/images';
import { badInput, id, parseInput, title } from '../arguments';
import { defineTool, Write } from '../tool';

const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(LIMITS.elementsPerBoard).default([]);

// The full schema of a record would add some 30 kB to every client's list of tools, so it is applied afterwards.
const record = z.looseObject({ type: z.enum(['element', 'pin']), id: idSchema });
const fields = z.record(z.string(), z.unknown());

export const saveBoard = defineTool({
  name: 'save_board',
  description:
    'For the inline board only; a model uses update_board. Saves one Change. It merges field by field with edits made elsewhere; a field that both changed is left as it is and comes back in clashes.',
  input: {
    id: id.optional().describe('Minted by the view. A Change with a known id is not applied again.'),
    label: title.optional().describe('What the history calls this step.'),
    edits: z
      .strictObject({
        added: listOf(record),
        removed: listOf(record),
        updated: listOf(z.strictObject({ id: idSchema, before: fields, after: fields })),
      })
      .describe('Added and removed records, and the fields of others before and after.'),
    files: z.array(z.string()).max(LIMITS.listPage).optional().describe('Data URLs of the images that it adds.'),
  },
  effect: 'destroy',
  quotesContent: true,
  routes: ['mcp'],
  async run({ label = 'Edit', edits, files = [] }, { scene, caller }) {
    const images = await Promise.all(files.map(readDataUrl));
    const added = edits.added
      .map(checked)
      .map((each) => (each.type === 'pin' ? { ...each, actor: caller.actor } : each));
    const updated = edits.updated.map(({ id, before, after }) => ({
      id,
      before: checkedFields(scene.get(id), before),
      after: checkedFields(scene.get(id), after),
    }));
    const removed = edits.removed.flatMap(({ id }) => scene.get(id) ?? []);
    const { draft, clashes } = mergeEdits(scene, { added, updated, removed });
    return new Write(label, draft, { clashes }, { preview: { clashes }, files: images });
  },
});

function readDataUrl(url: string): Promise<FileRow> {
  try {
    return readImage(blobOf(url));
  } catch {
    throw badInput('files', 'expected base64 data URLs.');
  }
}

const FIXED_FIELDS = ['id', 'type', 'kind', 'actor'];

function isStackingIndex(index: string): boolean {
  try {
    return /^[\da-z]+$/i.test(index) && generateKeyBetween(index, null) > index;
  } catch {
    return false;
  }
}

/** No other tool takes whole records, so this is where one that would break the board must be stopped. */
function checked(given: Pick<DocumentRecord, 'type'>): DocumentRecord {
  const record = parseInput(recordSchemaFor(given), given);
  if (readRecords([record]).unreadable) throw badInput('edits', `${record.id} lacks the points that its kind needs.`);
  if (record.type === 'element' && !isStackingIndex(record.index))
    throw badInput('index', 'expected a fractional index.');
  return record;
}

function checkedFields(current: DocumentRecord | undefined, given: object): Fields {
  if (!current) return {};
  const names = Object.keys(given);
  const wrong = names.find((name) => FIXED_FIELDS.includes(name) || !Object.hasOwn(current, name));
  if (wrong)
    throw badInput('edits.updated', `"${shorten(wrong, 40)}" is not a field of ${current.id} that can change.`);
  return pickFields(checked({ ...current, ...given }), names);
}
