<script setup lang="ts">
/** The canvas of one editor. It needs no store and no database; give it a new key for another editor. */
import { computed, defineAsyncComponent, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import type { Editor } from '@/lib/editor/editor';
import type { Point } from '@/lib/geometry/point';
import { isDark, paperOf } from '@/lib/render/colours';
import type { InputEvents } from './dom-input';
import { Renderer } from './renderer';

const CanvasEditing = defineAsyncComponent(() => import('./CanvasEditing.vue'));

const {
  editor,
  dark,
  fit = true,
  editable = true,
} = defineProps<{
  editor: Editor;
  dark: boolean;
  /** Starts zoomed to the content. */
  fit?: boolean;
  /** The code that takes input is not loaded until this is on. `listening` says when it is at work. */
  editable?: boolean;
}>();
const emit = defineEmits<{ painted: []; listening: []; menu: [at: Point]; hover: [at: Point | null] }>();

const { state } = editor;
const surface = useTemplateRef('surface');
const resting = useTemplateRef('resting');
const lifted = useTemplateRef('lifted');
const live = useTemplateRef('live');
const paper = computed(() => paperOf(editor.scene.header, dark));
const lifetime = new AbortController();
const events: InputEvents = { onMenu: (at) => emit('menu', at), onHover: (at) => emit('hover', at) };
let forgetFile: (file: string) => void;

function measure(): void {
  const { clientWidth: width, clientHeight: height } = surface.value!;
  if (width && height) state.viewport = { width, height };
}

onMounted(() => {
  measure();
  if (fit) editor.fit();
  const layers = { resting: resting.value!, lifted: lifted.value!, live: live.value! };
  // A task queued in a frame callback runs once that frame is on its way to the screen.
  const renderer = new Renderer(editor, layers, paper.value, () =>
    requestAnimationFrame(() => setTimeout(() => emit('painted'))),
  );
  renderer.render();
  forgetFile = (file) => renderer.pictures.forget(file);
  watch([() => state.camera, () => state.viewport, () => state.preview], () => renderer.request(), { flush: 'sync' });
  watch([paper, () => state.grid], () => renderer.setPaper(paper.value));
  // It also fires when the window moves to a screen with another pixel ratio.
  const observer = new ResizeObserver(measure);
  observer.observe(surface.value!, { box: 'device-pixel-content-box' });
  lifetime.signal.addEventListener('abort', () => {
    observer.disconnect();
    renderer.close();
  });
});
onBeforeUnmount(() => lifetime.abort());

defineExpose({
  focus: () => surface.value?.focus({ preventScroll: true, focusVisible: false }),
  forgetFile: (file: string) => forgetFile(file),
});
</script>

<template>
  <div class="board-canvas" :class="{ 'dark-paper': isDark(paper) }" :style="{ '--paper': paper }">
    <div ref="surface" class="surface" role="application" aria-label="Board" aria-roledescription="canvas" tabindex="0">
      <div ref="resting" class="resting" aria-hidden="true" />
      <div ref="lifted" aria-hidden="true" />
      <canvas ref="live" class="live" width="0" height="0" aria-hidden="true" />
    </div>
    <CanvasEditing v-if="editable && surface" :editor :surface :paper :events @listening="emit('listening')" />
    <slot />
  </div>
</template>

<style>
.board-canvas {
  --mark: #2563eb;
  --on-paper: #5b616c;
  position: relative;
  overflow: clip;
  contain: strict;
  background: var(--paper);
}
.board-canvas.dark-paper {
  --mark: #7fb0ff;
  --on-paper: #a9b0bc;
}
.board-canvas > .surface {
  position: absolute;
  inset: 0;
  touch-action: none;
  user-select: none;
  outline-offset: -2px;
}
.board-canvas > .surface:focus-visible {
  outline: 1px solid color-mix(in srgb, var(--mark) 45%, transparent);
}
.tile-sheet,
.board-canvas .live {
  position: absolute;
  top: 0;
  left: 0;
  transform-origin: 0 0;
  will-change: transform;
  pointer-events: none;
}
.tile-sheet > canvas {
  position: absolute;
}
</style>
