/** Mermaid text as editable shapes. */
import { Draft } from '../../board/draft';
import { shorten } from '../../board/naming';
import { Refused } from '../../board/refusal';
import type { DiagramSpec } from '../../layout/diagram-spec';
import { drawDiagram } from '../../layout/draw-diagram';
import { LIMITS } from '../../limits';
import { checkRoom } from '../faults';
import { classSpec } from './class';
import { erSpec } from './er';
import { flowchartSpec } from './flowchart';
import { checkedLength, plainText, reportMarkup } from './labels';
import { drawMindMap } from './mindmap';
import { parseBlock, type MindMap, type Model, type Sequence } from './parse';
import { drawSequence } from './sequence';
import { Sheet } from './sheet';
import { Losses } from '../losses';
import { blocksOf, type Block } from './source';
import { stateSpec } from './state';

export interface DrawnMermaid {
  /** Every element that was added. */
  ids: string[];
  /** What could not be kept, and why, as sentences. */
  skipped: string[];
  /** The first diagram's title, short enough for a board's. */
  title: string | null;
}

function specOf(model: Exclude<Model, Sequence | MindMap>, { typesetter }: Draft, skipped: Losses): DiagramSpec {
  if (model.type === 'flowchart') return flowchartSpec(model, skipped);
  if (model.type === 'state') return stateSpec(model, skipped);
  return model.type === 'class' ? classSpec(model, typesetter, skipped) : erSpec(model, typesetter, skipped);
}

/** Gives the diagram's title. Throws before any edit. */
function drawBlock(draft: Draft, block: Block, skipped: Losses): string | undefined {
  const model = parseBlock(block);
  // A title in front matter is YAML, and holds no markup.
  const isYaml = block.text.trimStart().startsWith('---') && /^[ \t]*title\s*:/m.test(block.text);
  const title = (isYaml ? checkedLength(model.title ?? '') : plainText(model.title)) || undefined;
  const requireContent = (count: number): void => {
    if (count) return;
    const line = block.linesBefore + block.text.trimEnd().split('\n').length;
    const message = `The Mermaid text ends on line ${line} with nothing to draw.`;
    throw new Refused('BAD_INPUT', message, 'Check that all of the diagram was copied.', { line });
  };
  if (model.type === 'sequence' || model.type === 'mindmap') {
    const sheet = new Sheet(draft);
    requireContent(model.type === 'sequence' ? model.actors.size : model.nodes.length);
    if (model.type === 'sequence') drawSequence(sheet, model, skipped);
    else drawMindMap(sheet, model, skipped);
    sheet.finish(title);
  } else {
    const spec = specOf(model, draft, skipped);
    requireContent(spec.nodes.length + (spec.groups?.length ?? 0));
    drawDiagram(draft, { ...spec, title });
  }
  reportMarkup(block.text, skipped);
  if (block.unclosed) skipped.add('The last code fence never closes, so its diagram may be cut short');
  return title;
}

/**
 * Draws each diagram in the text beside what is there. Among several, one that fails is reported in `skipped`.
 * If none can be drawn it throws `Refused`, and the draft is as it was.
 */
export function drawMermaid(draft: Draft, text: string): DrawnMermaid {
  if (text.length > LIMITS.mermaidLength) {
    const message = `The Mermaid text is longer than the limit of ${LIMITS.mermaidLength} characters.`;
    throw new Refused('TOO_LARGE', message, 'Import one diagram at a time.', { limit: LIMITS.mermaidLength });
  }
  const drawing = new Draft(draft);
  const skipped = new Losses();
  const titles: (string | undefined)[] = [];
  const failures: { block: Block; error: Refused }[] = [];
  for (const block of blocksOf(text)) {
    try {
      titles.push(drawBlock(drawing, block, skipped));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      failures.push({ block, error });
    }
    checkRoom(drawing.count('element'));
  }
  if (!titles.length) throw failures[0]!.error;
  return {
    ids: drawing.edits().added.map((record) => draft.add(record).id),
    skipped: [
      ...failures.map(
        ({ block, error }) => `The diagram at line ${block.linesBefore + 1} was left out. ${error.message}`,
      ),
      ...skipped.list(),
    ],
    title: titles[0] ? shorten(titles[0], LIMITS.titleLength / 2) : null,
  };
}
