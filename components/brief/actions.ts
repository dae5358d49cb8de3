import { draftFlow } from '@/lib/brief/draft';
import { parseBrief } from '@/lib/brief/parse';
import { useBoardStore } from '@/stores/board';
import { useBriefStore } from '@/stores/brief';
import { useReviewStore } from '@/stores/review';
import { useViewStore } from '@/stores/view';

export function draftFromBrief(): void {
  const [board, brief] = [useBoardStore(), useBriefStore()];
  void brief.save();
  const { id } = board.edit('Draft from the brief', (draft) => draftFlow(draft, parseBrief(brief.text)));
  board.editor.fit(board.scene.elements().flatMap((element) => (element.part?.of === id ? element.id : [])));
}

export function showReview(): void {
  void useBriefStore().save();
  useReviewStore().run();
  useViewStore().tab = 'brief';
}
