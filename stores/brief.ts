import { defineStore } from 'pinia';
import { computed } from 'vue';
import { Draft } from '@/lib/board/draft';
import { HEADER_ID } from '@/lib/board/ids';
import { commitAsPerson, isLiveBoard } from '@/lib/db/boards';
import { openDocument } from '@/lib/db/replica';
import { useBoardStore } from './board';
import { preference } from './preference';
import { useViewStore } from './view';

const PAUSE_MS = 800;
const LABEL = 'Edit the brief';

/** The brief as it is being typed. A pause makes it a step in the board's history, so a keystroke does not. */
export const useBriefStore = defineStore('brief', () => {
  const [board, view] = [useBoardStore(), useViewStore()];
  /** Written at once, because a closing panel has no time for the database. */
  const typed = preference<{ board: string; brief: string } | null>('typed-brief', null);
  const text = computed(() => (typed.value?.board === board.id ? typed.value.brief : board.header.brief));
  let pause: ReturnType<typeof setTimeout> | undefined;

  function type(brief: string): void {
    if (typed.value?.board !== board.id) void save();
    typed.value = { board: board.id, brief };
    clearTimeout(pause);
    pause = setTimeout(save, PAUSE_MS);
  }

  async function store(id: string, brief: string): Promise<void> {
    if (id === board.id) {
      if (brief !== board.header.brief) board.editHeader(LABEL, { brief });
      return board.source.save();
    }
    const replica = await openDocument(id);
    if (!isLiveBoard(replica.row)) return;
    const draft = new Draft(replica.board);
    draft.update(HEADER_ID, { brief });
    await commitAsPerson(draft, LABEL);
  }

  /** The board on screen has the brief as soon as this is called. */
  async function save(): Promise<void> {
    clearTimeout(pause);
    const saving = typed.value;
    if (!saving) return;
    try {
      await store(saving.board, saving.brief);
      if (typed.value === saving) typed.value = null;
    } catch (error) {
      view.complain(error);
    }
  }

  return { text, type, save };
});
