<script setup lang="ts">
import type { Component } from 'vue';
import { showKeys } from './keys';

defineProps<{
  icon: Component;
  label: string;
  keys?: string;
  /** The tooltip, where it says more than the label. */ tip?: string;
}>();
</script>

<template>
  <button
    type="button"
    class="icon-button"
    :aria-label="label"
    :data-tip="(tip ?? label) + (keys ? ` (${showKeys(keys)})` : '')"
  >
    <component :is="icon" aria-hidden="true" />
  </button>
</template>
