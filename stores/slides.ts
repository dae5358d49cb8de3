import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { clamp } from '@/lib/geometry/point';
import { useBoardStore } from './board';
import { useViewStore } from './view';

const SLIDE_ZOOM = 3;

/** Steps through the board's outermost frames, in stacking order. */
export const useSlidesStore = defineStore('slides', () => {
  const board = useBoardStore();
  /** Null while not presenting. */
  const position = ref<number | null>(null);
  const frames = computed(() => {
    if (position.value === null) return [];
    const outermost = board.scene.elements().filter(({ kind, frame }) => kind === 'frame' && !frame);
    // The groups of a diagram are slides only where there is nothing else, or they would renumber a story.
    const slides = outermost.filter(({ part }) => part?.role !== 'group');
    return slides.length > 0 ? slides : outermost;
  });
  const current = computed(() => frames.value[position.value ?? 0]);

  function go(to: number): void {
    position.value = clamp(to, 0, frames.value.length - 1);
  }

  /** From the selected frame, if one is. */
  function start(): void {
    const { editor } = board;
    position.value = 0;
    go(
      frames.value.findIndex(({ id }) => editor.selected.some((element) => element.id === id || element.frame === id)),
    );
    editor.select([]);
    useViewStore().tab = null;
  }

  const stop = (): void => void (position.value = null);

  watch([() => current.value?.id, () => board.editor.state.viewport], ([id]) =>
    id ? board.editor.fit([id], SLIDE_ZOOM) : stop(),
  );
  watch(() => board.id, stop);
  return { position, frames, current, go, start, stop };
});
