<script setup lang="ts">
/** Loads the engine and its marks only once the board has a rule or something parked. */
import { computed, defineAsyncComponent, onBeforeUnmount } from 'vue';
import { awaitingPerson } from '@/lib/db/parked';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useRulePreviewStore } from '@/stores/rule-preview';

const RuleMarks = defineAsyncComponent(() => import('./RuleMarks.vue'));
const AreaPicker = defineAsyncComponent(() => import('./AreaPicker.vue'));

const [{ editor, id }, preview] = [useBoardStore(), useRulePreviewStore()];
const waiting = liveValue(awaitingPerson, []);
const parked = computed(() => waiting.value.filter(({ document }) => document === id));

preview.canvas = id;
onBeforeUnmount(() => (preview.takeArea = null));
</script>

<template>
  <RuleMarks v-if="parked.length || editor.scene.count('rule') || preview.weighed" :parked />
  <AreaPicker v-if="preview.takeArea" />
</template>
