import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { FloorKind } from '@/lib/floor/catalogue';
import { SettingDown } from '@/lib/floor/set-down';
import { useAgentStore } from './agent';
import { useBoardStore } from './board';
import { useViewStore } from './view';

/** What the person has asked for on the floor on screen: an object to set down, or a plan from the optimiser. */
export const useFloorStore = defineStore('floor', () => {
  const [board, agent, view] = [useBoardStore(), useAgentStore(), useViewStore()];
  const carried = shallowRef<FloorKind | null>(null);
  const search = shallowRef<AbortController | null>(null);
  const searching = computed(() => search.value !== null);

  function pickUp(kind: FloorKind): void {
    const { editor } = board;
    editor.useTool('select');
    editor.select([]);
    editor.begin(new SettingDown(editor, kind));
    carried.value = kind;
  }

  function cancel(): void {
    search.value?.abort();
    if (carried.value) board.editor.endGesture();
  }

  /** The search runs in the worker, and parks a proposal like any agent's. */
  async function propose(tool: 'optimise_layout' | 'add_element', input: object): Promise<void> {
    cancel();
    const mine = (search.value = new AbortController());
    try {
      const result = await agent.call(tool, input, { agent: 'optimiser', signal: mine.signal });
      if (!result.ok && result.reason !== 'CANCELLED') view.complain(result);
      else if (Array.isArray(result.notes) && result.notes.length) view.say(result.notes.join(' '));
    } catch (error) {
      view.complain(error);
    } finally {
      if (search.value === mine) search.value = null;
    }
  }

  watch(
    () => board.editor.state.busy,
    (busy) => busy || (carried.value = null),
  );
  watch(() => board.id, cancel);

  return { carried, searching, pickUp, propose, cancel };
});
