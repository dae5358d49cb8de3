<script setup lang="ts">
import { Sparkles } from '@lucide/vue';
import { useViewStore } from '@/stores/view';
import FeaturePlace from './FeaturePlace.vue';

const view = useViewStore();
</script>

<template>
  <div class="empty-board stack">
    <h2>A board beside any page</h2>
    <p>Pick a tool below and drag, or double-click to write. Drop in text and images from the page.</p>
    <div class="row wrap">
      <FeaturePlace name="empty-board" />
      <button class="button" @click="view.showAgent('connect')"><Sparkles aria-hidden="true" /> Bring an agent</button>
    </div>
  </div>
</template>

<style>
.empty-board {
  position: absolute;
  top: 42%;
  left: 50%;
  width: min(290px, 100% - 32px);
  color: var(--on-paper);
  text-align: center;
  translate: -50% -50%;
  .wide & {
    width: 400px;
  }
  & h2 {
    font: 21px 'Sideboard Hand';
  }
  & .row {
    justify-content: center;
  }
  & button {
    pointer-events: auto;
  }
}
</style>
