<script setup lang="ts">
/** Briefly marks what an agent changed, and brings it into view unless the person is using the canvas. */
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import { boxToScreen } from '@/lib/editor/camera';
import { grow } from '@/lib/geometry/box';
import { useBoardStore } from '@/stores/board';

const MARK_MS = 1_600;
const MARKED_SINGLY = 60;
/** The view is left alone for this long after the person's last input on the canvas. */
const HANDS_OFF_MS = 3_000;

const { editor, source } = useBoardStore();
/** The ids of each recent step. */
const steps = shallowRef<string[][]>([]);
const lifetime = new AbortController();

const boxes = computed(() => {
  if (steps.value.length === 0) return [];
  const ids = new Set(steps.value.flat());
  const elements = editor.scene.elementsOf(ids);
  const shapes = elements.filter(({ kind }) => kind !== 'arrow');
  if (shapes.length > MARKED_SINGLY) return [editor.boundsOf(ids)!];
  return (shapes.length ? shapes : elements.slice(0, MARKED_SINGLY)).map((element) => editor.scene.boxOf(element));
});

source.live.subscribe(({ ids, actor }) => {
  const whole = actor?.kind === 'agent' && ids && editor.boundsOf(ids);
  if (!whole) return;
  steps.value = [...steps.value.slice(-MARKED_SINGLY), ids];
  setTimeout(() => (steps.value = steps.value.filter((step) => step !== ids)), MARK_MS);
  if (!editor.gesture && !editor.state.editing && performance.now() - editor.lastInput > HANDS_OFF_MS)
    editor.keepInView(whole);
}, lifetime.signal);
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <svg v-if="boxes.length" class="agent-marks" aria-hidden="true">
    <rect v-for="(box, i) in boxes" :key="i" v-bind="grow(boxToScreen(editor.state.camera, box), 5)" rx="10" />
  </svg>
</template>

<style>
.agent-marks {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: color-mix(in srgb, var(--agent) 10%, transparent);
  stroke: var(--agent);
  stroke-width: 2;
}
</style>
