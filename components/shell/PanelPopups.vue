<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue';
import { awaitingPerson } from '@/lib/db/parked';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useViewStore } from '@/stores/view';
import TooltipLayer from '../ui/TooltipLayer.vue';

const CommandMenu = defineAsyncComponent(() => import('./CommandMenu.vue'));
const ParkedQueue = defineAsyncComponent(() => import('../agent/ParkedQueue.vue'));

const [board, view] = [useBoardStore(), useViewStore()];
const parked = liveValue(awaitingPerson, []);
const toast = useTemplateRef('toast');

// Shown again for each message, so that it lies above a dialog that opened since.
watch(
  () => view.toast,
  (now) => {
    toast.value!.togglePopover(false);
    toast.value!.togglePopover(!!now);
  },
  { flush: 'post' },
);

let opener: Element | null = null;
const covered = computed(() => !!view.dialog || !!view.menu);
watch(
  covered,
  (now) => {
    if (now) opener = document.activeElement;
    else if (document.activeElement === document.body)
      ((opener?.isConnected ? opener : document.querySelector('.surface')) as HTMLElement).focus();
  },
  { flush: 'post' },
);

async function act(): Promise<void> {
  const { action } = view.toast!;
  view.toast = null;
  await action!.run();
}
</script>

<template>
  <section v-if="parked.length" class="tray" aria-label="Waiting for you">
    <ParkedQueue :rows="parked" :shown="board.id" @show="board.open" @refused="view.say($event, { error: true })" />
  </section>
  <component
    :is="view.dialog.component"
    v-if="view.dialog"
    v-bind="view.dialog.props"
    :key="view.dialog.key"
    @close="view.dialog = null"
  />
  <CommandMenu v-if="view.menu" :key="view.menu.at.join()" v-bind="view.menu" @close="view.menu = null" />
  <div ref="toast" class="toast" :class="{ error: view.toast?.error }" popover="manual">
    <span :role="view.toast?.error ? 'alert' : 'status'">{{ view.toast?.message }}</span>
    <button v-if="view.toast?.action" @click="act">{{ view.toast.action.label }}</button>
  </div>
  <TooltipLayer />
</template>

<style>
.tray {
  grid-area: tray;
  max-height: 48vh;
  padding: 8px 12px;
  overflow: auto;
  border-top: 2px solid var(--agent);
  scrollbar-width: thin;
  .wide & {
    padding-inline: max(12px, 50% - 280px);
  }
}
.toast {
  /* Over the canvas and above its bars, clear of the sheet and of what waits for an answer. */
  inset: auto anchor(--stage right) calc(anchor(--stage bottom) + var(--bars, 56px)) 0;
  max-width: min(420px, 100vw - 24px);
  padding: 7px 12px;
  border: 0;
  border-radius: var(--radius);
  background: var(--text);
  color: var(--surface);
  box-shadow: var(--shadow);
  pointer-events: none;
  .panel:has(.selection-bar) & {
    --bars: 97px;
  }
  &.error {
    background: var(--danger);
  }
  &:popover-open {
    display: flex;
    gap: 12px;
    align-items: center;
  }
  & button {
    flex: none;
    font-weight: 600;
    text-decoration: underline;
    pointer-events: auto;
  }
}
</style>
