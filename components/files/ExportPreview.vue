<script setup lang="ts">
import { computedAsync, useObjectUrl } from '@vueuse/core';
import { computed } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { exportText, type ExportOptions, type Format } from '@/lib/platform/exports';
import { renderPng } from '@/lib/platform/png';
import { planPicture } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';

const PREVIEW = { width: 800, height: 300, characters: 1_200 };

const { format, options } = defineProps<{ format: Format; options: ExportOptions }>();
const board = useBoardStore();
const isPicture = computed(() => format === 'png' || format === 'svg' || format === 'excalidraw');

const thumbnail = useObjectUrl(
  computedAsync(async () => {
    const shown = { ids: options.ids, transparent: options.transparent, pins: options.pins && format !== 'excalidraw' };
    const area = isPicture.value && planPicture(board.scene, shown)?.area;
    if (!area) return undefined;
    const scale = Math.min(2, PREVIEW.width / area.width, PREVIEW.height / area.height);
    return renderPng(planPicture(board.scene, { ...shown, scale })!);
  }),
);

const written = computedAsync(async () =>
  format === 'png' || format === 'svg'
    ? undefined
    : exportText(board.scene, format, options).catch((error) => ({ text: messageOf(error), leftOut: [] })),
);
</script>

<template>
  <div v-if="isPicture" class="export-picture" :class="{ chequered: options.transparent }">
    <img v-if="thumbnail" :src="thumbnail" alt="Preview" />
  </div>
  <pre v-else class="export-text" tabindex="0" role="group" aria-label="Preview">{{
    written?.text.slice(0, PREVIEW.characters)
  }}</pre>
  <ul v-if="written?.leftOut.length" class="notice warning small list" aria-label="Left out">
    <li v-for="line in written.leftOut" :key="line">{{ line }}</li>
  </ul>
</template>

<style>
.export-picture,
.export-text {
  height: 150px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
  overflow: auto;
  font-variant-ligatures: none;
}
.export-picture {
  overflow: hidden;
  &.chequered {
    background: repeating-conic-gradient(#e4e6ea 0 25%, #fff 0 50%) 0 0 / 14px 14px;
  }
  & img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
}
</style>
