import * as z from 'zod';
import { Draft } from '../../board/draft';
import { newId } from '../../board/ids';
import { plural } from '../../board/naming';
import { openDocument } from '../../db/replica';
import { drawContent, noDrawingInside, readText } from '../../formats/content';
import { readPlan } from '../../formats/plan';
import { readImages } from '../../platform/drawing-images';
import { finish } from '../../work';
import { describeBoard } from '../describe';
import { isDiagram } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';

export const importDiagram = defineTool({
  name: 'import_diagram',
  description:
    'Add Mermaid text (flowchart, state, sequence, class, ER or mind map) or an Excalidraw file as editable shapes, beside what is there, in one step. An exported floor plan becomes a new board, for open_board. skipped says what could not be kept, and why.',
  addendum: standingRules,
  input: {
    text: z.string().describe('Mermaid, or the JSON of an .excalidraw or .excalidrawlib file. A code fence is fine.'),
    propose: z.boolean().optional().describe('Shows it as a proposal for the person to approve.'),
  },
  effect: 'write',
  quotesContent: true,
  gate: isDiagram,
  async run({ text, propose }, { scene, caller }) {
    const content = finish(readText(text));
    if (!content) throw noDrawingInside();
    if (content.format === 'plan') return importPlan(content.plan);
    const images = await readImages(content.format === 'excalidraw' ? content.drawing : null);
    const draft = new Draft(scene);
    const { created, skipped } = finish(drawContent(draft, content, { files: images.ids, pinner: caller.actor }));
    const result = { created: created.length, skipped };
    const options = { files: images.rows, propose, preview: { skipped } };
    return new Write(`Import ${plural(created.length, 'element')}`, draft, result, options);
  },
});

async function importPlan(plan: unknown): Promise<Write> {
  const draft = new Draft((await openDocument(newId())).board);
  const result = readPlan(draft, plan, false);
  return new Write('Import a floor plan', draft, { ...result, board: { ...describeBoard(draft), revision: 1 } });
}
