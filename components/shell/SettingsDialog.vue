<script setup lang="ts">
import { THEMES, useThemeStore } from '@/stores/theme';
import ModalDialog from '../ui/ModalDialog.vue';
import FeaturePlace from './FeaturePlace.vue';

const NAMES = { system: 'System', light: 'Light', dark: 'Dark' };
const emit = defineEmits<{ close: [] }>();
const theme = useThemeStore();
</script>

<template>
  <ModalDialog class="settings" title="Settings" @close="emit('close')">
    <section class="row" role="group" aria-label="Theme">
      <h3 class="grow">Theme</h3>
      <button
        v-for="choice in THEMES"
        :key="choice"
        class="button"
        :aria-pressed="theme.choice === choice"
        @click="theme.choice = choice"
      >
        {{ NAMES[choice] }}
      </button>
    </section>
    <FeaturePlace name="settings" />
  </ModalDialog>
</template>

<style>
.settings > .content > * + * {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
