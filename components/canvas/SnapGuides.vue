<script setup lang="ts">
/** Each guide is one stretched pixel, so that a drag which snaps has nothing laid out or painted. */
import { computed } from 'vue';
import { boxToScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { boxAround } from '@/lib/geometry/box';

const { editor } = defineProps<{ editor: Editor }>();
const { state } = editor;

/** There is at most one guide in each direction. */
const transforms = computed(() =>
  [state.guides[0], state.guides[1]].map((guide) => {
    if (!guide) return 'scale(0.00001)';
    const { x, y, width, height } = boxToScreen(state.camera, boxAround(guide));
    return `translate(${Math.floor(x)}px,${Math.floor(y)}px) scale(${Math.max(1, width)},${Math.max(1, height)})`;
  }),
);
</script>

<template>
  <div v-for="(transform, i) in transforms" :key="i" class="guide" :style="{ transform }" />
</template>

<style>
.board-canvas .guide {
  position: absolute;
  width: 1px;
  height: 1px;
  background: #e5484d;
  transform-origin: 0 0;
  will-change: transform;
  pointer-events: none;
}
</style>
