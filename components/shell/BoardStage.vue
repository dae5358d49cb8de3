<script setup lang="ts">
import { defineAsyncComponent, onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { listen } from '@/lib/db/events';
import { useBoardStore } from '@/stores/board';
import { useSlidesStore } from '@/stores/slides';
import { useThemeStore } from '@/stores/theme';
import { useViewStore } from '@/stores/view';
import BoardCanvas from '../canvas/BoardCanvas.vue';
import ToolBar from '../toolbar/ToolBar.vue';
import CommandButton from './CommandButton.vue';
import { useRoomForSheet } from './room-for-sheet';

const StageOverlay = defineAsyncComponent(() => import('./StageOverlay.vue'));
const SelectionBar = defineAsyncComponent(() => import('../toolbar/SelectionBar.vue'));
const SlideBar = defineAsyncComponent(() => import('../toolbar/SlideBar.vue'));

defineProps<{ ready: boolean }>();
const emit = defineEmits<{ painted: []; listening: [] }>();
const [board, view, theme, slides] = [useBoardStore(), useViewStore(), useThemeStore(), useSlidesStore()];
const { editor } = board;
const canvas = useTemplateRef('canvas');
const lifetime = new AbortController();

listen((event) => event.type === 'file' && canvas.value?.forgetFile(event.id), lifetime.signal);
useRoomForSheet(editor);
onMounted(() => document.activeElement === document.body && canvas.value!.focus());
onBeforeUnmount(() => lifetime.abort());
</script>

<template>
  <main class="stage">
    <BoardCanvas
      ref="canvas"
      :editor
      :dark="theme.dark"
      :fit="!board.opened!.restored"
      :editable="ready"
      @painted="emit('painted')"
      @listening="emit('listening')"
      @hover="view.pointer.at = $event"
      @menu="view.menu = { name: editor.state.selection.size ? 'selection' : 'canvas', at: $event }"
    >
      <StageOverlay v-if="ready" />
      <div class="bars">
        <SlideBar v-if="slides.current" />
        <template v-else>
          <SelectionBar v-if="ready" />
          <ToolBar :editor><CommandButton id="image" /></ToolBar>
        </template>
      </div>
    </BoardCanvas>
  </main>
</template>

<style>
.stage {
  display: grid;
  grid-area: stage;
  anchor-name: --stage;
  & .bars {
    position: absolute;
    inset: auto 0 8px;
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    pointer-events: none;
  }
}
</style>
