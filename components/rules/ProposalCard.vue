<script setup lang="ts">
/** A proposal or a drafted rule, and the step that follows a rejection. It needs no open board. */
import { defineAsyncComponent } from 'vue';
import { openRejection } from '@/lib/db/parked';
import type { ParkedRow } from '@/lib/db/rows';
import { liveValue } from '@/stores/live-value';
import ProposalItems from './ProposalItems.vue';
import { useStoredScene } from './stored-scene';

const DraftedRule = defineAsyncComponent(() => import('./DraftedRule.vue'));
const RejectionOffer = defineAsyncComponent(() => import('./RejectionOffer.vue'));

const { parked } = defineProps<{ parked: ParkedRow; expanded?: boolean }>();
const scene = useStoredScene(parked.document);
const rejection = liveValue(openRejection.get, null);
</script>

<template>
  <div v-if="scene" class="proposal-card stack tight">
    <DraftedRule v-if="parked.kind === 'rule'" :parked :scene />
    <template v-else>
      <RejectionOffer
        v-if="rejection?.proposal === parked.id"
        :key="rejection.items[0]"
        :parked
        :scene
        :ids="rejection.items"
      />
      <ProposalItems v-if="parked.status === 'pending'" :parked :scene :expanded />
    </template>
  </div>
</template>

<style>
.proposal-card {
  & .scrolling {
    margin: 0 -4px;
    padding: 2px 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  & + .parked-queue {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
}
</style>
