import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { touchedIds } from '@/lib/board/change';
import { newPin, PERSON } from '@/lib/board/records';
import { reviewBoard, type Review } from '@/lib/brief/review';
import { noteTarget, type Finding } from '@/lib/brief/review/finding';
import { useBoardStore } from './board';
import { useViewStore } from './view';

/** The review that the person asked for, and what they can do with its findings. */
export const useReviewStore = defineStore('review', () => {
  const [board, view] = [useBoardStore(), useViewStore()];
  const latest = shallowRef<(Review & { board: string }) | null>(null);

  function run(): Review {
    latest.value = { ...reviewBoard(board.scene), board: board.id };
    return latest.value;
  }

  /** The board may have changed since the list was drawn. */
  const current = ({ id }: Finding): Finding | undefined => run().findings.find((finding) => finding.id === id);

  function isPinned({ code, elementIds, message }: Finding): boolean {
    const pins = board.scene.pinsOf(noteTarget(code, elementIds) ?? '');
    return pins.some(({ note, resolved }) => note === message && !resolved);
  }

  function pin(shown: Finding): void {
    const finding = current(shown);
    const target = finding && noteTarget(finding.code, finding.elementIds);
    if (!finding || !target) return;
    board.edit('Pin a finding', (draft) => draft.add(newPin(target, finding.message, PERSON)));
    board.editor.reveal([target]);
    run();
  }

  function repair(shown: Finding): void {
    const finding = current(shown);
    if (!finding?.repair) return;
    const { label, apply } = finding.repair;
    const touched = board.edit(label, (draft) => {
      apply(draft);
      const pins = finding.elementIds.flatMap((id) => draft.pinsOf(id));
      for (const { id, note } of pins) if (note === finding.message) draft.update(id, { resolved: true });
      return touchedIds(draft.edits());
    });
    const box = board.editor.boundsOf(touched);
    if (box) board.editor.keepInView(box);
    if (current(finding)) view.say('That did not fix it fully. Is something locked, or in the way?');
  }

  return { latest, run, isPinned, pin, repair };
});
