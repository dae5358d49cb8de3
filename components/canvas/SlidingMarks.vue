<script setup lang="ts">
/** Keeps marks on the board during a pan without having them laid out or painted again. */
import { useTemplateRef, watchPostEffect } from 'vue';
import { toScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import type { MarksView } from './marks-view';

const { editor, view } = defineProps<{ editor: Editor; view: MarksView }>();
const layer = useTemplateRef('layer');

// Not bound in the template, which would render the marks again too.
watchPostEffect(() => {
  const [x, y] = toScreen(editor.state.camera, [view.camera.x, view.camera.y]);
  // Whole device pixels, or the marks would blur.
  const snapped = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  layer.value!.style.transform = `translate(${snapped(x)}px,${snapped(y)}px)`;
});
</script>

<template>
  <div
    ref="layer"
    class="sliding-marks"
    :style="{ overflowClipMargin: `${view.slack}px`, willChange: view.slack ? 'transform' : 'auto' }"
  >
    <slot />
  </div>
</template>

<style>
.sliding-marks {
  position: absolute;
  inset: 0;
  overflow: clip;
  pointer-events: none;
  & > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
}
</style>
