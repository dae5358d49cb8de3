<script setup lang="ts">
import { computed } from 'vue';
import { isRoomAllowed, metres, ROOM_LIMIT, type Room } from '@/lib/floor/units';
import { round } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { METRES_PER_FOOT } from '@/lib/rules/quantities';
import { vShownValue } from '../ui/shown-value';

const SIDES = { width: 'Width', height: 'Depth' } as const;

const room = defineModel<Room>({ required: true });
const unit = computed(() =>
  room.value.units === 'feet' ? { symbol: 'ft', metres: METRES_PER_FOOT } : { symbol: 'm', metres: 1 },
);

function set(name: keyof Room, { target }: Event): void {
  const { value, valueAsNumber } = target as HTMLInputElement;
  if (value === '') return;
  const stored =
    name === 'units' ? value : name === 'capacity' ? valueAsNumber : metres(valueAsNumber * unit.value.metres);
  room.value = { ...room.value, [name]: stored };
}
</script>

<template>
  <div class="row">
    <label v-for="(label, side) in SIDES" :key="side" class="field grow">
      <span>{{ label }} ({{ unit.symbol }})</span>
      <input
        v-shown-value="round(room[side] / metres(unit.metres))"
        type="number"
        step="any"
        :min="round(1 / unit.metres)"
        :max="Math.floor(LIMITS.floorMetres.side / unit.metres)"
        required
        @change="set(side, $event)"
      />
    </label>
  </div>
  <div class="row">
    <label class="field grow">
      <span>Capacity (seats)</span>
      <input
        v-shown-value="room.capacity"
        type="number"
        min="0"
        :max="LIMITS.seats"
        required
        @change="set('capacity', $event)"
      />
    </label>
    <label class="field grow">
      <span>Units</span>
      <select :value="room.units" @change="set('units', $event)">
        <option value="metres">Metres</option>
        <option value="feet">Feet</option>
      </select>
    </label>
  </div>
  <p v-if="!isRoomAllowed(room.width, room.height)" class="notice warning" role="alert">{{ ROOM_LIMIT }}</p>
</template>
