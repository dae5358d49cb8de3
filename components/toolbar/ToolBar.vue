<script setup lang="ts">
/** Needs no store. The slot holds further buttons, which go at the end. */
import { ChevronUp } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Editor } from '@/lib/editor/editor';
import type { ToolName } from '@/lib/editor/state';
import IconButton from '../ui/IconButton.vue';
import { TOOL_BUTTONS } from './tools';

const BUTTON_WIDTH = 36;
const MARGINS = 24;

const { editor } = defineProps<{ editor: Editor }>();
const expanded = ref(false);
const room = computed(() => Math.floor((editor.state.viewport.width - MARGINS) / BUTTON_WIDTH));
const shown = computed(() =>
  room.value > TOOL_BUTTONS.length ? TOOL_BUTTONS : TOOL_BUTTONS.slice(0, Math.max(1, room.value - 1)),
);
const rest = computed(() => TOOL_BUTTONS.slice(shown.value.length));
const hiddenChoice = computed(() => rest.value.find(({ tool }) => tool === editor.state.tool));

/** The next key is meant for the tool, so the canvas takes the focus. */
function choose(tool: ToolName, { target }: Event): void {
  (target as Element).closest('.board-canvas')!.querySelector<HTMLElement>('.surface')!.focus({ preventScroll: true });
  editor.useTool(tool);
  expanded.value = false;
}
</script>

<template>
  <div class="tool-bar floating" role="toolbar" aria-label="Drawing tools" @keydown.esc="expanded = false">
    <div v-for="(buttons, i) in expanded && rest.length ? [shown, rest] : [shown]" :key="i" class="buttons">
      <IconButton
        v-for="{ tool, label, icon, keys } in buttons"
        :key="tool"
        :icon
        :label
        :keys="keys[0]"
        :aria-pressed="editor.state.tool === tool"
        @click="choose(tool, $event)"
      />
      <span v-if="i || !rest.length" @click="expanded = false"><slot /></span>
      <IconButton
        v-else
        :icon="hiddenChoice && !expanded ? hiddenChoice.icon : ChevronUp"
        label="More tools"
        :class="{ chosen: hiddenChoice && !expanded }"
        :aria-expanded="expanded"
        @click="expanded = !expanded"
      />
    </div>
  </div>
</template>

<style>
.tool-bar {
  display: flex;
  flex-direction: column-reverse;
  gap: 2px;
  padding: 3px;
  & .buttons {
    display: flex;
    gap: 2px;
    justify-content: flex-end;
    & > span {
      display: contents;
    }
  }
  & .icon-button {
    width: 34px;
    height: 34px;
  }
  & .chosen {
    background: var(--accent-soft);
    color: var(--accent);
  }
  & svg.lucide {
    width: 18px;
    height: 18px;
    stroke-width: 1.75;
  }
}
</style>
