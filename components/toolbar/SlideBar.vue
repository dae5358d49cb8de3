<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useSlidesStore } from '@/stores/slides';
import IconButton from '../ui/IconButton.vue';
import { isKeyTaken } from '../ui/keys';

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};
const slides = useSlidesStore();

function onKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (isKeyTaken(event) || (!step && event.key !== 'Escape')) return;
  event.preventDefault();
  if (step) slides.go(slides.position! + step);
  else slides.stop();
}
useEventListener('keydown', onKey, { capture: true });
</script>

<template>
  <div class="slide-bar floating row" role="toolbar" aria-label="Slides">
    <IconButton
      :icon="ChevronLeft"
      label="Previous frame"
      :disabled="slides.position === 0"
      @click="slides.go(slides.position! - 1)"
    />
    <span class="one-line" role="status"
      >{{ slides.position! + 1 }} / {{ slides.frames.length }} · {{ slides.current?.text }}</span
    >
    <IconButton
      :icon="ChevronRight"
      label="Next frame"
      :disabled="slides.position === slides.frames.length - 1"
      @click="slides.go(slides.position! + 1)"
    />
    <IconButton :icon="X" label="Stop presenting" keys="Escape" @click="slides.stop" />
  </div>
</template>

<style>
.slide-bar {
  width: min(360px, 100% - 16px);
  padding: 3px;
  & > span {
    flex: 1;
    text-align: center;
  }
}
</style>
