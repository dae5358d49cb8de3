<script setup lang="ts">
import { TEMPLATES, type FloorSpec } from '@/lib/floor/new-floor';

defineProps<{ disabled?: boolean }>();
const emit = defineEmits<{ choose: [template: FloorSpec] }>();
</script>

<template>
  <button
    v-for="(template, key) in TEMPLATES"
    :key
    class="floor-template card"
    :disabled
    @click="emit('choose', template)"
  >
    <strong>{{ template.name }}</strong>
    <span class="muted small"
      >{{ template.width_m }} × {{ template.height_m }} m, up to {{ template.capacity }} seats</span
    >
  </button>
</template>

<style>
.floor-template {
  display: grid;
  text-align: start;
  &:hover {
    background: var(--hover);
  }
}
</style>
