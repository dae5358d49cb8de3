<script setup lang="ts">
import { computed } from 'vue';
import { occupancyOf } from '@/lib/floor/metrics';
import { metres } from '@/lib/floor/units';
import { displayUnit } from '@/lib/rules/quantities';
import { useBoardStore } from '@/stores/board';
import { useViolationsStore } from '@/stores/violations';
import { useViewStore } from '@/stores/view';

const [board, found, view] = [useBoardStore(), useViolationsStore(), useViewStore()];
const metrics = computed(() => (board.header.floor ? occupancyOf(board.scene) : null));
const walk = computed(() => {
  const length = metrics.value?.furthest_seat_to_exit_m;
  const { pixels, symbol } = displayUnit(board.scene);
  return length ? `${(metres(length) / pixels).toFixed(symbol === 'm' ? 1 : 0)} ${symbol}` : '–';
});
const violations = computed(() => found.shown.violations.length);
</script>

<template>
  <div v-if="metrics" class="floor-metrics" role="group" aria-label="Floor metrics">
    <p :class="{ danger: metrics.seats > metrics.capacity }">
      <strong>{{ metrics.seats }} / {{ metrics.capacity }}</strong> seats
    </p>
    <p>
      <strong>{{ metrics.circulation_pct }}%</strong> clear floor
    </p>
    <p data-tip="The longest walk from a seat to an exit">
      <strong>{{ walk }}</strong> to an exit
    </p>
    <button :class="{ danger: violations }" data-tip="Show the rules" @click="view.tab = 'rules'">
      <strong>{{ violations }}</strong> {{ violations === 1 ? 'violation' : 'violations' }}
    </button>
  </div>
</template>

<style>
.floor-metrics {
  display: flex;
  & > * {
    flex: 1;
    border-radius: 6px;
    color: var(--muted);
    font-size: 11px;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }
  & > button:hover {
    background: var(--hover);
  }
  & strong {
    display: block;
    color: var(--text);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  & .danger,
  & .danger strong {
    color: var(--danger);
  }
}
</style>
