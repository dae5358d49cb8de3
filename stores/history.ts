import { defineStore } from 'pinia';
import { computed } from 'vue';
import { latestAgentStep, latestStep } from '@/lib/db/history';
import { useBoardStore } from './board';
import { liveValue } from './live-value';

/** What the undo buttons would take back. */
export const useHistoryStore = defineStore('history', () => {
  const board = useBoardStore();
  const step = liveValue(latestStep, undefined, () => board.id);
  const agentStep = liveValue(
    (id) => latestAgentStep(id),
    undefined,
    () => board.id,
  );
  const canUndo = computed(() => !!step.value || board.saveState.status === 'saving');
  const canRedo = computed(() => !!board.row?.redoable.length);
  return { step, agentStep, canUndo, canRedo };
});
