<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { ref } from 'vue';
import { useViewStore } from '@/stores/view';
import IconButton from '../ui/IconButton.vue';

const { text } = defineProps<{ text: string; label: string }>();
const view = useViewStore();
const copied = ref<string | null>(null);

const copy = (): Promise<unknown> =>
  navigator.clipboard.writeText(text).then(() => (copied.value = text), view.complain);
</script>

<template>
  <div class="copyable-text">
    <pre>{{ text }}</pre>
    <IconButton
      :icon="copied === text ? Check : Copy"
      :label="`${copied === text ? 'Copied' : 'Copy'} ${label}`"
      @click="copy"
      @blur="copied = null"
    />
  </div>
</template>

<style>
.copyable-text {
  display: flex;
  align-items: flex-start;
  border-radius: var(--radius);
  background: var(--sunken);
  & pre {
    flex: 1;
    min-width: 0;
    padding-block: 6px;
    font-variant-ligatures: none;
  }
}
</style>
