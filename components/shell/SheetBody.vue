<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import { useViewStore } from '@/stores/view';
import FeaturePlace from './FeaturePlace.vue';

const InspectorTab = defineAsyncComponent(() => import('../inspector/InspectorTab.vue'));
const AgentTab = defineAsyncComponent(() => import('../agent/AgentTab.vue'));
const ActivityTab = defineAsyncComponent(() => import('../history/ActivityTab.vue'));

const view = useViewStore();
const tall = ref(false);
</script>

<template>
  <div class="sheet-body" :class="{ tall }">
    <button v-if="!view.wide" class="grip" aria-label="Taller sheet" :aria-pressed="tall" @click="tall = !tall" />
    <div :key="view.tab ?? ''" class="content stack" role="region" :aria-label="`${view.tab} panel`" tabindex="0">
      <InspectorTab v-if="view.tab === 'style'" />
      <AgentTab v-else-if="view.tab === 'agent'" />
      <ActivityTab v-else-if="view.tab === 'history'" />
      <FeaturePlace v-else-if="view.tab" :name="`${view.tab}-tab`" />
    </div>
  </div>
</template>

<style>
.sheet-body {
  display: flex;
  flex-direction: column;
  height: 42vh;
  min-height: 0;
  border-bottom: 1px solid var(--line);
  /* What waits for an answer is drawn on the canvas, which must stay in sight. */
  .panel:not(.wide):has(> .tray) &:not(.tall) {
    height: 28vh;
  }
  &.tall {
    height: 68vh;
  }
  & > .grip {
    flex: none;
    height: 16px;
    background: linear-gradient(var(--line-strong) 0 0) center / 32px 3px no-repeat;
  }
  & > .content {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 12px 12px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .wide & {
    width: 340px;
    height: auto;
    padding-top: 12px;
    border-right: 1px solid var(--line);
    border-bottom: 0;
  }
}
</style>
