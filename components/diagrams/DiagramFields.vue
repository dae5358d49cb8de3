<script setup lang="ts">
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import { useBoardStore } from '@/stores/board';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';
import { DIRECTION_NAMES } from './direction-names';

const ICONS = { TB: ArrowDown, LR: ArrowRight, BT: ArrowUp, RL: ArrowLeft };

const board = useBoardStore();
const isJoined = computed(
  () => board.header.kind === 'diagram' && board.editor.selected.some(({ id }) => board.scene.arrowsOf(id).length > 0),
);
</script>

<template>
  <div v-if="isJoined" class="property arrange" role="group" aria-label="Tidy layout">
    <span>Tidy</span>
    <IconButton
      v-for="(name, direction) in DIRECTION_NAMES"
      :key="direction"
      :icon="ICONS[direction]"
      :label="name"
      @click="runCommand(`diagram.tidy-${direction}`)"
    />
  </div>
</template>
