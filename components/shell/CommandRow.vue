<script setup lang="ts">
/** A command in a menu or the palette. The list's own item wraps it with `as-child`. */
import { Check } from '@lucide/vue';
import { showKeys } from '../ui/keys';
import type { Command } from './feature';

defineProps<{ command: Command }>();
</script>

<template>
  <div class="command-row">
    <component :is="command.checked?.() ? Check : (command.icon ?? 'i')" aria-hidden="true" />
    <span class="grow">{{ command.label }}</span>
    <kbd v-if="command.keys?.[0]">{{ showKeys(command.keys[0]) }}</kbd>
  </div>
</template>

<style>
.command-row {
  display: flex;
  gap: 8px;
  align-items: center;
  min-height: 29px;
  padding: 0 8px;
  border-radius: 6px;
  outline: 0;
  cursor: pointer;
  & > i {
    width: 16px;
  }
  &[data-highlighted] {
    background: var(--accent-soft);
  }
}
</style>
