import { defineStore } from 'pinia';
import { computed, ref, watchEffect } from 'vue';
import { preference } from './preference';

export const THEMES = ['system', 'light', 'dark'] as const;

export const useThemeStore = defineStore('theme', () => {
  const choice = preference<(typeof THEMES)[number]>('theme', 'system');
  const system = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = ref(system.matches);
  system.addEventListener('change', () => (systemIsDark.value = system.matches));
  const dark = computed(() => (choice.value === 'system' ? systemIsDark.value : choice.value === 'dark'));
  watchEffect(() => (document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'));
  return { choice, dark };
});
