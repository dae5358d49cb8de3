<script setup lang="ts">
import { computed } from 'vue';
import { boxToScreen, toScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { FRAME_MARGIN, handlesOf, padded } from '@/lib/editor/handles';
import { chromeOf } from '@/lib/editor/pointer-input';
import { selectionFrame } from '@/lib/editor/selection';
import { cornersOf } from '@/lib/geometry/box';
import { turned } from '@/lib/geometry/placement';
import type { Point } from '@/lib/geometry/point';
import { shapeOf } from '@/lib/shapes/table';
import { handlePaths } from './handle-paths';
import { useMarksView } from './marks-view';
import SlidingMarks from './SlidingMarks.vue';

/** A larger selection shows only the frame around it. */
const OUTLINED = 150;

const { editor } = defineProps<{ editor: Editor }>();
const { state } = editor;
const view = useMarksView(editor);

const pathOf = (points: readonly Point[], closed: boolean): string =>
  `M${points.map((point) => toScreen(view.value.camera, point).join(' ')).join('L')}${closed ? 'Z' : ''}`;

const reshaped = computed(() => (state.preview && !state.preview.lifted ? state.preview.scene : null));

const selection = computed(() => {
  if (state.selection.size === 0 || state.editing || state.preview?.lifted) return null;
  const scene = reshaped.value ?? editor.scene;
  const elements = reshaped.value ? scene.elementsOf(state.selection) : chromeOf(editor).elements;
  const frame = reshaped.value ? selectionFrame(scene, elements) : chromeOf(editor).frame;
  if (!frame) return null;
  const { camera } = view.value;
  const lone = elements.length === 1 ? elements[0] : undefined;
  const isRoute = lone?.kind === 'arrow' || lone?.kind === 'line';
  const outlined = isRoute || (!lone && elements.length <= OUTLINED) ? elements : [];
  const box = padded(frame, FRAME_MARGIN / camera.zoom);
  const handles = state.marquee || (state.busy && state.preview) ? [] : handlesOf(scene, elements, frame, camera.zoom);
  return {
    frame: isRoute ? '' : pathOf(turned(box, cornersOf(box)), true),
    outlines: outlined.map((element) => pathOf(scene.outlineOf(element), !shapeOf(element).linear)).join(''),
    locked: elements.some(({ locked }) => locked),
    handles: handlePaths(handles, camera),
  };
});

const target = computed(() => {
  const element = state.target ? editor.scene.element(state.target) : undefined;
  return element && pathOf(editor.scene.outlineOf(element), true);
});
</script>

<template>
  <SlidingMarks v-if="selection || target || state.marquee" :editor :view>
    <svg class="selection-overlay" aria-hidden="true">
      <path v-if="target" class="target" :d="target" />
      <template v-if="selection">
        <path class="outlines" :d="selection.outlines" />
        <path :class="{ locked: selection.locked }" :d="selection.frame" />
        <path v-for="{ look, path } in selection.handles" :key="look" :class="look" :d="path" />
      </template>
      <rect v-if="state.marquee" class="marquee" v-bind="boxToScreen(view.camera, state.marquee)" />
    </svg>
  </SlidingMarks>
</template>

<style>
.selection-overlay {
  fill: none;
  stroke: var(--mark);
  stroke-linecap: round;
  stroke-linejoin: round;
  & .outlines {
    stroke-width: 3;
    stroke-opacity: 0.35;
  }
  & .locked {
    stroke: var(--on-paper);
    stroke-dasharray: 4 4;
  }
  & .target {
    stroke-width: 6;
    stroke-opacity: 0.35;
  }
  & .grip {
    fill: var(--paper);
    stroke-width: 1.5;
  }
  & .turn {
    stroke-width: 1.5;
  }
  & .connect {
    fill: var(--mark);
    stroke: none;
    fill-opacity: 0.55;
  }
  & .plus {
    stroke: var(--paper);
    stroke-width: 1.5;
  }
  & .marquee {
    fill: color-mix(in srgb, var(--mark) 8%, transparent);
  }
}
</style>
