<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { plural } from '@/lib/board/naming';

const { until } = defineProps<{ until: number }>();
const secondsLeft = ref(0);
const ticker = useIntervalFn(tick, 1_000);

function tick(): void {
  secondsLeft.value = Math.ceil((until - Date.now()) / 1_000);
  if (secondsLeft.value <= 0) ticker.pause();
}
tick();
</script>

<template>
  <span role="timer" class="grow small">{{ secondsLeft > 0 ? `Wait ${plural(secondsLeft, 'second')}` : 'Ready' }}</span>
</template>
