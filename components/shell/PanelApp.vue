<script setup lang="ts">
import { defineAsyncComponent, onErrorCaptured, ref } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import BoardStage from './BoardStage.vue';
import PanelHeader from './PanelHeader.vue';
import SheetTabs from './SheetTabs.vue';

const PanelBanners = defineAsyncComponent(() => import('./PanelBanners.vue'));
const PanelPopups = defineAsyncComponent(() => import('./PanelPopups.vue'));
const SheetBody = defineAsyncComponent(() => import('./SheetBody.vue'));

const emit = defineEmits<{ ready: [] }>();
const [board, view] = [useBoardStore(), useViewStore()];
/** Whatever the first frame can do without waits for it. */
const ready = ref(false);

function onPainted(): void {
  performance.mark('board-painted');
  ready.value = true;
}

const focusCanvas = (): void => document.querySelector<HTMLElement>('.surface')!.focus();

onErrorCaptured((error) => view.complain(error));
</script>

<template>
  <div class="panel" :class="{ wide: view.wide }">
    <button class="skip button primary" @click="focusCanvas">Skip to the canvas</button>
    <PanelHeader />
    <section class="banners" aria-label="Notices"><PanelBanners v-if="ready" /></section>
    <BoardStage :key="board.id" :ready @painted="onPainted" @listening="emit('ready')" />
    <aside class="sheet" aria-label="Details">
      <SheetTabs />
      <SheetBody v-if="view.tab" />
    </aside>
    <PanelPopups v-if="ready" />
  </div>
</template>

<style>
.panel {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template:
    'header' 44px 'banners' var(--banners, auto) 'stage' minmax(min(150px, 20vh), 1fr)
    'tray' max-content 'sheet' minmax(44px, auto)
    / minmax(0, 1fr);
  /* The sheet gives way to a notice, unless a request below needs the room too. */
  &:not(:has(> .tray)) {
    --banners: max-content;
  }
  & > .banners {
    grid-area: banners;
    max-height: 58vh;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  & > .skip {
    position: absolute;
    top: 7px;
    left: 4px;
    z-index: 1;
    &:not(:focus) {
      translate: 0 -44px;
    }
  }
  & > .sheet {
    display: flex;
    flex-direction: column-reverse;
    grid-area: sheet;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  &.wide {
    grid-template:
      'header header' 44px 'banners banners' auto 'stage sheet' minmax(0, 1fr) 'tray sheet' auto / minmax(0, 1fr)
      auto;
    & > .sheet {
      flex-direction: row-reverse;
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
}
</style>
