import { defineStore } from 'pinia';
import { computed } from 'vue';
import { db } from '@/lib/db/database';
import { latestAgentStep, latestStep, redoSteps } from '@/lib/db/history';
import type { StepRow } from '@/lib/db/rows';
import { useBoardStore } from './board';
import { BETWEEN_COMMITS_MS, liveValue } from './live-value';
import { useSiteStore } from './site';

/** Page notes belong to no board, so an agent's step in them counts only if it is this recent when the panel opens. */
const RECENT_MS = 60 * 60_000;

const newest = (steps: (StepRow | undefined)[]): StepRow | undefined =>
  steps.filter((step) => !!step).sort((a, b) => b.time - a.time)[0];

/** What the undo buttons take back: the board's steps, and an agent's steps in the notes of the site beside it. */
export const useHistoryStore = defineStore('history', () => {
  const [board, site] = [useBoardStore(), useSiteStore()];
  const since = Date.now() - RECENT_MS;
  const recent = (step?: StepRow): StepRow | undefined => (step && step.time > since ? step : undefined);

  async function read(): Promise<Record<'step' | 'boardAgent' | 'notesAgent' | 'undone', StepRow | undefined>> {
    const { origin } = site;
    const lastUndo = async (document: string): Promise<StepRow | undefined> => {
      const row = await db.documents.get(document);
      return row && (await redoSteps(row, 'step'))[0];
    };
    const [onBoard, boardAgent, boardUndo, notesAgent, notesUndo] = await Promise.all([
      latestStep(board.id),
      latestAgentStep(board.id),
      lastUndo(board.id),
      origin ? latestAgentStep(origin).then(recent) : undefined,
      origin ? lastUndo(origin).then(recent) : undefined,
    ]);
    return { step: newest([onBoard, notesAgent]), boardAgent, notesAgent, undone: newest([boardUndo, notesUndo]) };
  }

  const latest = liveValue(
    () => db.transaction('r', db.documents, db.steps, read),
    null,
    () => `${board.id} ${site.origin}`,
    BETWEEN_COMMITS_MS,
  );
  const step = computed(() => latest.value?.step);
  const agentStep = computed(() => newest([latest.value?.boardAgent, latest.value?.notesAgent]));
  const canUndo = computed(() => !!step.value || board.saveState.status === 'saving');
  const canRedo = computed(() => !!latest.value?.undone);

  /** One at a time, so that each press of a held key sees what the one before it did. */
  function takeBack(act: (now: Awaited<ReturnType<typeof read>>) => Promise<void>): Promise<void> {
    return navigator.locks.request('sideboard-take-back', async () => {
      await board.flush();
      await act(await read());
    });
  }

  const undo = (): Promise<void> =>
    takeBack(({ step: last }) =>
      last && last.document !== board.id ? board.undo(last.revision, last.document) : board.undo('undo'),
    );

  const redo = (): Promise<void> => takeBack(({ undone }) => board.undo('redo', undone?.document));

  const undoTurn = (): Promise<void> =>
    takeBack(async ({ boardAgent, notesAgent }) => {
      const turn = newest([boardAgent, notesAgent])?.turn;
      for (const last of [notesAgent, boardAgent])
        if (last && last.turn === turn) await board.undo('agent-turn', last.document);
    });

  return { step, agentStep, canUndo, canRedo, undo, redo, undoTurn };
});
