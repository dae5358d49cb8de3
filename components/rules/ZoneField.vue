<script setup lang="ts">
import { SquareDashed } from '@lucide/vue';
import { onBeforeUnmount } from 'vue';
import type { Scene } from '@/lib/board/scene';
import type { Box } from '@/lib/geometry/box';
import { LIMITS } from '@/lib/limits';
import { displayUnit } from '@/lib/rules/quantities';
import { isRegionName, REGION_NAMES, regionNamed, type Zone } from '@/lib/rules/regions';
import { capitalised } from '@/lib/rules/selector';
import { useRulePreviewStore } from '@/stores/rule-preview';
import NumberField from './NumberField.vue';

const SIDES = { x: 'X', y: 'Y', width: 'Width', height: 'Height' } as const;

const { scene } = defineProps<{ scene: Scene; step: number }>();
const zone = defineModel<Zone>({ required: true });
const preview = useRulePreviewStore();

/** A region's name would be untrue of any other box. */
function reshape(box: Box): void {
  zone.value = { zone: box, zoneName: isRegionName(zone.value.zoneName) ? '' : zone.value.zoneName };
}

function takeRegion({ target }: Event): void {
  const menu = target as HTMLSelectElement;
  zone.value = regionNamed(menu.value, scene.header.floor!)!;
  menu.value = '';
}

onBeforeUnmount(() => (preview.takeArea = null));
</script>

<template>
  <div class="row">
    <button
      v-if="preview.canvas === scene.document"
      class="button"
      :aria-pressed="!!preview.takeArea"
      @click="preview.takeArea = preview.takeArea ? null : reshape"
    >
      <SquareDashed aria-hidden="true" /> Draw the area
    </button>
    <select v-if="scene.header.floor" class="grow" aria-label="Part of the room" @change="takeRegion">
      <option value="">Part of the room…</option>
      <option v-for="name in REGION_NAMES" :key="name" :value="name">{{ capitalised(name) }}</option>
    </select>
  </div>
  <div class="row">
    <NumberField
      v-for="(label, side) in SIDES"
      :key="side"
      :label
      :step
      :scale="displayUnit(scene).pixels"
      :model-value="zone.zone[side]"
      @update:model-value="reshape({ ...zone.zone, [side]: $event })"
    />
  </div>
  <label class="field">
    <span>Name of the area</span>
    <input
      :value="zone.zoneName"
      :maxlength="LIMITS.titleLength"
      placeholder="the zone"
      @input="zone = { ...zone, zoneName: ($event.target as HTMLInputElement).value }"
    />
  </label>
</template>
