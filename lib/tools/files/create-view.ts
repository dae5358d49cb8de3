import { Draft } from '../../board/draft';
import { plural, shorten } from '../../board/naming';
import { requireSome } from '../../formats/content';
import { drawExcalidraw } from '../../formats/excalidraw/draw';
import { readSkeletons } from '../../formats/excalidraw/drawing';
import { readImages } from '../../platform/drawing-images';
import { finish } from '../../work';
import { title } from '../arguments';
import { isDiagram } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { entriesOf, entriesOrJson, files } from './skeleton-input';

export const createView = defineTool({
  name: 'create_view',
  description:
    'Draw a free-form picture from Excalidraw skeletons, as one step. It stays where you put it unless something is in the way; then all of it moves aside, by offset. ids maps your ids to Sideboard’s. For boxes and arrows prefer create_diagram. read_me("skeletons") gives the format.',
  addendum: standingRules,
  input: {
    title: title.optional().describe('Names the step, and the board if it is blank.'),
    elements: entriesOrJson.describe(
      'Bottom to top: { type, id?, x, y, width?, height?, label?: { text } }. An arrow binds with start: { id } and end: { id }.',
    ),
    files,
  },
  effect: 'write',
  quotesContent: false,
  gate: isDiagram,
  async run(input, { scene, caller }) {
    const drawing = { ...readSkeletons(entriesOf(input.elements), input.files, 'elements'), title: input.title };
    const images = await readImages(drawing);
    const draft = new Draft(scene);
    const options = { files: images.ids, onBoard: true, place: 'if-clear', pinner: caller.actor } as const;
    const { created, ids, offset, skipped } = requireSome(finish(drawExcalidraw(draft, drawing, options)));
    const result = { ids: Object.fromEntries(ids), created: created.length, offset, skipped };
    const label = `Draw ${input.title ? `“${shorten(input.title, 40)}”` : plural(created.length, 'element')}`;
    return new Write(label, draft, result, { files: images.rows, preview: result });
  },
});
