<script setup lang="ts">
import { onMounted, ref } from 'vue';
import { browser } from 'wxt/browser';
import { useNotesStore } from '@/stores/notes';
import { commandOf, runCommand } from '../shell/registry';

/** A button's text, its command, whether it needs to read the page, and the browser shortcut that does the same. */
const GROUPS: Record<string, [text: string, command: string, reads?: boolean, shortcut?: string][]> = {
  'Pin to': [
    ['Text', 'pin-text', true, 'pin-note'],
    ['Element', 'pin-element', true, 'pin-note'],
    ['Page', 'pin-page'],
    ['Site', 'pin-site'],
  ],
  Clip: [
    ['Text', 'clip-text', true, 'clip'],
    ['Region', 'clip-region', false, 'clip'],
    ['Journey', 'journey-step', false, 'journey-step'],
  ],
};

const notes = useNotesStore();
const keys = ref<Record<string, string | undefined>>({});

onMounted(async () => {
  keys.value = Object.fromEntries((await browser.commands.getAll()).map(({ name, shortcut }) => [name, shortcut]));
});
</script>

<template>
  <div class="page-actions small">
    <div v-for="(buttons, name) in GROUPS" :key="name" role="group" :aria-label="name">
      <span class="muted" aria-hidden="true">{{ name }}</span>
      <button
        v-for="[text, command, reads, shortcut = ''] in buttons"
        :key="command"
        class="button"
        :aria-label="commandOf(command)?.label"
        :data-tip="commandOf(command)?.label + (keys[shortcut] ? ` (${keys[shortcut]})` : '')"
        :disabled="reads && !!notes.page?.barrier"
        @click="runCommand(command)"
      >
        {{ text }}
      </button>
    </div>
  </div>
</template>

<style>
.page-actions {
  display: grid;
  gap: 4px;
  & > div {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  & span {
    width: 38px;
  }
  & .button {
    flex: 1 0 0;
    min-height: 28px;
    padding-inline: 4px;
    white-space: nowrap;
  }
}
</style>
