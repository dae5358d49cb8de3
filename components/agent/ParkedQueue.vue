<script setup lang="ts">
/** What waits for the person, one thing at a time. The panel and the confirm window both show it. */
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { storedHeaders } from '@/lib/db/bundles';
import type { ParkedRow } from '@/lib/db/rows';
import { liveValue } from '@/stores/live-value';
import ConfirmCard from './ConfirmCard.vue';

const ProposalCard = defineAsyncComponent(() => import('../rules/ProposalCard.vue'));

const { rows, shown } = defineProps<{
  rows: ParkedRow[];
  /** The board on screen, if there is one. */ shown?: string;
}>();
const emit = defineEmits<{ show: [board: string]; refused: [message: string] }>();

/** A rejection that may yet become a rule holds nothing up, so it shows beside the next request. */
const rejected = computed(() => rows.find(({ status }) => status !== 'pending'));
const waiting = computed(() => rows.filter(({ status }) => status === 'pending'));

/** The one on screen stays until it is answered, so nothing can swap it under the pointer. */
const held = ref<string>();
const current = computed(
  () =>
    waiting.value.find(({ id }) => id === held.value) ??
    waiting.value.find(({ kind }) => kind === 'confirm') ??
    waiting.value.find(({ document }) => document === shown) ??
    waiting.value[0],
);
watch(
  () => current.value?.id,
  (id) => (held.value = id),
  { immediate: true },
);
const title = liveValue(
  async (document) => (document ? (await storedHeaders([document]))[0]!.title : undefined),
  undefined,
  () => current.value?.document,
);
const skip = (): void =>
  void (held.value = waiting.value[(waiting.value.indexOf(current.value!) + 1) % waiting.value.length]!.id);
</script>

<template>
  <ProposalCard v-if="rejected" :key="rejected.id" :parked="rejected" />
  <div v-if="current" class="parked-queue stack tight">
    <slot :current />
    <ConfirmCard
      v-if="current.kind === 'confirm'"
      :key="current.id"
      :parked="current"
      @refused="emit('refused', $event.message)"
    />
    <ProposalCard v-else :key="`proposal ${current.id}`" :parked="current" :expanded="!shown" />
    <div v-if="(title && current.document !== shown) || waiting.length > 1" class="row small muted">
      <template v-if="title && current.document !== shown">
        <span class="one-line">On “{{ title }}”</span>
        <button v-if="shown" class="button" @click="emit('show', current.document)">Show</button>
      </template>
      <span class="grow" />
      <button v-if="waiting.length > 1" class="button quiet" @click="skip">
        {{ waiting.length - 1 }} more waiting
      </button>
    </div>
  </div>
</template>
