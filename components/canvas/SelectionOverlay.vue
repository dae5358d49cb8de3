<script setup lang="ts">
import { computed } from 'vue';
import { boxToScreen, toScreen } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { FRAME_MARGIN, handlesOf, isSide, padded } from '@/lib/editor/handles';
import { chromeOf } from '@/lib/editor/pointer-input';
import { selectionFrame } from '@/lib/editor/selection';
import { cornersOf } from '@/lib/geometry/box';
import { turned } from '@/lib/geometry/placement';
import type { Point } from '@/lib/geometry/point';
import { shapeOf } from '@/lib/shapes/table';

/** A larger selection shows only the frame around it. */
const OUTLINED = 150;

const { editor } = defineProps<{ editor: Editor }>();
const { state } = editor;

const pathOf = (points: readonly Point[], closed: boolean): string =>
  `M${points.map((point) => toScreen(state.camera, point).join(' ')).join('L')}${closed ? 'Z' : ''}`;

const reshaped = computed(() => (state.preview && !state.preview.lifted ? state.preview.scene : null));

const selection = computed(() => {
  if (state.selection.size === 0 || state.editing || state.preview?.lifted) return null;
  const scene = reshaped.value ?? editor.scene;
  const elements = reshaped.value ? scene.elementsOf(state.selection) : chromeOf(editor).elements;
  const frame = reshaped.value ? selectionFrame(scene, elements) : chromeOf(editor).frame;
  if (!frame) return null;
  const { zoom } = state.camera;
  const lone = elements.length === 1 ? elements[0] : undefined;
  const isRoute = lone?.kind === 'arrow' || lone?.kind === 'line';
  const outlined = isRoute || (!lone && elements.length <= OUTLINED) ? elements : [];
  const box = padded(frame, FRAME_MARGIN / zoom);
  const handles = state.busy && state.preview ? [] : handlesOf(scene, elements, frame, zoom);
  return {
    frame: isRoute ? '' : pathOf(turned(box, cornersOf(box)), true),
    outlines: outlined.map((element) => pathOf(scene.outlineOf(element), !shapeOf(element).linear)).join(''),
    locked: elements.some(({ locked }) => locked),
    handles: handles
      .filter((handle) => !state.marquee && (handle.type !== 'resize' || !isSide(handle.side)))
      .map((handle) => ({ ...handle, place: `translate(${toScreen(state.camera, handle.at).join(' ')})` })),
  };
});

const target = computed(() => {
  const element = state.target ? editor.scene.element(state.target) : undefined;
  return element && pathOf(editor.scene.outlineOf(element), true);
});
</script>

<template>
  <svg v-if="selection || target || state.marquee" class="selection-overlay" aria-hidden="true">
    <path v-if="target" class="target" :d="target" />
    <template v-if="selection">
      <path class="outlines" :d="selection.outlines" />
      <path :class="{ locked: selection.locked }" :d="selection.frame" />
      <g v-for="(handle, i) in selection.handles" :key="i" :transform="handle.place" :data-handle="handle.type">
        <rect v-if="handle.type === 'resize'" class="grip" x="-4" y="-4" width="8" height="8" rx="2" />
        <path
          v-else-if="handle.type === 'rotate'"
          class="turn"
          d="M-5-3A6 6 0 0 1 4 5M-3-6-5.500-3-2.500-.5M7 3 4 5.500 1.500 2.500"
        />
        <template v-else-if="handle.type === 'connect'">
          <circle class="connect" r="6" />
          <path class="plus" d="M-3 0H3M0-3V3" />
        </template>
        <circle v-else :class="handle.insert ? 'connect' : 'grip'" :r="handle.insert ? 4 : 5" />
      </g>
    </template>
    <rect v-if="state.marquee" class="marquee" v-bind="boxToScreen(state.camera, state.marquee)" />
  </svg>
</template>

<style>
.selection-overlay {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
  fill: none;
  stroke: var(--mark);
  stroke-linecap: round;
  stroke-linejoin: round;
  & .outlines {
    stroke-width: 3;
    opacity: 0.35;
  }
  & .locked {
    stroke: var(--on-paper);
    stroke-dasharray: 4 4;
  }
  & .target {
    stroke-width: 6;
    opacity: 0.35;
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
    opacity: 0.55;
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
