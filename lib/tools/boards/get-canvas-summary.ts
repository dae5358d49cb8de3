import { panelView } from '../../db/values';
import { KINDS } from '../../shapes/table';
import { describeBoard } from '../describe';
import { describeChanges } from '../recent-changes';
import { defineTool } from '../tool';

const SELECTION_SHOWN = 100;

export const getCanvasSummary = defineTool({
  name: 'get_canvas_summary',
  description:
    'Start here. Gives the board’s title, mode and revision, its brief, counts, the ids that the person has selected, and what the person changed since your last call.',
  input: {},
  effect: 'read',
  quotesContent: true,
  async run(_input, { scene, caller }) {
    const seen = caller.board === scene.document ? caller.seen : scene.revision;
    const [view, changes] = await Promise.all([
      panelView.get(),
      describeChanges(scene, seen, ({ actor }) => actor.kind === 'person'),
    ]);
    const selected = view.board === scene.document ? scene.elementsOf(view.selection) : [];
    return {
      board: describeBoard(scene),
      brief: scene.header.brief,
      background: scene.header.paper,
      counts: {
        elements: scene.count('element') - scene.count('arrow'),
        connectors: scene.count('arrow'),
        open_pins: scene.all('pin').filter(({ resolved }) => !resolved).length,
      },
      kinds: Object.fromEntries(KINDS.filter((kind) => scene.count(kind) > 0).map((kind) => [kind, scene.count(kind)])),
      selection: selected.slice(0, SELECTION_SHOWN).map(({ id }) => id),
      person_changes: changes,
    };
  },
});
