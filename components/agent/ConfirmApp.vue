<script setup lang="ts">
/** The small window that shows what is parked while no panel is open. */
import { onErrorCaptured, ref, watchEffect } from 'vue';
import { messageOf } from '@/lib/board/refusal';
import { awaitingPerson } from '@/lib/db/parked';
import type { ParkedRow } from '@/lib/db/rows';
import { liveValue } from '@/stores/live-value';
import { useThemeStore } from '@/stores/theme';
import ParkedPicture from './ParkedPicture.vue';
import ParkedQueue from './ParkedQueue.vue';

/** Lets the answer to a last click arrive, in case it is a refusal to show. */
const CLOSING_MS = 250;

useThemeStore();
const rows = liveValue<ParkedRow[] | null>(awaitingPerson, null);
const problem = ref('');
const touchesElements = ({ kind, items }: ParkedRow): boolean =>
  kind === 'proposal' || items.some(({ edits }) => edits.removed.some(({ type }) => type === 'element'));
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
    <ParkedQueue v-if="rows" v-slot="{ current }" :rows @refused="problem = $event">
      <ParkedPicture v-if="touchesElements(current)" :key="current.id" :parked="current" />
    </ParkedQueue>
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
