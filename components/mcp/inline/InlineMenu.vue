<script setup lang="ts">
/** A native popover, since the panel's menu library would take a tenth of the view's size. */
import { Check } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { clamp, type Point } from '@/lib/geometry/point';
import type { Command } from '../../shell/feature';

const MARGIN = 6;

const { at } = defineProps<{ commands: Command[]; at: Point }>();
const emit = defineEmits<{ choose: [command: Command]; close: [] }>();
const menu = useTemplateRef('menu');

function step(by: number): void {
  const items = [...menu.value!.querySelectorAll('button')];
  items.at((items.indexOf(document.activeElement as HTMLButtonElement) + by) % items.length)?.focus();
}

onMounted(() => {
  const element = menu.value!;
  element.showPopover();
  element.style.left = `${clamp(at[0], MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
  element.style.top = `${clamp(at[1], MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
  step(1);
});
</script>

<template>
  <div
    ref="menu"
    class="inline-menu floating"
    popover="manual"
    role="menu"
    aria-label="Commands"
    @focusout="menu?.contains($event.relatedTarget as Node) || emit('close')"
    @mousedown.prevent
    @keydown.esc.prevent="emit('close')"
    @keydown.down.prevent="step(1)"
    @keydown.up.prevent="step(-1)"
  >
    <button v-for="command in commands" :key="command.id" class="row" role="menuitem" @click="emit('choose', command)">
      <component :is="command.checked?.() ? Check : (command.icon ?? 'i')" aria-hidden="true" />
      {{ command.label }}
    </button>
  </div>
</template>

<style>
.inline-menu {
  inset: auto;
  width: max-content;
  max-height: calc(100vh - 12px);
  margin: 0;
  padding: 4px;
  color: inherit;
  & button {
    gap: 8px;
    width: 100%;
    padding: 5px 12px 5px 8px;
    border-radius: 6px;
    &:hover {
      background: var(--hover);
    }
  }
  & i {
    width: 16px;
  }
}
</style>
