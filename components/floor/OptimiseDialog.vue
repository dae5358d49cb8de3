<script setup lang="ts">
import { computed, ref } from 'vue';
import { plural } from '@/lib/board/naming';
import { CATALOGUE, TABLE_KINDS, type TableKind } from '@/lib/floor/catalogue';
import { spacingOf, viewsOf } from '@/lib/floor/metrics';
import type { Objective } from '@/lib/floor/optimiser/objectives';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import { useFloorStore } from '@/stores/floor';
import ModalDialog from '../ui/ModalDialog.vue';

const emit = defineEmits<{ close: [] }>();
const [board, floor] = [useBoardStore(), useFloorStore()];
const extraSeats = ref(40);
const kind = ref<TableKind>();
const tightPairs = computed(() => spacingOf(board.scene).tight_pairs);
const blockedViews = computed(() => viewsOf(board.scene).blocked_views);

function run(objective: Objective, wish: object = {}): void {
  emit('close');
  void floor.propose('optimise_layout', { objective, ...wish });
}

const addSeats = (target_seats?: number): void => run('maximise_seating', { target_seats, object_kind: kind.value });
</script>

<template>
  <ModalDialog title="Optimise the layout" @close="emit('close')">
    <p class="muted">You get a proposal that keeps every rule. Nothing moves until you approve it.</p>
    <form class="card stack" @submit.prevent="addSeats(extraSeats)">
      <div class="row">
        <label class="field grow">
          <span>Extra seats</span>
          <input v-model="extraSeats" type="number" min="1" :max="LIMITS.seats" required autofocus />
        </label>
        <label class="field grow">
          <span>Tables</span>
          <select v-model="kind">
            <option :value="undefined">Any kind</option>
            <option v-for="each in TABLE_KINDS" :key="each" :value="each">{{ CATALOGUE[each].name }}s</option>
          </select>
        </label>
      </div>
      <div class="row wrap">
        <button class="button primary">Add seats</button>
        <button type="button" class="button" @click="addSeats()">As many as fit</button>
      </div>
    </form>
    <div class="card row">
      <button class="button" :disabled="tightPairs === 0" @click="run('widen_circulation')">Widen the gaps</button>
      <p class="grow muted small">{{ plural(tightPairs, 'tight gap') }}</p>
    </div>
    <div class="card row">
      <button class="button" :disabled="blockedViews === null" @click="run('improve_sightlines')">
        Improve sightlines
      </button>
      <p class="grow muted small">
        {{ blockedViews === null ? 'Needs a stage and a table' : plural(blockedViews, 'blocked view') }}
      </p>
    </div>
  </ModalDialog>
</template>
