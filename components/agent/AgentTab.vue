<script setup lang="ts">
import { useViewStore, type AgentSection } from '@/stores/view';
import FeaturePlace from '../shell/FeaturePlace.vue';
import SiteConnection from './SiteConnection.vue';

const SECTIONS: Record<AgentSection, string> = { chat: 'Assistant', connect: 'Connect', tools: 'Tools' };
const view = useViewStore();
</script>

<template>
  <div class="row" role="group" aria-label="Agent">
    <button
      v-for="(label, section) in SECTIONS"
      :key="section"
      class="button quiet grow"
      :aria-pressed="view.agentSection === section"
      @click="view.agentSection = section"
    >
      {{ label }}
    </button>
  </div>
  <SiteConnection v-if="view.agentSection === 'connect'" />
  <FeaturePlace :key="view.agentSection" :name="`agent-${view.agentSection}`" />
</template>
