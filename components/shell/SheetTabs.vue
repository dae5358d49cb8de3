<script setup lang="ts">
import { History, ListChecks, MessageSquareText, Palette, Scale, Sparkles } from '@lucide/vue';
import type { Component } from 'vue';
import { useViewStore, type Tab } from '@/stores/view';

const TABS: [Tab, string, Component][] = [
  ['style', 'Style', Palette],
  ['notes', 'Notes', MessageSquareText],
  ['brief', 'Brief', ListChecks],
  ['agent', 'Agent', Sparkles],
  ['rules', 'Rules', Scale],
  ['history', 'Activity', History],
];
const view = useViewStore();
</script>

<template>
  <nav class="sheet-tabs" aria-label="Panels">
    <button
      v-for="[tab, label, icon] in TABS"
      :key="tab"
      :aria-expanded="view.tab === tab"
      @click="view.tab = view.tab === tab ? null : tab"
    >
      <component :is="icon" aria-hidden="true" />
      {{ label }}
    </button>
  </nav>
</template>

<style>
.sheet-tabs {
  display: flex;
  flex: none;
  gap: 2px;
  padding: 2px 4px;
  & > button {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 39px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
    &:hover {
      background: var(--hover);
    }
    &[aria-expanded='true'] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }
  .wide & {
    flex-direction: column;
    padding: 6px 4px;
    & > button {
      flex: none;
      width: 54px;
      height: 50px;
    }
  }
}
</style>
