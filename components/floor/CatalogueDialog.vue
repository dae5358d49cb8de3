<script setup lang="ts">
import { nextTick } from 'vue';
import { plural } from '@/lib/board/naming';
import { CATALOGUE, FLOOR_KINDS, type FloorKind } from '@/lib/floor/catalogue';
import { metres } from '@/lib/floor/units';
import { displayUnit } from '@/lib/rules/quantities';
import { useBoardStore } from '@/stores/board';
import { useFloorStore } from '@/stores/floor';
import ModalDialog from '../ui/ModalDialog.vue';
import ObjectSketch from './ObjectSketch.vue';

const emit = defineEmits<{ close: [] }>();
const [board, floor] = [useBoardStore(), useFloorStore()];

function detailsOf(kind: FloorKind): string {
  if (kind === 'obstacle') return 'Pillar, corner, any size';
  const [{ width, height, seats }, { pixels, symbol }] = [CATALOGUE[kind], displayUnit(board.scene)];
  const sides = (kind === 'round_table' ? [width] : [width, height]).map((side) => +(metres(side) / pixels).toFixed(1));
  return `${sides.join(' × ')} ${symbol}${seats ? `, ${plural(seats, 'seat')}` : ''}`;
}

async function place(kind: FloorKind): Promise<void> {
  emit('close');
  floor.pickUp(kind);
  await nextTick();
  // So that Enter sets it down, and the arrow keys then move it.
  document.querySelector<HTMLElement>('.board-canvas [role=application]')?.focus();
}

function suggest(kind: FloorKind): void {
  emit('close');
  void floor.propose('add_element', { kind });
}
</script>

<template>
  <ModalDialog title="Add to the floor" @close="emit('close')">
    <ul class="catalogue list">
      <li v-for="(kind, i) in FLOOR_KINDS" :key="kind" class="row">
        <button class="kind row grow" :autofocus="i === 0" @click="place(kind)">
          <ObjectSketch :kind />
          <span class="grow">
            <strong>{{ CATALOGUE[kind].name }}</strong>
            <span class="muted small">{{ detailsOf(kind) }}</span>
          </span>
        </button>
        <button
          class="button small"
          :aria-label="`Suggest a spot: ${CATALOGUE[kind].name.toLowerCase()}`"
          @click="suggest(kind)"
        >
          Suggest a spot
        </button>
      </li>
    </ul>
    <p class="muted small">Pick one and click the floor; hold Shift to place several. Drag a corner to resize it.</p>
  </ModalDialog>
</template>

<style>
.catalogue.list {
  & > li {
    padding: 3px 0;
  }
  & .kind {
    padding: 3px 4px;
    border-radius: 6px;
    text-align: start;
    &:hover {
      background: var(--hover);
    }
    & strong {
      display: block;
    }
  }
  & .button {
    padding-inline: 7px;
  }
}
</style>
