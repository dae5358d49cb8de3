import * as z from 'zod';
import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import { removeElements } from '../../board/operations/edit';
import { marksOn } from '../../board/operations/marks';
import type { Element } from '../../board/records';
import { refuse } from '../../board/refusal';
import { drawExcalidraw } from '../../formats/excalidraw/draw';
import { readSkeletons } from '../../formats/excalidraw/drawing';
import { StyleReader } from '../../formats/excalidraw/read-style';
import { readImages } from '../../platform/drawing-images';
import { finish } from '../../work';
import { badInput, findElements, id, parseInput } from '../arguments';
import { addableKind, addWithProperties, properties } from '../elements/properties';
import { describeChanges } from '../recent-changes';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { unknownFields } from './board-entries';
import { patchElement } from './patch-element';
import { placedSkeletons } from './place-additions';
import { restack } from './restack';
import { sortEntries } from './sort-entries';
import { entries, entriesOf, entriesOrJson, files, type Entry } from './skeleton-input';

export const updateBoard = defineTool({
  name: 'update_board',
  description:
    'Change many elements in one step. Send a patch (set, remove) or the whole scene (elements), with elements as read_board gives them or as Excalidraw skeletons. Fields left out stay as they are. An unknown id with a kind adds an element; ids maps it to Sideboard’s. If the board is past expected_revision, nothing changes and you are told what did. The person is asked before anything is removed.',
  addendum: standingRules,
  input: {
    expected_revision: z
      .number()
      .int()
      .min(0)
      .describe('The revision from read_board, or from your last write to this board.'),
    elements: entriesOrJson.optional().describe('The whole scene, bottom to top. What it leaves out is removed.'),
    set: entries.optional().describe('Elements to change or add, such as { "id": "…", "text": "Paid" }.'),
    remove: z.array(id).optional().describe('Ids of elements to remove.'),
    files,
  },
  effect: 'destroy',
  quotesContent: false,
  async run(input, { scene, caller }) {
    const isWhole = input.elements !== undefined;
    if (isWhole === (input.set !== undefined || input.remove !== undefined)) {
      throw badInput('elements', 'give either elements, or set and remove.');
    }
    const { revision } = scene;
    if (input.expected_revision !== revision) {
      return refuse(
        'STALE_REVISION',
        `The board is at revision ${revision}, not ${input.expected_revision}. Nothing was changed.`,
        `Read what changed, keep those edits, and call again with expected_revision ${revision}.`,
        { revision, changes: await describeChanges(scene, input.expected_revision, () => true) },
      );
    }
    const field = isWhole ? 'elements' : 'set';
    const given = entriesOf(input.elements ?? input.set ?? []).map((entry, i): Entry => ({
      ...entry,
      id: entry.id ?? `#${i}`,
    }));
    const { patches, additions } = sortEntries(scene, given, field);
    const drawing = readSkeletons(scene.header.floor ? [] : placedSkeletons(scene, additions), input.files);
    const newPictures = patches.map(({ source }) => source).filter(({ fileId }) => fileId && drawing.files.has(fileId));
    const images = await readImages({ ...drawing, parts: [...drawing.parts, newPictures] });

    const draft = new Draft(scene);
    const options = { files: images.ids, onBoard: true, place: 'as-given', pinner: caller.actor } as const;
    const { ids } = finish(drawExcalidraw(draft, drawing, options));
    if (scene.header.floor) for (const { entry } of additions) ids.set(String(entry.id), addToFloor(draft, entry).id);
    const find = (name: string): Element | undefined => draft.element(ids.get(name) ?? name);
    const patching = { draft, find, files: images.ids, styles: new StyleReader(scene.typesetter, drawing.losses) };
    for (const patch of patches) patchElement(patching, patch);
    for (const name of given.flatMap(unknownFields))
      drawing.losses.add(
        `The field “${shorten(name, 40)}” is unknown, and was ignored. Use those that read_board gives`,
      );
    for (const { element, frame } of patches) {
      if (typeof frame === 'string' && draft.element(element.id)?.frame !== find(frame)?.id)
        drawing.losses.add('“frame” was ignored: an element is in the frame that it lies in, so set x and y');
    }

    const kept = new Set(patches.map(({ element }) => element.id));
    const gone = isWhole
      ? scene.elements().filter((each) => !kept.has(each.id))
      : findElements(scene, input.remove ?? [], 'remove');
    const goneIds = gone.map((element) => element.id);
    const marks = marksOn(scene, goneIds).flatMap((mark) => (kept.has(mark.id) ? [] : mark.id));
    removeElements(draft, [...goneIds, ...marks]);
    if (isWhole) {
      const order = new Set(given.map((entry) => ids.get(String(entry.id)) ?? String(entry.id)));
      restack(draft, [...order], (each) => !kept.has(each));
    }
    const { added, updated, removed } = draft.edits();
    const counts = { added: added.length, updated: updated.length, removed: removed.length };
    const result = { ids: Object.fromEntries(ids), ...counts, skipped: drawing.losses.list() };
    return new Write('Update the board', draft, result, { files: images.rows, preview: { ids: result.ids } });
  },
});

/** A floor is measured in metres and holds objects, which skeletons cannot describe. */
function addToFloor(draft: Draft, entry: Entry): Element {
  const { kind, ...stated } = parseInput(z.object({ kind: addableKind, ...properties }), {
    kind: entry.type,
    ...entry,
  });
  return addWithProperties(draft, kind, stated);
}
