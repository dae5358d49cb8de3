<script setup lang="ts">
/** Covers the canvas while the person drags out the area of a rule. */
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import { boxToScreen, toBoard } from '@/lib/editor/camera';
import { boxAround } from '@/lib/geometry/box';
import type { Point } from '@/lib/geometry/point';
import { useBoardStore } from '@/stores/board';
import { useRulePreviewStore } from '@/stores/rule-preview';

const [{ editor }, preview] = [useBoardStore(), useRulePreviewStore()];
const corners = shallowRef<[Point, Point] | null>(null);
const area = computed(() => corners.value && boxAround(corners.value));

function pointOf({ offsetX, offsetY }: PointerEvent): Point {
  const step = editor.gridStep || 1;
  const [x, y] = toBoard(editor.state.camera, [offsetX, offsetY]);
  return [Math.round(x / step) * step || 0, Math.round(y / step) * step || 0];
}

function start(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  corners.value = [pointOf(event), pointOf(event)];
}

function finish(): void {
  const drawn = area.value;
  corners.value = null;
  if (!drawn?.width || !drawn.height) return;
  preview.takeArea?.(drawn);
  preview.takeArea = null;
}

const lifetime = new AbortController();
const cancel = ({ key }: KeyboardEvent): unknown => key === 'Escape' && (preview.takeArea = null);
window.addEventListener('keydown', cancel, { signal: lifetime.signal, capture: true });
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <svg
    class="area-picker"
    aria-hidden="true"
    @pointerdown.left="start"
    @pointermove="corners &&= [corners[0], pointOf($event)]"
    @pointerup="finish"
    @pointercancel="corners = null"
  >
    <rect v-if="area" v-bind="boxToScreen(editor.state.camera, area)" />
  </svg>
  <p class="area-hint floating small" role="status">Drag out the area. Esc cancels.</p>
</template>

<style>
.area-picker {
  position: absolute;
  z-index: 1;
  width: 100%;
  height: 100%;
  cursor: crosshair;
  pointer-events: auto;
  touch-action: none;
  & rect {
    fill: color-mix(in srgb, var(--agent) 14%, transparent);
    stroke: var(--agent);
    stroke-dasharray: 5 4;
    pointer-events: none;
  }
}
.area-hint {
  position: absolute;
  top: 6px;
  left: 6px;
  padding: 4px 8px;
}
</style>
