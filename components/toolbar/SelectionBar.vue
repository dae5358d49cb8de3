<script setup lang="ts">
/** The commonest things to do with a selection, for touch and for those who know no keys. */
import { Ellipsis, Lock, LockOpen, Palette } from '@lucide/vue';
import { computed } from 'vue';
import { isCramped } from '@/lib/editor/camera';
import { chromeOf } from '@/lib/editor/pointer-input';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import CommandButton from '../shell/CommandButton.vue';
import IconButton from '../ui/IconButton.vue';

const [{ editor }, view] = [useBoardStore(), useViewStore()];
const { state } = editor;
const shown = computed(() => state.selection.size > 0 && !state.busy && !state.editing && !isCramped(state.viewport));
const locked = computed(() => chromeOf(editor).elements.every((element) => element.locked));

function openMenu({ currentTarget }: Event): void {
  const { x, y } = (currentTarget as Element).getBoundingClientRect();
  view.menu = { name: 'selection', at: [x, y] };
}
</script>

<template>
  <div v-if="shown" class="selection-bar floating" role="toolbar" aria-label="Selection">
    <IconButton
      :icon="Palette"
      label="Edit style"
      :aria-pressed="view.tab === 'style'"
      @click="view.tab = view.tab === 'style' ? null : 'style'"
    />
    <CommandButton id="pin" />
    <CommandButton id="duplicate" />
    <CommandButton id="lock" :icon="locked ? Lock : LockOpen" :label="locked ? 'Unlock' : 'Lock'" />
    <CommandButton id="delete" />
    <IconButton :icon="Ellipsis" label="More actions" aria-haspopup="menu" @click="openMenu" />
  </div>
</template>

<style>
.selection-bar {
  display: flex;
  padding: 2px;
}
</style>
