<script setup lang="ts">
import { Plus, Ruler, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import { CATALOGUE } from '@/lib/floor/catalogue';
import { useBoardStore } from '@/stores/board';
import { useFloorStore } from '@/stores/floor';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import FloorMetrics from './FloorMetrics.vue';

const [board, floor, view] = [useBoardStore(), useFloorStore(), useViewStore()];
const activity = computed(() => {
  if (floor.carried) return `Click to place the ${CATALOGUE[floor.carried].name.toLowerCase()}.`;
  return floor.searching ? 'Looking for a layout…' : '';
});
</script>

<template>
  <div class="floor-strip banner">
    <FloorMetrics :key="board.id" />
    <!-- A narrow panel with its sheet open keeps what canvas it has for the floor. -->
    <div v-show="activity || view.wide || !view.tab" class="actions row">
      <p role="status" :class="activity ? 'grow' : 'visually-hidden'">{{ activity }}</p>
      <button v-if="activity" class="button" @click="floor.cancel">Cancel</button>
      <template v-else>
        <button class="button" @click="runCommand('floor.add')"><Plus aria-hidden="true" /> Add object</button>
        <button class="button" @click="runCommand('floor.optimise')">
          <WandSparkles aria-hidden="true" /> Optimise
        </button>
        <button class="button" @click="runCommand('floor.room')"><Ruler aria-hidden="true" /> Room</button>
      </template>
    </div>
  </div>
</template>

<style>
.floor-strip.banner {
  flex-wrap: wrap;
  gap: 4px 24px;
  justify-content: space-between;
  padding-bottom: 7px;
  & > * {
    flex: 1 1 290px;
    min-width: 0;
  }
  .wide & > * {
    max-width: 400px;
  }
  & > .actions > .button:not(:nth-child(2):last-child) {
    flex: auto;
    padding-inline: 6px;
  }
  /* Firefox's sidebar can be this narrow. */
  @media (width < 310px) {
    & > .actions svg {
      display: none;
    }
  }
}
</style>
