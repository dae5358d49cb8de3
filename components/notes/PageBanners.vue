<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { plural } from '@/lib/board/naming';
import { journey } from '@/lib/notes/journey-state';
import { boardsWithClipsFrom } from '@/lib/notes/suggestions';
import { useBoardStore } from '@/stores/board';
import { liveValue } from '@/stores/live-value';
import { useSiteStore } from '@/stores/site';
import { useViewStore } from '@/stores/view';
import { runCommand } from '../shell/registry';
import IconButton from '../ui/IconButton.vue';
import { picking } from './picking';

const MOST_SUGGESTED = 3;

const [board, site, view] = [useBoardStore(), useSiteStore(), useViewStore()];

const recorded = liveValue(journey.get, null);
const steps = computed(() =>
  recorded.value?.board === board.id ? board.scene.elementsOf(recorded.value.steps).length : 0,
);

const dismissed = reactive(new Set<string | null>());
const holders = liveValue(
  async (origin) => (origin ? boardsWithClipsFrom(origin) : []),
  [],
  () => site.origin,
);
/** Nothing is suggested while the board on screen is one of them. */
const suggested = computed(() =>
  dismissed.has(site.origin) || holders.value.some(({ id }) => id === board.id)
    ? []
    : holders.value.slice(0, MOST_SUGGESTED),
);
</script>

<template>
  <div v-if="picking" class="banner notice">
    <p class="grow" role="status">{{ picking.hint }}</p>
    <button class="button" @click="picking.cancel()">Cancel</button>
  </div>
  <div v-else-if="steps" class="banner notice">
    <p class="grow" role="status">Journey: {{ plural(steps, 'step') }}</p>
    <button v-if="site.tab" class="button" @click="runCommand('journey-step')">Add this page</button>
    <button class="button" @click="journey.clear()">Finish</button>
  </div>
  <div v-else-if="suggested.length" class="banner notice suggestions">
    <div class="grow row wrap">
      <p>Clips from this site are on</p>
      <button
        v-for="{ id, title, clips } in suggested"
        :key="id"
        class="button"
        :data-tip="`Open this board (${plural(clips, 'clip')})`"
        @click="board.open(id).catch(view.complain)"
      >
        <span class="one-line" dir="auto">{{ title }}</span>
      </button>
    </div>
    <IconButton :icon="X" label="Dismiss" @click="dismissed.add(site.origin)" />
  </div>
</template>

<style>
.suggestions .button {
  min-height: 26px;
}
</style>
