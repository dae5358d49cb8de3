import { announce } from '../../db/events';
import { panelView } from '../../db/values';
import { elementId, findElement } from '../arguments';
import { defineTool } from '../tool';

export const selectElement = defineTool({
  name: 'select_element',
  description: 'Select an element in the person’s panel and bring it into view. Without an id, clear the selection.',
  input: { id: elementId.optional() },
  effect: 'act',
  quotesContent: false,
  async run({ id }, { scene }) {
    const { document } = scene;
    const ids = id ? [findElement(scene, id).id] : [];
    await panelView.update((view) => (view.board === document ? { ...view, selection: ids } : view));
    announce({ type: 'select', document, ids });
    return { selection: ids };
  },
});
