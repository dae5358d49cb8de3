import { Draft } from '../../board/draft';
import { defineTool, Write } from '../tool';

export const clearCanvas = defineTool({
  name: 'clear_canvas',
  description: 'Remove every element and its pins, keeping the brief and the paper. The person is asked first.',
  input: {},
  effect: 'destroy',
  quotesContent: false,
  run(_input, { scene }) {
    const draft = new Draft(scene);
    for (const { id } of scene.elements()) draft.remove(id);
    return new Write('Clear the board', draft, { removed: scene.count('element') });
  },
});
