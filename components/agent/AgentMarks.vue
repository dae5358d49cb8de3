<script setup lang="ts">
/** Briefly marks what an agent changed, and brings it into view unless the person is using the canvas. */
import { onBeforeUnmount, shallowRef } from 'vue';
import { boxToScreen } from '@/lib/editor/camera';
import { grow, type Box } from '@/lib/geometry/box';
import { useBoardStore } from '@/stores/board';

const MARK_MS = 1_600;
const MARKED_SINGLY = 60;
/** The view is left alone for this long after the person's last input on the canvas. */
const HANDS_OFF_MS = 3_000;

const { editor, source } = useBoardStore();
const marks = shallowRef<{ key: number; box: Box }[]>([]);
const lifetime = new AbortController();
let nextKey = 0;
let lastInput = -Infinity;

for (const type of ['pointerdown', 'wheel']) {
  const note = ({ target }: Event): unknown =>
    (target as Element).closest('.surface') && (lastInput = performance.now());
  window.addEventListener(type, note, { signal: lifetime.signal, capture: true, passive: true });
}

source.live.subscribe(({ ids, actor }) => {
  const whole = actor?.kind === 'agent' && ids && editor.boundsOf(ids);
  if (!whole) return;
  const shapes = editor.scene.elementsOf(ids).filter(({ kind }, _, all) => kind !== 'arrow' || all.length === 1);
  const boxes = shapes.length > MARKED_SINGLY ? [whole] : shapes.map((shape) => editor.scene.boxOf(shape));
  const added = boxes.map((box) => ({ key: nextKey++, box }));
  marks.value = [...marks.value, ...added].slice(-MARKED_SINGLY);
  setTimeout(() => (marks.value = marks.value.filter((mark) => !added.includes(mark))), MARK_MS);
  if (!editor.gesture && !editor.state.editing && performance.now() - lastInput > HANDS_OFF_MS)
    editor.keepInView(whole);
}, lifetime.signal);
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <svg v-if="marks.length" class="agent-marks" aria-hidden="true">
    <rect v-for="{ key, box } in marks" :key v-bind="grow(boxToScreen(editor.state.camera, box), 5)" rx="10" />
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
