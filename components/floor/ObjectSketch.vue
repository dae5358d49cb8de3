<script setup lang="ts">
/** A kind of object in its own colours and proportions. */
import { computed } from 'vue';
import { CATALOGUE, type FloorKind } from '@/lib/floor/catalogue';
import { SHAPES } from '@/lib/shapes/table';

const { kind } = defineProps<{ kind: FloorKind }>();
const style = computed(() => {
  const { width, height } = CATALOGUE[kind];
  const { fill, stroke, dash = 'solid' } = SHAPES[kind].defaults as Record<string, string>;
  const scale = Math.min(34 / width, 22 / height);
  return {
    width: `${width * scale}px`,
    height: `${height * scale}px`,
    border: `1.5px ${dash} ${stroke}`,
    borderRadius: kind === 'round_table' ? '50%' : '2px',
    background: fill,
  };
});
</script>

<template>
  <span class="object-sketch"><span :style /></span>
</template>

<style>
.object-sketch {
  display: grid;
  flex: none;
  place-items: center;
  width: 36px;
}
</style>
