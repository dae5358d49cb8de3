<script setup lang="ts">
/** The small window that shows what is parked while no panel is open. */
import { onErrorCaptured, ref, watchEffect } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { awaitingPerson } from '@/lib/db/parked';
import { liveValue } from '@/stores/live-value';
import { useThemeStore } from '@/stores/theme';
import ParkedQueue from './ParkedQueue.vue';

/** Lets the answer to a last click arrive, in case it is a refusal to show. */
const CLOSING_MS = 250;

useThemeStore();
const rows = liveValue<Awaited<ReturnType<typeof awaitingPerson>> | null>(awaitingPerson, null);
const problem = ref('');
const close = (): void => window.close();

watchEffect((onCleanup) => {
  const timer = rows.value?.length === 0 && !problem.value ? setTimeout(close, CLOSING_MS) : undefined;
  onCleanup(() => clearTimeout(timer));
});
onErrorCaptured((error) => void (problem.value = messageOf(error)));
</script>

<template>
  <main class="confirm-app stack">
    <h1>Sideboard</h1>
    <ParkedQueue v-if="rows" :rows @refused="problem = $event" />
    <div v-if="problem" class="notice warning row" role="alert">
      <span class="grow">{{ problem }}</span>
      <button class="button" @click="problem = ''">OK</button>
    </div>
  </main>
</template>

<style>
.confirm-app {
  max-width: 560px;
  margin-inline: auto;
  padding: 16px;
}
</style>
