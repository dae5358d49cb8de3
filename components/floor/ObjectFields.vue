<script setup lang="ts">
import { RotateCw } from '@lucide/vue';
import { computed } from 'vue';
import { namesOf } from '@/lib/board/naming';
import { isFloorObject, isSolid } from '@/lib/floor/catalogue';
import { LIMITS } from '@/lib/limits';
import { useBoardStore } from '@/stores/board';
import { runCommand } from '../shell/registry';
import { vShownValue } from '../ui/shown-value';

const board = useBoardStore();
const objects = computed(() => board.editor.editable.filter(isFloorObject));
const seatable = computed(() => objects.value.filter(isSolid));
/** Empty where they differ. */
const seats = computed(() => {
  const first = seatable.value[0]?.seats ?? '';
  return seatable.value.every((object) => object.seats === first) ? first : '';
});

function setSeats({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.value === '') input.value = String(seats.value);
  else if (input.reportValidity()) {
    board.edit(`Set the seats of ${namesOf(seatable.value)}`, (draft) => {
      for (const { id } of seatable.value) draft.update(id, { seats: input.valueAsNumber });
    });
  }
}
</script>

<template>
  <div v-if="objects.length" class="object-fields row">
    <label v-if="seatable.length" class="property grow">
      <span>Seats</span>
      <input v-shown-value="seats" type="number" min="0" :max="LIMITS.seats" placeholder="Mixed" @change="setSeats" />
    </label>
    <button class="button" @click="runCommand('turn')"><RotateCw aria-hidden="true" /> Quarter turn</button>
  </div>
</template>
