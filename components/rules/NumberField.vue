<script setup lang="ts">
/** A number that is stored in one unit and typed in another. What is not a number is given as NaN. */
import { ref, watch } from 'vue';
import { round } from '@/lib/geometry/point';

const { scale = 1, step = 1 } = defineProps<{ label: string; scale?: number; step?: number; min?: number }>();
const stored = defineModel<number | null>({ required: true });
const typed = ref<number | ''>('');
const asStored = (): number => (typed.value === '' ? NaN : Math.round(typed.value * scale * 1e6) / 1e6);

watch(
  stored,
  (value) =>
    Object.is(value, asStored()) || (typed.value = value === null || Number.isNaN(value) ? '' : round(value / scale)),
  { immediate: true },
);
</script>

<template>
  <label class="field grow">
    <span>{{ label }}</span>
    <input v-model="typed" type="number" :step :min @input="stored = asStored()" />
  </label>
</template>
