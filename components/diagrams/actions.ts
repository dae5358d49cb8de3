import { isEmpty, touchedIds } from '@/lib/board/change';
import type { Draft } from '@/lib/board/draft';
import type { Direction } from '@/lib/layout/diagram-spec';
import { elementsOfDiagram } from '@/lib/layout/draw-diagram';
import { tidyLayout } from '@/lib/layout/tidy';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';

/** Makes one step and shows all that it touched. False if it changed nothing. */
export function editAndShow(label: string, build: (draft: Draft) => unknown): boolean {
  const board = useBoardStore();
  const edits = board.edit(label, (draft) => {
    build(draft);
    return draft.edits();
  });
  if (!isEmpty(edits)) board.editor.fit(touchedIds(edits));
  return !isEmpty(edits);
}

/** Several selected shapes by themselves; one shape with the diagram that it is in; else the whole board. */
function idsToTidy(): string[] | undefined {
  const { scene, editor } = useBoardStore();
  const [first, ...others] = editor.selected;
  if (others.length > 0 || first?.kind === 'frame') return [...editor.state.selection];
  return first?.part ? elementsOfDiagram(scene, first.part.of).map(({ id }) => id) : undefined;
}

export function tidy(direction?: Direction): void {
  const ids = idsToTidy();
  if (!editAndShow('Tidy layout', (draft) => tidyLayout(draft, { ids, direction })))
    useViewStore().say('There is nothing to tidy. Locked shapes stay where they are.');
}
