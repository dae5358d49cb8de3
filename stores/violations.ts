import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { Draft } from '@/lib/board/draft';
import { HEADER_ID } from '@/lib/board/ids';
import type { Scene } from '@/lib/board/scene';
import { shifted } from '@/lib/geometry/placement';
import type { Violation } from '@/lib/rules/rule';
import { violationsAfter, violationsOf } from '@/lib/rules/violations';
import { useBoardStore } from './board';

/** The violations of the board on screen, kept up edit by edit, and frame by frame during a gesture. */
export const useViolationsStore = defineStore('violations', () => {
  const board = useBoardStore();
  const atRest = shallowRef<readonly Violation[]>([]);

  watch(
    () => board.source.live,
    (live, _previous, onCleanup) => {
      const lifetime = new AbortController();
      onCleanup(() => lifetime.abort());
      atRest.value = violationsOf(live.scene);
      live.subscribe(({ ids }) => {
        const { scene } = live;
        if (ids?.length === 0) return;
        const changesRules = !ids || ids.some((id) => id === HEADER_ID || scene.get(id)?.type === 'rule');
        atRest.value = changesRules ? violationsOf(scene) : violationsAfter(atRest.value, null, scene, ids);
      }, lifetime.signal);
    },
    { immediate: true, flush: 'sync' },
  );

  /** The board as the gesture in progress would leave it. */
  const shown = computed((): { scene: Scene; violations: readonly Violation[] } => {
    const { scene, state } = board.editor;
    if (!state.preview || scene.count('rule') === 0) return { scene, violations: atRest.value };
    const { hidden, live, lifted } = state.preview;
    const draft = new Draft(state.preview.scene);
    for (const { id, geometry } of scene.elementsOf(lifted?.ids ?? []))
      draft.update(id, { geometry: shifted(geometry, lifted!.offset) });
    const touched = [...hidden, ...live.map(({ id }) => id), ...(lifted?.ids ?? [])];
    return { scene: draft, violations: violationsAfter(atRest.value, scene, draft, touched) };
  });

  return { atRest, shown };
});
